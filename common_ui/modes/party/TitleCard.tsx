import type { JSX } from "preact";
import { Fit } from "../../pieces/Fit";
import type { RoomView } from "../../view/view";
import { actOf } from "./acts";
import "./TitleCard.css";

/** An act's name and its one line of rules. It stands on the act's colour. */
export function TitleCard({ view }: { view: RoomView }): JSX.Element {
  const act = actOf(view);
  return (
    <div class="title-card" role="status">
      <p class="eyebrow">{act.position(view)}</p>
      <h1>
        <Fit class="act-title">{act.title()}</Fit>
      </h1>
      <Fit class="act-rule">{act.rule(view)}</Fit>
    </div>
  );
}
