/** For a friend on a video call: the parts of the TV that a phone does not otherwise show. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commentary } from "../common_ui/commentary";
import { Fit } from "../common_ui/Fit";
import { AudienceTally, ScoreStrip, Track } from "../common_ui/Track";
import { useReached } from "../common_ui/time";
import { joiningLine, nameOf, nextLine } from "../common_ui/view";
import { t } from "../common_ui/words";
import type { Playing } from "./playing";

/** This must match the media query in far-away.css. */
const LAPTOP = matchMedia("(min-width: 900px) and (min-height: 521px)");

export function FarAway({ link, view }: Playing): JSX.Element {
  const Scores = useLaptopLayout() ? Track : ScoreStrip;
  const lines = commentary(view);
  useReached(link, lines.find((line) => line.from > link.now())?.from ?? 0);
  const nextGiver = view.next_giver && t("turn.nextGiver", { name: nameOf(view, view.next_giver) });
  const notes = new Set([nextLine(view), nextGiver, joiningLine(view)]);
  return (
    <section class="far-away" aria-label={t("option.far_away")}>
      <Scores link={link} view={view} />
      <Fit block class="notes">
        <p class="caption">{lines.filter((line) => line.from <= link.now()).pop()?.text}</p>
        <p class="soft">{[...notes].filter(Boolean).join(" · ")}</p>
        <AudienceTally link={link} view={view} />
      </Fit>
    </section>
  );
}

function useLaptopLayout(): boolean {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    LAPTOP.addEventListener("change", redraw);
    return () => LAPTOP.removeEventListener("change", redraw);
  }, []);
  return LAPTOP.matches;
}
