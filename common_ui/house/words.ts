/** The house's names, figures and dates, in the screen's language. */

import { modeOf } from "../modes";
import type { BookGame, HouseView, Person } from "../protocol";
import { ratingTitle } from "../show/awards";
import { locale, t } from "../strings/i18n";

/** A name is empty if it was removed, or if the family filter hides it. */
export const shownName = ({ name }: Person): string => name || t("house.someone");

export const asShown = <P extends Person>(person: P): P =>
  person.name ? person : { ...person, name: shownName(person), initial: "?" };

export function resultOf(game: BookGame): string {
  const { ended_early, rating, winner } = game;
  if (ended_early) return t("book.games.stopped");
  if (rating) return ratingTitle(rating);
  const winners = modeOf(game).book.winners(game);
  if (winners.length > 1) return t("book.games.shared", { count: winners.length });
  const name = winner ? shownName(winner) : winners[0]?.name;
  return name ? t("book.games.won", { name }) : t("book.games.noWinner");
}

export const figure = (number: number): string => number.toLocaleString(locale());

export const gamesCount = (count: number): string =>
  t("book.games.count", { count, figure: figure(count) });

export const dateAndTime = (time: number): string =>
  new Date(time).toLocaleString(locale(), {
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

/** What a lobby must say even of an empty house: its name, and that games are not being kept. */
export function houseNotes(house: HouseView | null): string[] {
  const notes = [
    house?.name && t("house.named", { name: house.name }),
    house?.trouble && t(`house.trouble.${house.trouble}`),
  ];
  return notes.filter((note): note is string => !!note);
}
