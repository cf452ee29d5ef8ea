/** The giver's side of a spoken cue. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import type { Connection } from "../../common_ui/hub/connection";
import type { Failure } from "../../common_ui/hub/failure";
import { mixer } from "../../common_ui/sound/mixer";
import { t } from "../../common_ui/strings/i18n";
import { narrator, Say, useReadingAloud } from "../readToMe/narrator";
import { Picture } from "../readToMe/pictures";
import { canRecord, Microphone } from "./microphone";
import "./Speak.css";

type Stage = "idle" | "listening" | "thinking";

interface Field {
  connection: Connection;
  /** The likeliest hearing comes first. */
  onHeard: (choices: string[]) => void;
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
        <Picture of="microphone" />
        <span aria-live="assertive">{t(`speech.${stage}`)}</span>
      </Button>
    )
  );
}

export const canSpeak = ({ speech }: Connection): boolean => !!speech?.ready && canRecord();

/** How else a cue can be given. A laptop's keyboard has no key for dictation, nor for emoji. */
export function withoutTyping(connection: Connection): string {
  if (!matchMedia("(pointer: coarse)").matches) return "";
  return t(canSpeak(connection) ? "heard.emoji" : "heard.keyboard");
}

interface ChoicesProps {
  choices: string[];
  /** What the field holds. */
  text: string;
  onChoose: (text: string) => void;
}

/** What the hub may have heard. A guest who cannot read is offered even a lone one, to hear it. */
export function HeardChoices({ choices, text, onChoose }: ChoicesProps): JSX.Element | null {
  const aloud = useReadingAloud();
  if (choices.length < (aloud ? 1 : 2)) return null;
  const choose = (choice: string): void => {
    onChoose(choice);
    narrator.say(choice, true);
  };
  return (
    <fieldset class="heard buttons" aria-label={t("heard.choices")}>
      <Say text={t("read.how.heard")} />
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === text}
          onClick={() => choose(choice)}
        >
          <Picture of="ear" />
          <bdi>{choice}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** `show` is called with each new stage, or with null while no microphone can be used. */
function startDictation(field: Field, show: (stage: Stage | null) => void): Dictation {
  const { connection, onHeard, onProblem } = field;
  let stage: Stage = "idle";
  let microphone: Microphone | null = null;
  let closed = false;

  const enter = (next: Stage): void => {
    stage = next;
    // The phone's own announcer must not be heard as part of the cue.
    mixer.setRecording(next !== "idle");
    if (next !== "listening") microphone?.close();
    show(canSpeak(connection) || next !== "idle" ? next : null);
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
    connection.on("heard", ({ stage: next, text, choices, error }) => {
      if (stage === "idle") return;
      if (error) return fail(error);
      enter(next === "done" ? "idle" : next);
      if (text) onHeard(choices?.length ? choices : [text]);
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
