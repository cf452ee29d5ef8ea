import { useEffect } from "preact/hooks";
import type { Connection } from "../../common_ui/connection";
import { REVEAL, useRevealed } from "../../common_ui/time";
import type { View } from "../../common_ui/view";

const FLIGHT_MS = 900;

/** Each scoring pawn's points fly to its owner's lane, and land as the markers start to move. */
export function useFlyingPoints(connection: Connection, view: View): void {
  const due = useRevealed(connection, view, "giver");
  const over = connection.now() > view.since + REVEAL.track;
  useEffect(() => {
    if (!due || over || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const badge of document.querySelectorAll<SVGElement>(".field .points:not(.points-0)")) {
      const lane = document.querySelector(`.track [data-player="${badge.dataset.owner}"] .score`);
      if (lane) fly(`+${badge.dataset.points}`, badge, lane);
    }
  }, [due, over]);
}

function fly(text: string, from: Element, to: Element): void {
  const at = (element: Element, scale: number): Keyframe => {
    const { left, top } = element.getBoundingClientRect();
    return { transform: `translate(${left}px, ${top}px) scale(${scale})` };
  };
  const flier = document.createElement("span");
  flier.className = "flier";
  flier.textContent = text;
  document.body.appendChild(flier);
  const timing: KeyframeAnimationOptions = { duration: FLIGHT_MS, easing: "ease-in-out" };
  flier.animate([at(from, 1.4), at(to, 0.8)], timing).onfinish = () => flier.remove();
}
