/** The cue giver's round: pick a colour, give the cues, watch the pawns land. */

import type { ComponentChildren, JSX } from "preact";
import { Cursor, Swatch } from "../../common_ui/board/Board";
import { Pawns } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { can, waitingLine } from "../../common_ui/view";
import { useFinger } from "../board/finger";
import { Nudges, Picker } from "../board/Picker";
import { CloseUp, Description, Overview, Surroundings } from "../board/views";
import type { PhoneProps } from "../props";
import { useRoundState } from "../roundState";
import { Cues, Screen } from "../Screen";
import { CueForm } from "./CueForm";
import { FixCueButton } from "./FixCue";

/** Lets the giver hide their colour. While hidden, it is left out of the page altogether. */
interface Privacy {
  hidden: boolean;
  button: JSX.Element;
  cover: (secret: ComponentChildren) => ComponentChildren;
}

export function Giver(props: PhoneProps): JSX.Element {
  const [hidden, setHidden] = useRoundState("hidden", props.view, false);
  const flip = (): void => setHidden(!hidden);
  const privacy: Privacy = {
    hidden,
    button: <Button onClick={flip}>{t(hidden ? "secret.show" : "secret.hide")}</Button>,
    cover: (secret) =>
      hidden ? (
        <button type="button" class="cover" onClick={flip}>
          {t("secret.hidden")}
        </button>
      ) : (
        secret
      ),
  };
  const { target } = props.view.you;
  if (target) return <Describe {...props} privacy={privacy} target={target} />;
  return <Pick {...props} privacy={privacy} />;
}

function Pick({
  connection,
  view,
  board,
  privacy,
}: PhoneProps & { privacy: Privacy }): JSX.Element {
  const { card } = view.you;
  const [cell, choose] = useRoundState<string | null>("pick", view, null, `${card}`);
  const finger = useFinger(choose);
  const pick = (): void => {
    const shown = finger.hovered ?? cell;
    if (shown) connection.act({ type: "pick", cell: shown });
  };
  const buttons = (
    <>
      {!card && <Nudges cell={cell} onChoose={choose} />}
      {can(view, "new_card") && (
        <Button onClick={() => connection.act({ type: "new_card" })}>{t("pick.newCard")}</Button>
      )}
      <Button kind="main" disabled={!cell} onClick={pick}>
        {t("pick.use")}
      </Button>
    </>
  );
  const secret = card ? (
    <div class="panes picking">
      <div class="card">
        {card.map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === cell}
            onClick={() => choose(option)}
          >
            <Swatch board={board} cell={option} />
            <span>
              {option}
              <Description board={board} cell={option} />
            </span>
          </button>
        ))}
      </div>
      <div class="magnifier">
        {cell ? (
          <CloseUp board={board} centre={cell} span={3.6}>
            <Cursor cell={cell} />
          </CloseUp>
        ) : (
          <div class="overview close-up">
            <Overview board={board}>
              {card.map((option) => (
                <Cursor key={option} cell={option} />
              ))}
            </Overview>
          </div>
        )}
      </div>
    </div>
  ) : (
    <Picker board={board} finger={finger} cell={cell} onChoose={choose} />
  );
  return (
    <Screen
      prompt={t(card ? "pick.prompt" : "pick.any")}
      yourMove
      beside={privacy.button}
      buttons={buttons}
    >
      {privacy.cover(secret)}
    </Screen>
  );
}

function Describe(props: PhoneProps & { privacy: Privacy; target: string }): JSX.Element {
  const { connection, view, board, privacy, target } = props;
  const cueing = can(view, "cue");
  const count = view.max_words;
  const asking = view.phase === "cue2" ? t("cue.second", { count }) : t("cue.first", { count });
  const colour = (
    <div class="target">
      {!privacy.hidden && (
        <>
          <Swatch board={board} cell={target} />
          <b>{target}</b>
        </>
      )}
    </div>
  );
  return (
    <Screen
      prompt={cueing ? asking : waitingLine(view)}
      yourMove={cueing}
      steady={!cueing}
      beside={privacy.button}
    >
      {cueing ? (
        <CueForm key={view.step} connection={connection} view={view}>
          {colour}
        </CueForm>
      ) : (
        <div class="row">
          {colour}
          <div class="grow">
            <Cues view={view}>
              <FixCueButton {...props} />
            </Cues>
          </div>
        </div>
      )}
      {privacy.cover(
        <>
          <Description board={board} cell={target} />
          <Surroundings board={board} target={target} rules={view.rules}>
            <Pawns view={view} />
            {Object.entries(connection.aims).map(([player, cell]) => (
              <Cursor key={player} cell={cell} />
            ))}
          </Surroundings>
        </>,
      )}
    </Screen>
  );
}
