/** Somebody whom the house remembers, drawn whether or not they are in the room. */

import type { ComponentChildren, JSX } from "preact";
import { PawnIcon } from "../board/Pawn";
import { Icon } from "../controls/Icon";
import { Fit } from "../pieces/Fit";
import type { Person } from "../protocol";
import { asShown } from "./words";

interface PawnProps {
  person: Person;
  crowned?: boolean;
}

export function PersonPawn({ person, crowned }: PawnProps): JSX.Element {
  return (
    <span class="person-pawn">
      <PawnIcon player={{ ...asShown(person), status: "seated" }} />
      {crowned && <Icon name="crown" />}
    </span>
  );
}

/** The words beside a pawn in a list: a title, and a note under it. */
export function Entry({
  title,
  children,
}: {
  title: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class="grow">
      <Fit class="entry-title">{title}</Fit>
      <Fit class="entry-note">{children}</Fit>
    </span>
  );
}
