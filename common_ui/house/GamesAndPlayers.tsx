/** The chapter of past games and their players. The owner's corrections use the same two lists. */

import type { JSX } from "preact";
import { modeOf } from "../modes";
import { Fit } from "../pieces/Fit";
import type { BookGame, Person } from "../protocol";
import { t } from "../strings/i18n";
import { type ListProps, Paged } from "./Paged";
import { Entry, PersonPawn } from "./Person";
import type { HouseProps } from "./powers";
import { dateAndTime, figure, gamesCount, resultOf, shownName } from "./words";

const MOST_PAWNS = 3;

export function GamesAndPlayers(
  props: HouseProps & { showPoster: (game: string) => void },
): JSX.Element {
  const { onTv, showPoster } = props;
  return (
    <>
      <Games
        {...props}
        title={t("book.games")}
        count={onTv ? 4 : 3}
        onChoose={({ game }) => showPoster(game)}
      />
      <Players {...props} title={t("book.players")} count={6} />
    </>
  );
}

/** The newest first. */
export function Games(props: ListProps & { onChoose: (game: BookGame) => void }): JSX.Element {
  return (
    <Paged {...props} event="book_games" class="past-games" empty={t("book.games.empty")}>
      {(game) => (
        <li key={game.game}>
          <button type="button" onClick={() => props.onChoose(game)}>
            <span class="palette">
              {game.colours.map((colour, round) => (
                <i key={round} style={{ backgroundColor: colour }} />
              ))}
              <Leaders game={game} />
              {game.game === props.house.record?.game && (
                <span class="tally-pill">{t("book.games.record")}</span>
              )}
            </span>
            <Fit class="entry-title">{resultOf(game)}</Fit>
            <Fit class="entry-note">
              <b>{t(`mode.${game.mode}`)}</b> · {t("book.players.count", { count: game.players })} ·{" "}
              {t("points", { count: game.score })}
            </Fit>
            <Fit class="entry-note">{dateAndTime(game.ended)}</Fit>
          </button>
        </li>
      )}
    </Paged>
  );
}

function Leaders({ game }: { game: BookGame }): JSX.Element {
  const winners = modeOf(game).book.winners(game);
  if (winners.length) {
    return (
      <span class="leaders winners">
        {winners.map(({ name, figure }) => (
          <span key={name} class="person-pawn">
            {figure}
          </span>
        ))}
      </span>
    );
  }
  return (
    <span class="leaders">
      {game.leaders.slice(0, MOST_PAWNS).map((person, place) => (
        <PersonPawn key={place} person={person} crowned={!place && !!game.winner} />
      ))}
    </span>
  );
}

interface PlayersProps extends ListProps {
  /** With this, each player is a button. */
  onChoose?: (person: Person) => void;
  /** Somebody who cannot be chosen. */
  except?: Person;
}

/** Those with the most wins first. */
export function Players(props: PlayersProps): JSX.Element {
  const { house, onChoose, except } = props;
  return (
    <Paged {...props} event="book_players" class="regulars" empty={t("book.players.empty")}>
      {({ person, games, wins }) => {
        const line = (
          <>
            <PersonPawn person={person} crowned={person.id === house.champion?.person.id} />
            <Entry title={<bdi>{shownName(person)}</bdi>}>
              {wins > 0 && <b>{t("book.wins", { count: wins, figure: figure(wins) })} · </b>}
              {gamesCount(games)}
            </Entry>
          </>
        );
        return (
          <li key={person.id}>
            {onChoose ? (
              <button
                type="button"
                class="row"
                disabled={person.id === except?.id}
                onClick={() => onChoose(person)}
              >
                {line}
              </button>
            ) : (
              <div class="row">{line}</div>
            )}
          </li>
        );
      }}
    </Paged>
  );
}
