/** Speaks a phone's own texts to its owner, in the phone's language. Each cuts off the last. */

import { Signal } from "../browser/signal";
import type { Connection } from "../hub/connection";
import { setVoiceOn } from "../sound/iphone";
import { mixer } from "../sound/mixer";
import { language } from "../strings/i18n";
import { bestVoice, sayInBrowser } from "./browserVoice";
import { HubVoice, hubCanSpeak } from "./hubVoice";
import { speakableIn } from "./speakable";

/** If the hub's sound takes longer than this, and the browser has a voice, that speaks instead. */
const PATIENCE_MS = 1200;

/** Whether a reader is speaking. An announcer on the same phone gives way to it. */
export const reading = Object.assign(new Signal(), { now: false });

export class Reader {
  private readonly hubVoice: HubVoice;
  private readonly unsubscribe: () => void;
  private stopVoice: (() => void) | null = null;
  /** A text that came before the page's first tap, and so before it could make any sound. */
  private held: (() => void) | null = null;

  constructor(private readonly connection: Connection) {
    this.hubVoice = new HubVoice(connection);
    this.unsubscribe = mixer.subscribe(() => {
      if (mixer.unlocked) this.held?.();
      if (this.stopVoice && !isAudible()) this.stop();
    });
    setVoiceOn(this, true);
  }

  /** Whether the hub or the browser has a voice in this phone's language. */
  get hasVoice(): boolean {
    return hubCanSpeak(this.connection) || !!bestVoice(language);
  }

  /**
   * `done` is called once the text has been said, or cannot be, but not if it is cut off. A secret
   * can be given a `volume` of less than one.
   */
  say(text: string, done = (): void => {}, volume = 1): void {
    this.stop();
    if (!mixer.unlocked) {
      this.held = () => this.say(text, done, volume);
      return;
    }
    const finish = (): void => {
      this.stop();
      done();
    };
    const spoken = (byHub: boolean): string => speakableIn(this.connection.view, text, byHub);
    const voice = bestVoice(language);
    const useBrowser = (): void => {
      if (!voice || !spoken(false)) finish();
      else
        this.stopVoice = sayInBrowser(spoken(false), voice, volume * mixer.gain("voice"), finish);
    };
    const useHub = (): void => {
      const outcomes = { done: finish, refused: useBrowser, late: useBrowser };
      const patience = voice ? PATIENCE_MS : Number.POSITIVE_INFINITY;
      this.hubVoice.prepare([spoken(true)]);
      this.stopVoice = this.hubVoice.say(spoken(true), patience, outcomes, volume);
    };
    // The announcer must stop first, as stopping the browser's voice ends all that it has to say.
    setReading(true);
    if (!isAudible() || !spoken(true)) finish();
    else if (hubCanSpeak(this.connection)) useHub();
    else useBrowser();
  }

  stop(): void {
    this.stopVoice?.();
    this.stopVoice = this.held = null;
    setReading(false);
  }

  close(): void {
    this.stop();
    this.unsubscribe();
    setVoiceOn(this, false);
  }
}

const isAudible = (): boolean => mixer.isAudible("voice") && !mixer.recording;

function setReading(now: boolean): void {
  if (now === reading.now) return;
  reading.now = now;
  reading.notify();
}
