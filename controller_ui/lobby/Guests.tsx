/** The lobby's list of who is in the room. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { HonouredPawn } from "../../common_ui/house/Honours";
import { Tags } from "../../common_ui/pieces/Player";
import type { PlayerView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { onlookers, type View } from "../../common_ui/view/view";

/** A longer list is cut to this many guests, until it is opened. */
const GUESTS_SHOWN = 14;

export function Guests({ view }: { view: View }): JSX.Element {
  return <GuestList view={view} guests={[...view.players, ...onlookers(view)]} />;
}

export function GuestList({ view, guests }: { view: View; guests: PlayerView[] }): JSX.Element {
  const [all, showAll] = useState(false);
  const shown = all ? guests : guests.slice(0, GUESTS_SHOWN);
  return (
    <>
      <ol class="guests" aria-label={t("manage.players")}>
        {shown.map((guest) => (
          <li key={guest.id} class="row">
            <HonouredPawn view={view} player={guest} />
            <span>
              <bdi class="name">{guest.name}</bdi>
              <Tags view={view} player={guest} />
            </span>
          </li>
        ))}
      </ol>
      {shown.length < guests.length && (
        <Button onClick={() => showAll(true)}>{t("list.all", { count: guests.length })}</Button>
      )}
    </>
  );
}
