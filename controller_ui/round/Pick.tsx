/** The giver picks a colour: one of the card's four or, with free choice, any cell. */

import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { Swatch } from "../../common_ui/board/Board";
import { describe, painted } from "../../common_ui/board/colours";
import { Button } from "../../common_ui/controls/controls";
import { ActionButton } from "../../common_ui/manage/ActionButton";
import { Fit } from "../../common_ui/pieces/Fit";
import { t } from "../../common_ui/strings/i18n";
import { useFinger } from "../board/finger";
import { Nudges, Picker } from "../board/Picker";
import { Description } from "../board/views";
import { Decline } from "../cue/CueForm";
import { phoneModeOf } from "../modes";
import { Picture, Whisper } from "../readToMe/pictures";
import { type PhoneProps, Screen } from "../room/Screen";
import type { Exposure } from "../secret/exposure";
import { FaceDown } from "../secret/FaceDown";
import { useRoundState } from "./roundState";
import "./Pick.css";

export function Pick(props: PhoneProps & { exposure: Exposure }): JSX.Element {
  const { connection, view, board, exposure } = props;
  const { card } = view.you;
  const [cell, keep] = useRoundState<string | null>("pick", view, null, `${card}`);
  const show = (): void => exposure.set("shown");
  const choose = useCallback(
    (chosen: string): void => {
      keep(chosen);
      show();
    },
    [keep],
  );
  const finger = useFinger(choose);
  const pick = (): void => {
    const chosen = finger.hovered ?? cell;
    if (chosen) connection.act({ type: "pick", cell: chosen });
    show();
  };
  const buttons = (
    <>
      {!card && <Nudges cell={cell} onChoose={choose} />}
      <ActionButton {...props} action={{ type: "new_card" }}>
        <Picture of="cards" />
        {t("pick.newCard")}
      </ActionButton>
      <Decline connection={connection} view={view} />
      <Button kind="main" disabled={!cell} onClick={pick}>
        <Picture of="tick" />
        {t("pick.use")}
      </Button>
    </>
  );
  // The whole board is no secret until a cell is chosen on it.
  const down = !exposure.showsColour && !!(card ?? cell);
  return (
    <Screen
      class="giving"
      prompt={t(card ? "pick.prompt" : "pick.any")}
      how={t(down && !cell ? "read.how.card" : "read.how.pick")}
      beside={cell && <Whisper secret={describe(board, cell)} />}
      yourMove
      buttons={buttons}
    >
      {phoneModeOf(view).cueTopic(view)}
      <FaceDown down={down} label={t(card ? "secret.turn" : "secret.choice")} onTurn={show}>
        {card ? (
          <div class="card">
            {card.map((option) => (
              <button
                key={option}
                type="button"
                aria-pressed={option === cell}
                onClick={() => choose(option)}
              >
                <Swatch board={board} cell={option} />
                <span class="label" style={{ color: painted(board, option).color }}>
                  <Fit>
                    <Description board={board} cell={option} />
                  </Fit>
                </span>
              </button>
            ))}
          </div>
        ) : (
          <Picker board={board} finger={finger} cell={cell} onChoose={choose} />
        )}
      </FaceDown>
    </Screen>
  );
}
