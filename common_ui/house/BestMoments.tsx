/** The chapter of best moments: the best cues, the wildest misses, and who reads whom best. */

import type { JSX } from "preact";
import { filledWith } from "../board/colours";
import { modeOf } from "../modes";
import type { Contestant } from "../modes/classic/book";
import { Fit } from "../pieces/Fit";
import type { Person } from "../protocol";
import { mean } from "../show/awards";
import { ReactionIcon } from "../show/Reactions";
import { t } from "../strings/i18n";
import { Paged, Part } from "./Paged";
import { Entry, PersonPawn } from "./Person";
import type { HouseProps } from "./powers";
import { useAnswer } from "./reading";
import { figure, shownName } from "./words";

export function BestMoments(props: HouseProps): JSX.Element {
  return (
    <>
      <BestCues {...props} />
      <Misses {...props} />
      <MindReaders {...props} />
    </>
  );
}

function BestCues(props: HouseProps): JSX.Element {
  return (
    <Paged
      {...props}
      event="book_cues"
      title={t("book.cues")}
      count={props.onTv ? 4 : 3}
      class="best-cues"
      empty={t("book.cues.empty")}
    >
      {({ giver, cues: [first, second], cell, colour, hearts, points }, place) => (
        <li key={place} style={filledWith(colour)}>
          <div class="row top-line">
            <Fit class="grow">#{place}</Fit>
            {hearts > 0 && (
              <span class="tally-pill" role="img" aria-label={t("book.hearts", { count: hearts })}>
                <ReactionIcon kind="love" /> {hearts}
              </span>
            )}
            <span class="tally-pill">{t("points", { count: points })}</span>
          </div>
          <Fit class="best-cue">
            <bdi>{first}</bdi> {second && <bdi class="second">{second}</bdi>}
          </Fit>
          <div class="row byline">
            <PersonPawn person={giver} />
            <Fit class="grow">
              <bdi>{shownName(giver)}</bdi>
            </Fit>
            <span>{cell}</span>
          </div>
        </li>
      )}
    </Paged>
  );
}

function Misses(props: HouseProps): JSX.Element {
  return (
    <Paged
      {...props}
      event="book_misses"
      title={t("book.misses")}
      count={2}
      class="misses"
      empty={t("book.misses.empty")}
    >
      {(miss, place) => (
        <li key={place}>
          <Side person={miss.giver} colour={miss.target_colour} />
          <Side
            person={miss.person}
            playedFor={modeOf(miss).book.guesser(miss)}
            colour={miss.colour}
          />
          <Fit class="miss-cue">
            <bdi>{miss.cues.map((text) => t("quoted", { text })).join(" ")}</bdi>
          </Fit>
          <span class="apart">
            <span class="tally-pill">{t("book.misses.away", { count: miss.away })}</span>
          </span>
        </li>
      )}
    </Paged>
  );
}

interface SideProps {
  person: Person;
  /** Those for whom the person played, who are shown instead. */
  playedFor?: Contestant | null;
  colour: string;
}

function Side({ person, playedFor, colour }: SideProps): JSX.Element {
  return (
    <div class="side" style={filledWith(colour)}>
      {playedFor ? (
        <span class="person-pawn">{playedFor.figure}</span>
      ) : (
        <PersonPawn person={person} />
      )}
      <Fit>{t("miss.to", { name: playedFor?.name ?? shownName(person) })}</Fit>
    </div>
  );
}

/** The hub sends only a few pairs, and none until one of them has made enough guesses. */
function MindReaders(props: HouseProps): JSX.Element | null {
  const pairs = useAnswer(props, "book_pairs", {}).latest?.answer.items;
  if (!pairs?.length) return null;
  return (
    <Part title={t("book.pairs")} kind="readers">
      <ol class="leaf readers">
        {pairs.map(({ reader, giver, pawns, points }, place) => (
          <li key={place} class="row">
            <PersonPawn person={reader} />
            <Entry
              title={t("book.pairs.reads", { name: shownName(reader), other: shownName(giver) })}
            >
              {t("book.pairs.mean", { mean: mean(points, pawns), figure: figure(pawns) })}
            </Entry>
            <PersonPawn person={giver} />
          </li>
        ))}
      </ol>
    </Part>
  );
}
