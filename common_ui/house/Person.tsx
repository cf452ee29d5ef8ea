/** Somebody whom the house remembers, drawn whether or not they are in the room. */

import type { JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Icon } from "../controls/controls";
import type { Person } from "../protocol";
import { asShown } from "./words";

export function PersonPawn({
  person,
  crowned,
}: {
  person: Person;
  crowned?: boolean;
}): JSX.Element {
  return (
    <span class="person-pawn">
      <PawnIcon player={{ ...asShown(person), status: "seated" }} />
      {crowned && <Icon name="crown" />}
    </span>
  );
}
