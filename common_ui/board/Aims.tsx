import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { findPlayer } from "../view/view";
import { Cursor } from "./Board";
import { moveTo } from "./geometry";
import { PawnShape } from "./Pawn";

/** The cells that guessers are considering. When several can, each cursor carries its owner's pawn. */
export function Aims({ connection, view }: RoomProps): JSX.Element {
  const aims = Object.entries(connection.aims);
  return (
    <g>
      {aims.map(([player, cell]) => (
        <Cursor key={player} cell={cell} />
      ))}
      {view.mode === "together" &&
        aims.map(([player, cell], index) => {
          const earlier = aims.slice(0, index).filter(([, other]) => other === cell).length;
          const round = `rotate(${earlier * 45}) translate(24 -24) rotate(${-earlier * 45})`;
          return (
            <g key={player} transform={`${moveTo(cell)} ${round} scale(0.7)`} data-aimer={player}>
              <PawnShape player={findPlayer(view, player)} />
            </g>
          );
        })}
    </g>
  );
}
