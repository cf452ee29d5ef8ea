/** The row of reactions that a guest can throw at the TV. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomProps } from "../../common_ui/hub/connection";
import { REACTIONS, ReactionIcon, type ReactionKind } from "../../common_ui/show/Reactions";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import { isAlone } from "./alone";
import "./Reactions.css";

/** Taps that come faster than this are ignored without a word. */
const THROW_EVERY_MS = 500;

export const hasReactions = (view: View): boolean => view.options.reactions && !isAlone(view);

export function Reactions({ connection, view }: RoomProps): JSX.Element | null {
  const [thrown, setThrown] = useState<{ kind: ReactionKind; at: number } | null>(null);
  if (!hasReactions(view)) return null;
  const react = async (kind: ReactionKind): Promise<void> => {
    const now = connection.now();
    const tooSoon = thrown && Math.abs(now - thrown.at) < THROW_EVERY_MS;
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
