/** The owner's corrections. Each is a list to choose from, or two, and then a question. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../controls/Sheet";
import type { BookGame, Person } from "../protocol";
import { t } from "../strings/i18n";
import { Games, Players } from "./GamesAndPlayers";
import { Blank, Pager, Part } from "./Paged";
import { Entry, PersonPawn } from "./Person";
import type { HouseProps } from "./powers";
import { useAnswer } from "./reading";
import type { Erasure } from "./requests";
import { dateAndTime, resultOf, shownName } from "./words";

interface CorrectionProps extends HouseProps {
  confirm: (erasure: Erasure) => void;
  onClose: () => void;
}

export const CORRECTIONS = {
  game: RemoveGame,
  cue: StrikeCue,
  player: RemovePlayer,
  merge: MergePlayers,
};

/** How many entries a page has. */
const [GAMES, PLAYERS, CUES] = [6, 18, 18];

function RemoveGame(props: CorrectionProps): JSX.Element {
  const { connection, confirm, onClose } = props;
  const remove = (game: BookGame): void =>
    confirm({
      question: t("house.game.question"),
      subject: `${resultOf(game)} · ${dateAndTime(game.ended)}`,
      warning: t("house.game.warning"),
      answer: t("house.remove"),
      done: t("house.game.done"),
      send: () => connection.request("remove_game", { game: game.game }),
    });
  return (
    <Sheet title="house.game" onClose={onClose}>
      <Games {...props} title={t("house.game.choose")} count={GAMES} onChoose={remove} />
    </Sheet>
  );
}

function StrikeCue(props: CorrectionProps): JSX.Element {
  const [game, choose] = useState<BookGame | null>(null);
  return (
    <>
      <Sheet title="house.cue" onClose={props.onClose}>
        <Games {...props} title={t("house.cue.chooseGame")} count={GAMES} onChoose={choose} />
      </Sheet>
      {game && (
        <Sheet title="house.cue" onClose={() => choose(null)}>
          <Cues {...props} game={game.game} />
        </Sheet>
      )}
    </>
  );
}

/** A game's cues that still have their words. */
function Cues({ game, ...props }: CorrectionProps & { game: string }): JSX.Element {
  const { connection, view, confirm } = props;
  const { latest, excuse } = useAnswer(props, "book_game", { game });
  const [turned, turnTo] = useState(0);
  const { recap = [], players = [], others = [] } = latest?.answer.game ?? {};
  const written: { round: number; cue: number; text: string; giver?: Person }[] = [];
  recap.forEach(({ cues, giver: id }, round) => {
    const giver = [...players, ...others].find((player) => player.id === id);
    cues.forEach(({ text }, index) => {
      if (text) written.push({ round, cue: index + 1, text, giver });
    });
  });
  const pages = Math.ceil(written.length / CUES);
  const page = Math.max(0, Math.min(turned, pages - 1));
  const strike = (round: number, cue: number, text: string): void =>
    confirm({
      question: t("house.cue.question", { text }),
      warning: t("house.cue.warning"),
      answer: t("house.cue.answer"),
      done: t("house.cue.done"),
      send: () => connection.request("strike_cue", { game, round, cue }),
    });
  const title = t(view.options.family_filter ? "house.cue.choose.filtered" : "house.cue.choose");
  return (
    <Part title={title} kind="written-cues">
      {excuse}
      {latest && !pages ? (
        <Blank>{t("house.cue.none")}</Blank>
      ) : (
        <ol class="leaf written-cues">
          {written.slice(page * CUES, (page + 1) * CUES).map(({ round, cue, text, giver }) => (
            <li key={`${round} ${cue}`}>
              <button type="button" class="row" onClick={() => strike(round, cue, text)}>
                {giver && <PersonPawn person={giver} />}
                <Entry title={<bdi>{text}</bdi>}>{giver && <bdi>{shownName(giver)}</bdi>}</Entry>
              </button>
            </li>
          ))}
        </ol>
      )}
      <Pager page={page} pages={pages} turnTo={turnTo} />
    </Part>
  );
}

function RemovePlayer(props: CorrectionProps): JSX.Element {
  const { connection, confirm, onClose } = props;
  const remove = (person: Person): void =>
    confirm({
      question: t("house.player.question", { name: shownName(person) }),
      warning: t("house.player.warning", { someone: t("house.someone") }),
      answer: t("house.remove"),
      done: t("house.player.done", { name: shownName(person) }),
      send: () => connection.request("remove_player", { person: person.id }),
    });
  return (
    <Sheet title="house.player" onClose={onClose}>
      <Players {...props} title={t("house.player.choose")} count={PLAYERS} onChoose={remove} />
    </Sheet>
  );
}

function MergePlayers(props: CorrectionProps): JSX.Element {
  const { connection, confirm, onClose } = props;
  const [double, choose] = useState<Person | null>(null);
  const merge = (person: Person, into: Person): void => {
    const names = { name: shownName(person), other: shownName(into) };
    confirm({
      question: t("house.merge.question", names),
      warning: t("house.merge.warning", names),
      answer: t("house.merge.answer"),
      done: t("house.merge.done", names),
      send: () =>
        connection.request("merge_players", { person: person.id ?? "", into: into.id ?? "" }),
      onDone: () => choose(null),
    });
  };
  return (
    <>
      <Sheet title="house.merge" onClose={onClose}>
        <Players {...props} title={t("house.merge.choose")} count={PLAYERS} onChoose={choose} />
      </Sheet>
      {double && (
        <Sheet title="house.merge" onClose={() => choose(null)}>
          <Players
            {...props}
            title={t("house.merge.chooseOther", { name: shownName(double) })}
            count={PLAYERS}
            except={double}
            onChoose={(into) => merge(double, into)}
          />
        </Sheet>
      )}
    </>
  );
}
