/**
 * Phones on plain http get no microphone, so the laptop can record spoken cues for them. The host
 * must agree first, and the TV always shows when it is recording.
 */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Signal, useSignal } from "../../common_ui/browser/signal";
import { readStored, writeStored } from "../../common_ui/browser/storage";
import { Toggle } from "../../common_ui/controls/controls";
import type { RoomProps } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import { canRecord, Microphone } from "../../common_ui/microphone";
import { mixer } from "../../common_ui/sound/mixer";
import { t } from "../../common_ui/strings/i18n";
import { nameOf } from "../../common_ui/view/view";
import "./microphone.css";

const consent = new Signal();
const hasAgreed = (): boolean => readStored("microphone", false);

function agree(yes: boolean): void {
  writeStored("microphone", yes);
  consent.notify();
}

const isUsable = ({ connection, view }: RoomProps): boolean =>
  !!connection.speech?.ready && canRecord() && !view.options.far_away;

async function open(): Promise<Microphone | null> {
  const microphone = await Microphone.open();
  if (!microphone) {
    agree(false);
    notice.show(explain({ code: "speech_microphone", params: {} }));
  }
  return microphone;
}

export function MicrophoneSwitch(props: RoomProps): JSX.Element | null {
  useSignal(consent);
  /**
   * Opens the microphone once, so that the browser asks for permission now and not during a turn.
   */
  const tryOut = async (): Promise<void> => {
    const microphone = await open();
    microphone?.close();
    if (microphone) agree(true);
  };
  if (!isUsable(props)) return null;
  const change = (yes: boolean): void => (yes ? void tryOut() : agree(false));
  return <Toggle label={t("speech.allow")} value={hasAgreed()} onChange={change} />;
}

export function LaptopMicrophone(props: RoomProps): JSX.Element | null {
  const { connection, view } = props;
  const [recordings, setRecordings] = useState(0);
  useSignal(consent);
  const agreed = isUsable(props) && hasAgreed();

  useEffect(() => {
    if (!agreed) return;
    let offered = true;
    let microphone: Microphone | null = null;
    const record = async (clip: number): Promise<void> => {
      // Silence the TV, or it would be recorded as the cue. The captions carry on. The browser's
      // own voice does not pass through the mixer.
      mixer.setRecording(true);
      const silencer = setInterval(() => window.speechSynthesis?.cancel(), 50);
      setRecordings((count) => count + 1);
      const opened = await open();
      microphone = opened;
      if (offered) await opened?.send(connection, clip);
      else opened?.close();
      setRecordings((count) => count - 1);
      clearInterval(silencer);
      mixer.setRecording(false);
    };
    const stop = connection.on("record", ({ clip }) => void record(clip));
    void connection.request("microphone", { on: true });
    return () => {
      offered = false;
      stop();
      microphone?.close();
      void connection.request("microphone", { on: false });
    };
  }, [connection, agreed]);

  if (!recordings) return null;
  return (
    <p class="recording" role="alert">
      {t("speech.recording", { name: nameOf(view, view.giver) })}
    </p>
  );
}
