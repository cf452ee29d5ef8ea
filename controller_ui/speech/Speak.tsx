/** The giver's side of a spoken cue. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import type { Connection } from "../../common_ui/hub/connection";
import type { Failure } from "../../common_ui/hub/failure";
import { mixer } from "../../common_ui/sound/mixer";
import { t } from "../../common_ui/strings/i18n";
import { canRecord, Microphone } from "./microphone";

type Stage = "idle" | "listening" | "thinking";

interface Field {
  connection: Connection;
  onText: (text: string) => void;
  onProblem: (problem: Failure | null) => void;
}

interface Dictation {
  press: () => void;
  close: () => void;
}

/** The button. It is there only if the hub can recognise speech and the page can record. */
export function Speak(field: Field): JSX.Element | null {
  const [stage, show] = useState<Stage | null>(null);
  const dictation = useRef<Dictation>();
  useEffect(() => {
    dictation.current = startDictation(field, show);
    return dictation.current.close;
  }, []);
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

/** `show` is called with each new stage, or with null while no microphone can be used. */
function startDictation(field: Field, show: (stage: Stage | null) => void): Dictation {
  const { connection, onText, onProblem } = field;
  let stage: Stage = "idle";
  let microphone: Microphone | null = null;
  let closed = false;

  const enter = (next: Stage): void => {
    stage = next;
    // The phone's own announcer must not be heard as part of the cue.
    mixer.setRecording(next !== "idle");
    if (next !== "listening") microphone?.close();
    const usable = connection.speech?.ready && canRecord();
    show(usable || next !== "idle" ? next : null);
  };
  const fail = (code: string): void => {
    enter("idle");
    onProblem({ code, params: {} });
  };
  const start = async (): Promise<void> => {
    onProblem(null);
    enter("thinking");
    const opened = await Microphone.open();
    microphone = opened;
    // The turn may have ended while the browser was asking for permission.
    if (closed || stage === "idle") return opened?.close();
    if (!opened) return fail("speech_microphone");
    const reply = await connection.request("listen", {});
    if (!reply.ok) fail(reply.error.code);
    else if (!closed) await opened.send(connection, reply.clip);
  };

  const stops = [
    connection.on("heard", ({ stage: next, text, error }) => {
      if (stage === "idle") return;
      if (error) return fail(error);
      enter(next === "done" ? "idle" : next);
      if (text) onText(text);
    }),
    connection.subscribe(() => {
      if (stage === "idle") enter("idle");
      else if (!connection.speech) fail("offline");
    }),
  ];
  enter("idle");
  return {
    press: () => {
      if (stage === "idle") void start();
      else if (stage === "listening") void connection.request("stop_listening", {});
    },
    close: () => {
      closed = true;
      mixer.setRecording(false);
      microphone?.close();
      for (const stop of stops) stop();
    },
  };
}
