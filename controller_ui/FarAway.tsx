/** For a friend on a video call: the parts of the TV that a phone does not otherwise show. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commentary } from "../common_ui/commentary";
import { Fit } from "../common_ui/Fit";
import { t } from "../common_ui/i18n";
import { AudienceTally, ScoreStrip, ScoreTrack } from "../common_ui/Scores";
import { useReached } from "../common_ui/time";
import { joiningLine, nameOf, nextLine } from "../common_ui/view";
import type { PhoneProps } from "./props";

/** This must match the media query in far-away.css. */
const LAPTOP = matchMedia("(min-width: 900px) and (min-height: 521px)");

export function FarAway({ connection, view }: PhoneProps): JSX.Element {
  const Scores = useLaptopLayout() ? ScoreTrack : ScoreStrip;
  const lines = commentary(view);
  useReached(connection, lines.find((line) => line.from > connection.now())?.from ?? 0);
  const nextGiver = view.next_giver && t("turn.nextGiver", { name: nameOf(view, view.next_giver) });
  const notes = new Set([nextLine(view), nextGiver, joiningLine(view)]);
  return (
    <section class="far-away" aria-label={t("option.far_away")}>
      <Scores connection={connection} view={view} />
      <Fit block class="notes">
        <p class="caption">{lines.filter((line) => line.from <= connection.now()).pop()?.text}</p>
        <p class="soft">{[...notes].filter(Boolean).join(" · ")}</p>
        <AudienceTally connection={connection} view={view} />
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
