/** The laptop listens for phones that may not: only if the host agrees, and never unseen. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Toggle } from "../../common_ui/controls";
import { explain, notice } from "../../common_ui/failure";
import type { Link } from "../../common_ui/link";
import { canRecord, Microphone } from "../../common_ui/microphone";
import { recall, remember } from "../../common_ui/storage";
import { nameOf, type View } from "../../common_ui/view";
import { t } from "../../common_ui/words";
import "./ear.css";

export function Ear({ link, view }: { link: Link; view: View }): JSX.Element | null {
  const usable = !!link.speech?.ready && canRecord() && !view.options.far_away;
  return usable ? <UsableEar link={link} giver={nameOf(view, view.giver)} /> : null;
}

function UsableEar({ link, giver }: { link: Link; giver: string }): JSX.Element {
  const [agreed, setAgreed] = useState(() => recall("microphone", false));
  const [recordings, setRecordings] = useState(0);
  const agree = (yes: boolean): void => {
    remember("microphone", yes);
    setAgreed(yes);
  };
  const open = async (): Promise<Microphone | null> => {
    const microphone = await Microphone.open();
    if (!microphone) {
      agree(false);
      notice.show(explain({ code: "speech_microphone", params: {} }));
    }
    return microphone;
  };
  /** The browser asks its own question now, and not in the middle of somebody's turn. */
  const tryOut = async (): Promise<void> => {
    const microphone = await open();
    microphone?.close();
    if (microphone) agree(true);
  };

  useEffect(() => {
    if (!agreed) return;
    let offered = true;
    let microphone: Microphone | null = null;
    const record = async (clip: number): Promise<void> => {
      // The TV's own voice would be taken for the cue. Its captions carry on.
      const hush = setInterval(() => window.speechSynthesis?.cancel(), 50);
      setRecordings((count) => count + 1);
      const opened = await open();
      microphone = opened;
      if (offered) await opened?.send(link, clip);
      else opened?.close();
      setRecordings((count) => count - 1);
      clearInterval(hush);
    };
    const stop = link.on("record", ({ clip }) => void record(clip));
    void link.request("microphone", { on: true });
    return () => {
      offered = false;
      stop();
      microphone?.close();
      void link.request("microphone", { on: false });
    };
  }, [link, agreed]);

  return (
    <>
      <aside class="ear-switch">
        <Toggle
          label={t("speech.allow")}
          value={agreed}
          onChange={(yes) => (yes ? void tryOut() : agree(false))}
        />
      </aside>
      {recordings > 0 && (
        <p class="ear" role="alert">
          {t("speech.ear", { name: giver })}
        </p>
      )}
    </>
  );
}
