/**
 * Anybody may hold a shared phone between moves. So it asks for whom a cell is meant, a guesser who
 * waits or a watcher who plays along, and then forgets the cell.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { Sheet } from "../../common_ui/controls/Sheet";
import { Name } from "../../common_ui/pieces/Player";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, isOnlooker, namesOf } from "../../common_ui/view/view";
import { phoneModeOf } from "../modes";
import type { PhoneProps } from "../room/Screen";
import type { SeatProps } from "../seats/seat";
import type { Seats } from "../seats/seats";
import type { Cursor } from "./cursor";
import { heldBy, Padlock } from "./Lock";

export const choosers = (seats: Seats): SeatProps[] => seats.allWhoCan("lock", "audience_guess");

export function SharedLock({ seats, cursor }: PhoneProps & { cursor: Cursor }): JSX.Element {
  // What was asked is kept, so that another's pawn cannot turn the question into its opposite.
  const [asked, ask] = useState<{ cell: string | null } | null>(null);
  const candidates = (cell: string | null): SeatProps[] =>
    choosers(seats).filter(({ view }) => (cell ? !view.you.blocked.includes(cell) : heldBy(view)));
  const free = cursor.cell && candidates(cursor.cell).length ? cursor.cell : null;
  const unlocks = !free && candidates(null).length > 0;
  const offered = asked ? candidates(asked.cell) : [];
  const answer = ({ connection, view }: SeatProps, cell: string | null): void => {
    const playsAlong = cell && can(view, "audience_guess");
    connection.act(playsAlong ? { type: "audience_guess", cell } : { type: "lock", cell });
    cursor.choose(null);
    ask(null);
  };
  if (asked && !offered.length) ask(null);
  return (
    <>
      <Padlock
        label={t(unlocks ? "lock.undo" : "lock.do")}
        locked={unlocks}
        disabled={!free && !unlocks}
        onClick={() => ask({ cell: free })}
      />
      {asked && offered.length > 0 && (
        <Sheet title={asked.cell ? "lock.whose" : "lock.whose.undo"} onClose={() => ask(null)}>
          {offered.map((seat) => {
            const player = findPlayer(seat.view, seat.view.you.id);
            return (
              <Button key={player.id} onClick={() => answer(seat, asked.cell)}>
                <span class="row">
                  <PawnIcon player={player} />
                  <Name player={player} class="grow" />
                </span>
              </Button>
            );
          })}
        </Sheet>
      )}
    </>
  );
}

/** The prompt between moves. It cannot say "you", so it names who is ready and who only watches. */
export function sharedPrompt(props: PhoneProps): string {
  const { seats, view } = props;
  const ready = choosers(seats)
    .filter((seat) => heldBy(seat.view) || seat.view.you.hidden_guess)
    .map((seat) => seat.view.you.id);
  const watchers = seats.ids.filter(
    (id) => isOnlooker(findPlayer(view, id)) && !ready.includes(id),
  );
  const watching = seats.whoCan("audience_guess") ? "watch.shared.along" : "watch.shared";
  const sentences = [
    ready.length && !view.objection
      ? t("lock.shared", { names: namesOf(view, ready) })
      : phoneModeOf(view).promptForAnybody(props),
    watchers.length && t(watching, { names: namesOf(view, watchers), count: watchers.length }),
  ];
  return sentences.filter(Boolean).join(" ");
}
