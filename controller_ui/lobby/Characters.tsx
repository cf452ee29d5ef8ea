/** A guest's character: a body, which only one player at a table can have, and a face. */

import type { ComponentChildren, JSX } from "preact";
import { BODIES, FACES } from "../../common_ui/board/characters";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { Name } from "../../common_ui/pieces/Player";
import { type Key, t } from "../../common_ui/strings/i18n";
import { can, findPlayer, isOnlooker } from "../../common_ui/view/view";
import type { PhoneProps } from "../room/Screen";
import type { SeatProps } from "../seats/seat";
import "./Characters.css";

/** This phone's own characters, large, on the board's colours. */
export function Characters(
  props: PhoneProps & { class: string; children?: ComponentChildren },
): JSX.Element {
  const { seats, view, board, children } = props;
  return (
    <div class={`characters ${props.class}`}>
      <Mosaic board={board} />
      {seats.ids.map((id) => (
        <PawnIcon key={id} player={findPlayer(view, id)} />
      ))}
      {children}
    </div>
  );
}

export function ChoosePawn({ seats, open }: PhoneProps): JSX.Element {
  const choosers = seats.joined.map(
    ({ connection, view }) =>
      view &&
      can(view, "choose_pawn") && <Chooser key={view.you.id} connection={connection} view={view} />,
  );
  return (
    <>
      {choosers.some(Boolean) ? choosers : <p role="alert">{t("pawn.tooLate")}</p>}
      <Button kind="main" onClick={() => open(null)}>
        {t("pawn.done")}
      </Button>
    </>
  );
}

function Chooser({ connection, view }: SeatProps): JSX.Element {
  const own = findPlayer(view, view.you.id);
  const rivals = view.rules.unique_bodies ? view.players.filter(({ id }) => id !== own.id) : [];
  // Guests without a seat are all drawn with one grey body, so they choose only a face.
  const bodies = isOnlooker(own) ? [] : BODIES;
  return (
    <section class="chooser stack" aria-label={own.name}>
      <div class="chosen-pawn">
        <PawnIcon key={`${own.pawn} ${own.face}`} player={own} />
        <Name player={own} />
      </div>
      <fieldset class="bodies" aria-label={t("pawn.body")}>
        {bodies.map((_, pawn) => {
          const [owner, name] = [rivals.find((one) => one.pawn === pawn), t(`pawn.${pawn}` as Key)];
          return (
            <button
              key={pawn}
              type="button"
              aria-label={owner ? `${name}, ${t("guess.taken", { name: owner.name })}` : name}
              aria-pressed={pawn === own.pawn}
              disabled={!!owner}
              onClick={() => connection.act({ type: "choose_pawn", pawn })}
            >
              <PawnIcon player={owner ?? { ...own, pawn }} />
            </button>
          );
        })}
      </fieldset>
      <fieldset class="faces" aria-label={t("pawn.face")}>
        {FACES.map((_, face) => (
          <button
            key={face}
            type="button"
            aria-label={t("pawn.faces", { variant: face })}
            aria-pressed={face === own.face}
            onClick={() => connection.act({ type: "choose_pawn", face })}
          >
            <PawnIcon player={{ ...own, face }} />
          </button>
        ))}
      </fieldset>
    </section>
  );
}
