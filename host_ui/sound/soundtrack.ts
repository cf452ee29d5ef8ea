/** The TV's music and effects. This keeps the two players in step with the view and the clock. */

import { useEffect, useMemo } from "preact/hooks";
import type { Connection } from "../../common_ui/hub/connection";
import { mixer } from "../../common_ui/sound/mixer";
import type { View } from "../../common_ui/view/view";
import { moveEffects, RECENT_MS, showEffects, type TimedEffect } from "./effectPlan";
import { EffectPlayer } from "./effectPlayer";
import { musicFrom } from "./musicPlan";
import { MusicPlayer } from "./musicPlayer";

/** Preact runs these effects after it has drawn, so no sound is fetched before the first screen. */
export function useSoundtrack(connection: Connection, view: View): void {
  const soundtrack = useMemo(() => new Soundtrack(connection), [connection]);
  useEffect(() => soundtrack.open(), [soundtrack]);
  useEffect(() => soundtrack.show(view), [soundtrack, view]);
}

class Soundtrack {
  private readonly music = new MusicPlayer(() => this.update());
  private readonly effects = new EffectPlayer(() => this.update());
  private view: View | null = null;
  private moves: TimedEffect[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly connection: Connection) {}

  /** Returns a function that ends all its sound. */
  open(): () => void {
    const unsubscribe = mixer.subscribe(() => this.update());
    return () => {
      unsubscribe();
      clearTimeout(this.timer);
      this.view = null;
      this.music.stop();
      this.effects.stopAllBut([]);
    };
  }

  show(view: View): void {
    const now = this.connection.now();
    const recent = view.paused ? [] : this.moves.filter(({ at }) => now - at < RECENT_MS);
    this.moves = [...recent, ...moveEffects(this.view ?? view, view, now, recent)];
    this.view = view;
    this.update();
  }

  private update(): void {
    if (!this.view) return;
    const now = this.connection.now();
    const stretches = musicFrom(this.view, now);
    const effects = [...this.moves, ...showEffects(this.view)];
    this.effects.follow(effects, now);
    this.music.follow(stretches);

    const times = [...effects.map(({ at }) => at), ...stretches.map(({ until }) => until)];
    const next = Math.min(...times.filter((time) => time > now));
    clearTimeout(this.timer);
    if (Number.isFinite(next)) this.timer = setTimeout(() => this.update(), next - now);
  }
}
