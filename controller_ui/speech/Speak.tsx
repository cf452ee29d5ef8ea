/** The button for speaking a cue. Its logic is in dictation.ts, which is loaded only if needed. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/words";
import type * as late from "./dictation";

export function Speak(field: late.Field): JSX.Element | null {
  const [code, setCode] = useState<typeof late | null>(null);
  const [stage, show] = useState<late.Stage | null>(null);
  const dictation = useRef<late.Dictation>();
  const ready = field.link.speech?.ready;
  useEffect(() => {
    // If this fails to load, there is no button, and the giver types the cue.
    if (ready) import(LATE.dictation).then(setCode, () => {});
  }, [ready]);
  useEffect(() => {
    dictation.current = code?.dictation(field, show);
    return dictation.current?.close;
  }, [code]);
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
