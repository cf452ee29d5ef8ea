/** The row of reactions that a guest can throw at the TV. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Connection, RoomProps } from "../../common_ui/hub/connection";
import { REACTIONS, ReactionIcon, type ReactionKind } from "../../common_ui/show/Reactions";
import { t } from "../../common_ui/strings/i18n";
import { useReached } from "../../common_ui/view/time";
import "./Reactions.css";

/** Taps that come faster than this are ignored without a word. */
const THROW_EVERY_MS = 500;
const TAPPING_MS = 1000;

/** The time of the last tap on a reaction, on the hub's clock. */
let tappedAt = 0;

export function Reactions({ connection, view }: RoomProps): JSX.Element | null {
  const [thrown, setThrown] = useState<{ kind: ReactionKind; at: number } | null>(null);
  if (!view.options.reactions) return null;
  const react = async (kind: ReactionKind): Promise<void> => {
    const now = connection.now();
    const tooSoon = thrown && Math.abs(now - thrown.at) < THROW_EVERY_MS;
    tappedAt = now;
    if (!tooSoon && (await connection.request("react", { kind })).ok) setThrown({ kind, at: now });
  };
  return (
    <fieldset class="reactions" aria-label={t("option.reactions")}>
      {REACTIONS.map((kind) => (
        <span key={kind}>
          <button type="button" aria-label={t(`react.${kind}`)} onClick={() => void react(kind)}>
            <ReactionIcon kind={kind} />
          </button>
          {/* This is outside the button, or the tap guard would take it for a new label. */}
          {thrown?.kind === kind && (
            <span key={thrown.at} class="thrown">
              <ReactionIcon kind={kind} />
            </span>
          )}
        </span>
      ))}
    </fieldset>
  );
}

/** A button that takes the reactions' place waits for this to be false, so that it gets no stray tap. */
export function useStillReacting(connection: Connection): boolean {
  return !useReached(connection, tappedAt + TAPPING_MS);
}
