/** What a lobby shows of its house: the champion, tonight's wins and the record to beat. */

import type { ComponentChildren, JSX } from "preact";
import { Fit } from "../pieces/Fit";
import type { HouseView, Person } from "../protocol";
import { mean, ratingTitle } from "../show/awards";
import { t } from "../strings/i18n";
import type { View } from "../view/view";
import { PersonPawn } from "./Person";
import { gamesInBook, seesOnlyTonight } from "./powers";
import { gamesCount, shownName } from "./words";
import "./Honours.css";

const MOST_WINNERS = 3;

interface HonoursProps {
  view: View;
  onOpenBook: () => void;
}

export function hasHonours(view: View): boolean {
  const { champion, record, tonight } = view.house ?? {};
  return !!(champion || record || tonight?.length || gamesInBook(view));
}

export function Honours({ view, onOpenBook }: HonoursProps): JSX.Element | null {
  const { house } = view;
  if (!house || !hasHonours(view)) return null;
  const { champion, record } = house;
  const games = gamesInBook(view);
  return (
    <section class="honours" aria-label={t("house.honours")}>
      {champion && (
        <Honour
          kind="champion"
          title={t("house.champion", { count: champion.streak })}
          picture={<PersonPawn person={presentLook(view, champion)} crowned />}
        >
          <bdi>{shownName(champion.person)}</bdi>
        </Honour>
      )}
      {house.tonight.length > 0 && <Tonight view={view} house={house} />}
      {record && (
        <Honour kind="record" title={t("house.record")}>
          {t("house.perRound", { mean: mean(record.rating.points, record.rating.rounds) })}{" "}
          <small>{ratingTitle(record.rating)}</small>
        </Honour>
      )}
      {games > 0 && (
        <button type="button" class="open-book" onClick={onOpenBook}>
          <Fit>
            {t("book")}{" "}
            <small>
              {seesOnlyTonight(view)
                ? t("book.tonight.count", { count: games })
                : gamesCount(games)}
            </small>
          </Fit>
        </button>
      )}
    </section>
  );
}

/** A winner who is here may have chosen another pawn since. */
function presentLook(view: View, winner: { person: Person; player: string | null }): Person {
  return view.players.find(({ id }) => id === winner.player) ?? winner.person;
}

function Tonight({ view, house }: { view: View; house: HouseView }): JSX.Element {
  const more = house.tonight.length - MOST_WINNERS;
  return (
    <Honour kind="tonight" title={t("house.tonight")}>
      {house.tonight.slice(0, MOST_WINNERS).map((winner, place) => (
        <span key={place} class="victor">
          <PersonPawn person={presentLook(view, winner)} /> <bdi>{shownName(winner.person)}</bdi>{" "}
          <b>{winner.wins}</b>
        </span>
      ))}
      {more > 0 && <small>{t("house.tonight.more")}</small>}
    </Honour>
  );
}

interface HonourProps {
  kind: string;
  title: string;
  picture?: JSX.Element;
  children: ComponentChildren;
}

function Honour({ kind, title, picture, children }: HonourProps): JSX.Element {
  return (
    <div class={`honour ${kind} row`}>
      {picture}
      <div class="grow">
        <Fit class="honour-title">{title}</Fit>
        <Fit class="honour-holder">{children}</Fit>
      </div>
    </div>
  );
}
