/** The button for speaking a cue. Its logic is in dictation.ts, which is loaded only if needed. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { t } from "../../common_ui/strings/i18n";
import type * as lazy from "./dictation";

export function Speak(field: lazy.Field): JSX.Element | null {
  const [bundle, setBundle] = useState<typeof lazy | null>(null);
  const [stage, show] = useState<lazy.Stage | null>(null);
  const dictation = useRef<lazy.Dictation>();
  const ready = field.connection.speech?.ready;
  useEffect(() => {
    // If this fails to load, there is no button, and the giver types the cue.
    if (ready) import("./dictation").then(setBundle, () => {});
  }, [ready]);
  useEffect(() => {
    dictation.current = bundle?.dictation(field, show);
    return dictation.current?.close;
  }, [bundle]);
  return (
    stage && (
      <Button
        kind={stage === "listening" ? "main" : undefined}
        onClick={() => dictation.current?.press()}
      >
        <span aria-live="assertive">{t(`speech.${stage}`)}</span>
      </Button>
    )
  );
}
