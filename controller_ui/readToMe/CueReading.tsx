import type { JSX } from "preact";
import type { CueView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { meaningOf, type View } from "../../common_ui/view/view";
import { phoneModeOf } from "../modes";
import { Say } from "./narrator";
import { Whisper } from "./pictures";

/** Reads out the cues that the whole room knows. Any other is whispered, and only when asked for. */
export function CueReading({ view, cues }: { view: View; cues: CueView[] }): JSX.Element | null {
  const lines = cues.map((cue, index) => cueLine(cue, index > 0 && !!view.giver));
  const isOwn = !!view.you?.cue;
  if (!isOwn && !phoneModeOf(view).canBeOverheard(view)) {
    return (
      <>
        {lines.map((line) => (
          <Say key={line} text={line} />
        ))}
      </>
    );
  }
  if (!cues.some(({ text }) => text)) return null;
  const isForThem = !isOwn && view.giver !== view.you?.id;
  return (
    <>
      <Say text={isForThem && t(cues.length > 1 ? "read.cue.secret.second" : "read.cue.secret")} />
      <Whisper secret={lines.join(" ")} />
    </>
  );
}

function cueLine(cue: CueView, isSecond: boolean): string {
  if (!cue.text) return "";
  const meaning = meaningOf(cue);
  const line = t(isSecond ? "read.cue.second" : "read.cue", { cue: cue.text });
  return meaning ? `${line} ${t("read.cue.meaning", { meaning })}` : line;
}
