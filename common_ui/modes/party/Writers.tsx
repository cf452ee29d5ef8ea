import type { JSX } from "preact";
import { PawnIcon } from "../../board/Pawn";
import type { RoomProps } from "../../hub/connection";
import { useTyping } from "../../hub/typing";
import { Name } from "../../pieces/Player";
import type { PlayerView } from "../../protocol";
import { t } from "../../strings/i18n";
import "./Writers.css";

const TICK = "M6 12.5l4 4l8-9";
const DOTS = "M6 13h.1M12 13h.1M18 13h.1";

/** Everybody who writes in this act, and whether they are done. */
export function Writers(props: RoomProps): JSX.Element {
  const { players, queue } = props.view;
  return (
    <ul class="writers">
      {players
        .filter(({ id }) => queue.includes(id))
        .map((player) => (
          <Writer key={player.id} {...props} player={player} />
        ))}
    </ul>
  );
}

function Writer({ connection, view, player }: RoomProps & { player: PlayerView }): JSX.Element {
  const typing = useTyping(connection, player.id);
  const done = !view.waiting.includes(player.id);
  return (
    <li class={done ? "written" : typing ? "at-keys" : undefined} data-player={player.id}>
      <span class="writer">
        <PawnIcon player={player} />
        <svg
          key={done}
          class="writer-sign"
          viewBox="0 0 24 24"
          role="img"
          aria-label={t(done ? "act.done" : "act.notDone")}
        >
          <path d={done ? TICK : DOTS} />
        </svg>
      </span>
      <Name player={player} />
    </li>
  );
}
