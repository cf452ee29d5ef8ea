/** Starts each planned effect once, and stops one that is taken out of the plan. */

import { mixer } from "../../common_ui/sound/mixer";
import contents from "./contents.json";
import { startingPoint, type TimedEffect } from "./effectPlan";
import address from "./effects.mp3";
import { Fader } from "./fades";
import { SoundFile } from "./soundFile";

/** Some decoders keep an MP3's padding, which makes every effect up to this much later. */
const PADDING_SECONDS = 0.06;
const STOP_SECONDS = 0.25;

const keyOf = ({ effect, at }: TimedEffect): string => `${effect} ${at}`;

export class EffectPlayer {
  private readonly file: SoundFile;
  private readonly started = new Map<string, Fader>();

  constructor(askAgain: () => void) {
    this.file = new SoundFile(address, askAgain);
  }

  follow(plan: TimedEffect[], now: number): void {
    this.stopAllBut(plan);
    const output = mixer.output("effects");
    const buffer = output && this.file.decoded(output.context);
    // A suspended context would save the effects up, and play them all when it resumes.
    if (!buffer || output.context.state !== "running") return;
    for (const timed of plan) {
      const skipped = startingPoint(timed, now);
      if (skipped === null || this.started.has(keyOf(timed))) continue;
      const { start, length } = contents.effects[timed.effect];
      const fader = new Fader(buffer, output);
      fader.source.start(0, start + skipped, length - skipped + PADDING_SECONDS);
      this.started.set(keyOf(timed), fader);
    }
  }

  stopAllBut(plan: TimedEffect[]): void {
    const planned = new Set(plan.map(keyOf));
    for (const [key, fader] of this.started) {
      if (planned.has(key)) continue;
      fader.fadeOut(STOP_SECONDS);
      this.started.delete(key);
    }
  }
}
