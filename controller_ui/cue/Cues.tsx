/** The round's cues, and the buttons beside them that open the sheets in CueSheets.tsx. */

import type { ComponentChildren, JSX } from "preact";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { CueWords } from "../../common_ui/pieces/CueWords";
import { Fit } from "../../common_ui/pieces/Fit";
import type { Action, CueView, ProposalView } from "../../common_ui/protocol";
import { locale, t } from "../../common_ui/strings/i18n";
import { cuesShown } from "../../common_ui/view/cues";
import { can, findPlayer, isGuessing, type View } from "../../common_ui/view/view";
import { proposedCue } from "../approval/OwnCue";
import { phoneModeOf } from "../modes";
import { CueReading } from "../readToMe/CueReading";
import type { CuePage, PhoneProps } from "../room/Screen";
import { isGiver } from "../seats/seat";
import "./Cues.css";

/** The cues that this guest can see. While everybody writes, that is only their own. */
export const cuesOf = ({ cues, you }: View): CueView[] => (you?.cue ? [you.cue] : cues);

export const latestCue = (view: View): CueView | undefined => cuesOf(view).slice(-1)[0];

interface Props {
  view: View;
  /** Words that stand before the cues. */
  headline?: string;
  children?: ComponentChildren;
}

export function Cues({ view, headline, children }: Props): JSX.Element {
  const cues = cuesOf(view);
  return (
    <div class={view.giver ? "cues row" : "cues row at-once"}>
      <p class="grow" aria-live="polite">
        <Fit>
          {!cues.length && phoneModeOf(view).insteadOfCues(view)}
          {headline && (
            <span class="cue">
              <bdi>{headline}</bdi>{" "}
            </span>
          )}
          {cuesShown(cues).map((cue, number) => (
            <span
              key={number}
              class={cue.text ? "cue" : cue.struck ? "cue wordless" : "cue wordless aloud"}
            >
              <CueWords cue={cue} />{" "}
            </span>
          ))}
        </Fit>
      </p>
      <CueReading view={view} cues={cues} />
      {children}
    </div>
  );
}

export function GiversPortrait({ view }: { view: View }): JSX.Element | null {
  if (!view.giver) return null;
  return (
    <span class="portrait">
      <PawnIcon player={findPlayer(view, view.giver)} />
    </span>
  );
}

/** The change to a cue that a giver on this phone has asked the host for. */
export function proposedEdit({ seats, view }: PhoneProps): ProposalView | undefined {
  // While everybody writes there is no cue in common, and a writer's words are still a secret.
  const views = view.cues.length ? seats.joined.map((seat) => seat.view) : [view];
  return (
    views.map((each) => each && proposedCue(each)).find((one) => one && one.kind !== "cue") ??
    undefined
  );
}

/** The sheet in which a giver on this phone can work on a cue that they have given. */
export function cueSheet(props: PhoneProps): CuePage | null {
  const { seats, view } = props;
  const edit = proposedEdit(props);
  if (edit && seats.whoCan(edit.kind as Action["type"]))
    return edit.kind.replace("_cue", "") as CuePage;
  const latestWasTyped = !!latestCue(view)?.text;
  // The giver's own screen has `ExplainOffer`, so only a shared phone needs this way to it.
  const mayExplain = isGuessing(view) && !isGiver(view) && seats.whoCan("explain_cue");
  if (mayExplain && latestCue(view)?.unexplained) return "explain";
  if (latestWasTyped && seats.whoCan("fix_cue")) return "fix";
  // A captain may write in another's cue too, but needs this place for objecting to it.
  const hasSpeaker = seats.allWhoCan("write_cue").some((seat) => isGiver(seat.view));
  if (view.cues.length && hasSpeaker) return "write";
  return mayExplain && !can(view, "object") ? "explain" : null;
}

/** No sheet shows a secret, so a shared phone offers them to whoever holds it. */
export function EditCueButton(props: PhoneProps): JSX.Element | null {
  const sheet = cueSheet(props);
  if (!sheet) return null;
  // Beside the field for the second cue, the label must say which cue is meant.
  const label = can(props.view, "cue") ? "cue.write.earlier" : (`cue.${sheet}` as const);
  const edit = proposedEdit(props);
  const state = edit?.kind === `${sheet}_cue` ? edit.state : null;
  return (
    <Button kind={state === "rejected" ? "main" : undefined} onClick={() => props.open(sheet)}>
      {t(state === "waiting" ? "cue.waiting.short" : state ? "cue.rejected.short" : label)}
    </Button>
  );
}

/** The languages that a cue has a meaning in, or needs one in. Those that need one come first. */
export const readersOf = (cue: CueView | undefined): string[] => [
  ...(cue?.unexplained ?? []),
  ...Object.keys(cue?.meanings ?? {}).sort(),
];

/** An older browser cannot name languages, so each then goes by the name that it gives itself. */
export function languageName(code: string): string {
  const names =
    Intl.DisplayNames && new Intl.DisplayNames(locale(), { type: "language", fallback: "none" });
  return names?.of(code) ?? CATALOGUES[code]?.name ?? code;
}

/** Shows the giver what their cue means to the others, and offers to give or change a meaning. */
export function ExplainOffer({ view, open }: PhoneProps): JSX.Element | null {
  const cue = latestCue(view);
  const readers = readersOf(cue);
  if (!cue || !readers.length || proposedCue(view)) return null;
  return (
    <div class={cue.unexplained ? "explain-offer row needed" : "explain-offer row"}>
      <Fit class="grow">
        {readers.map((code) => (
          <span key={code} class="reader">
            {languageName(code)}:{" "}
            {cue.meanings?.[code] ? (
              <bdi lang={code}>{cue.meanings[code]}</bdi>
            ) : (
              <i>{t("meanings.none")}</i>
            )}
          </span>
        ))}
      </Fit>
      {can(view, "explain_cue") && (
        <Button onClick={() => open("explain")}>
          {t(cue.unexplained ? "cue.explain" : "meanings.change")}
        </Button>
      )}
    </div>
  );
}
