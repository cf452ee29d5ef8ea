/** What can be noticed in the colours that people chose. `observations.ts` picks what is said. */

import { luminanceOf } from "../board/colours";
import { stepsBetween } from "../board/geometry";
import type { Board, PawnView } from "../protocol";
import { couldBeCalled, plainColourOf } from "../view/pawns";

/** A revealed round. Pawns that the table placed together have one and the same `player`. */
export interface Choices {
  board: Board;
  target: string;
  pawns: PawnView[];
  /** The game's earlier rounds. */
  earlier: Pick<Choices, "target" | "pawns">[];
}

/** What fills a line's blanks. `cue` counts from one, and the colours are the board's regions. */
export interface Finding {
  players?: string[];
  cue?: number;
  colour?: string;
  rival?: string;
  count?: number;
}

/** A line for before the colour is shown, and one for after. Either may be empty. */
export interface Observations {
  ofThePawns: string;
  ofTheResult: string;
}

export type Finder = (choices: Choices) => Finding[];

/** A pawn that is this many cells from the target is far off, and one that moved so far has fled. */
const FAR = 5;
const FLIGHT = 8;
/** Each side of a split has at least this share of the pawns, and a stampede has that. */
const SIDE_SHARE = 0.3;
const HERD_SHARE = 0.6;
/** In a bigger room, some two are bound to land together. */
const MOST_AT_A_TABLE = 12;
const LEAST_PILE = 5;
const LEAST_HABIT = 3;
/** A shade is plainly lighter than another if it gives out this many times as much light. */
const PLAINLY_LIGHTER = 1.5;

function grouped(pawns: PawnView[], keyOf: (pawn: PawnView) => string): [string, PawnView[]][] {
  const groups = new Map<string, PawnView[]>();
  for (const pawn of pawns) groups.set(keyOf(pawn), [...(groups.get(keyOf(pawn)) ?? []), pawn]);
  groups.delete("");
  return [...groups].sort((a, b) => b[1].length - a[1].length || a[0].localeCompare(b[0]));
}

/** The pawns on each plain colour, the most first. */
const byColour = (board: Board, pawns: PawnView[]): [string, PawnView[]][] =>
  grouped(pawns, ({ cell }) => plainColourOf(board, cell));

const answersTo = (cue: number, pawns: PawnView[]): PawnView[] =>
  pawns.filter((pawn) => pawn.cue === cue);

/** Looks at the answers to each cue by themselves. */
const forEachCue =
  (find: (answers: PawnView[], choices: Choices) => Finding | false | undefined): Finder =>
  (choices) =>
    [1, 2]
      .map((cue) => ({ cue, found: find(answersTo(cue, choices.pawns), choices) }))
      .filter(({ found }) => found)
      .map(({ cue, found }) => ({ cue, ...found }));

/** Each player's first pawn and second. Whoever owned up to not knowing a cue is not teased. */
function journeys(pawns: PawnView[]): [PawnView, PawnView][] {
  return grouped(pawns, ({ player, unsure }) => (unsure ? "" : player))
    .map(([, own]) => own.sort((a, b) => a.cue - b.cue))
    .filter((own): own is [PawnView, PawnView] => own.length === 2);
}

const forEachJourney =
  (holds: (first: PawnView, second: PawnView, choices: Choices) => boolean): Finder =>
  (choices) =>
    journeys(choices.pawns)
      .filter(([first, second]) => holds(first, second, choices))
      .map(([first, second]) => ({
        players: [first.player],
        cue: 2,
        colour: plainColourOf(choices.board, first.cell),
        rival: plainColourOf(choices.board, second.cell),
      }));

const isFar = ({ cell }: PawnView, { target }: Pick<Choices, "target">): boolean =>
  stepsBetween(cell, target) >= FAR;

/** How many of the pawns nobody would call by that colour's name. */
const countUnlike = (board: Board, pawns: PawnView[], colour: string): number =>
  pawns.filter(({ cell }) => !couldBeCalled(board, cell, colour)).length;

/** Most answered the first cue with one colour, and the second with another. */
const stampede: Finder = ({ board, pawns }) => {
  const [before, after] = [answersTo(1, pawns), answersTo(2, pawns)];
  const [[colour, left] = ["", []]] = byColour(board, before);
  const [[rival, arrived] = ["", []]] = byColour(board, after);
  const herd = Math.max(3, HERD_SHARE * Math.max(before.length, after.length));
  const moved = Math.min(countUnlike(board, left, rival), countUnlike(board, arrived, colour));
  return moved >= herd ? [{ cue: 2, colour, rival }] : [];
};

const split = forEachCue((answers, { board }) => {
  const [[colour, some] = ["", []], [rival, others] = ["", []]] = byColour(board, answers);
  const smaller = Math.min(countUnlike(board, some, rival), countUnlike(board, others, colour));
  return smaller >= Math.max(2, SIDE_SHARE * answers.length) && { colour, rival };
});

/** No two answers have the same colour. */
const scattered = forEachCue((answers, { board }) => {
  const colours = byColour(board, answers);
  const isDistinct = colours.every(
    ([colour]) => countUnlike(board, answers, colour) === answers.length - 1,
  );
  return answers.length >= 3 && colours.length === answers.length && isDistinct && {};
});

/** All but one agree on a colour. Its lines name no cue, so they suit a round that has none. */
const loner = forEachCue((answers, { board }) => {
  const [[colour, agreed] = ["", []]] = byColour(board, answers);
  const odd = answers.find(({ cell }) => !couldBeCalled(board, cell, colour));
  const isAlone = agreed.length >= 3 && agreed.length === answers.length - 1;
  return isAlone && odd && !odd.unsure && { players: [odd.player], colour, cue: undefined };
});

/** Two players stood side by side after both cues. */
const shadows: Finder = ({ pawns }) => {
  const all = journeys(pawns);
  if (all.length < 3 || all.length > MOST_AT_A_TABLE) return [];
  const touch = (a: PawnView, b: PawnView): boolean => stepsBetween(a.cell, b.cell) <= 1;
  const pairs = all.map(([first, second], index) =>
    all
      .slice(index + 1)
      .filter((other) => touch(first, other[0]) && touch(second, other[1]))
      .map(([other]) => ({ players: [first.player, other.player] })),
  );
  return ([] as Finding[]).concat(...pairs);
};

const pile = forEachCue((answers) => {
  const [[, most] = ["", []]] = grouped(answers, ({ cell }) => cell);
  return most.length >= LEAST_PILE && { count: most.length };
});

/** One player scored, and all the others agreed on a colour that it was not. */
const dissenter = forEachCue((answers, { board, target }) => {
  const [scorer, another] = answers.filter(({ points }) => points);
  const [[colour, agreed] = ["", []]] = byColour(board, answers);
  if (!scorer || another || agreed.length < Math.max(2, answers.length - 1)) return false;
  const isApart = [target, scorer.cell].every((cell) => !couldBeCalled(board, cell, colour));
  return isApart && { players: [scorer.player], colour };
});

/** Two players, and no others, made the same mistake. */
const accomplices = forEachCue((answers, choices) => {
  const { board, target } = choices;
  const found = byColour(board, answers).find(
    ([colour, two]) =>
      two.length === 2 &&
      two.every((pawn) => isFar(pawn, choices) && !pawn.unsure) &&
      countUnlike(board, answers, colour) === answers.length - 2 &&
      !couldBeCalled(board, target, colour),
  );
  const players = found?.[1].map(({ player }) => player);
  return found && answers.length > 2 && { players, colour: found[0] };
});

/** A player has chosen one colour in several rounds: wrongly in this one, and in another before. */
const habit: Finder = (choices) => {
  const { board, earlier } = choices;
  const isHabit = (player: string, colour: string): boolean => {
    const rounds = earlier.filter(({ pawns }) =>
      pawns.some((pawn) => pawn.player === player && plainColourOf(board, pawn.cell) === colour),
    );
    const isWrong = ({ target }: { target: string }) => !couldBeCalled(board, target, colour);
    return rounds.length + 1 >= LEAST_HABIT && isWrong(choices) && rounds.some(isWrong);
  };
  return choices.pawns
    .filter((pawn) => isFar(pawn, choices) && !pawn.unsure)
    .map(({ player, cell }) => ({ players: [player], colour: plainColourOf(board, cell) }))
    .filter(({ players: [player = ""], colour }) => colour && isHabit(player, colour));
};

const cameHome = forEachJourney((first, second, round) => isFar(first, round) && !!second.points);

const walkedAway = forEachJourney((first, second, round) => !!first.points && isFar(second, round));

const fled = forEachJourney((first, second, { board }) => {
  const [from, to] = [plainColourOf(board, first.cell), plainColourOf(board, second.cell)];
  const isFlight = stepsBetween(first.cell, second.cell) >= FLIGHT;
  return isFlight && !first.points && !second.points && !!from && !!to && from !== to;
});

const stubborn = forEachJourney(
  (first, second, round) =>
    stepsBetween(first.cell, second.cell) <= 1 && isFar(first, round) && isFar(second, round),
);

/** A pawn has the target's colour, in a shade that is plainly lighter (1) or darker (-1). */
const shade =
  (sign: 1 | -1): Finder =>
  ({ board, target, pawns }) => {
    const light = (cell: string): number => luminanceOf(board.cells[cell] ?? "");
    const colour = plainColourOf(board, target);
    return pawns
      .filter(
        ({ cell, points, unsure }) => !points && !unsure && stepsBetween(cell, target) < FLIGHT,
      )
      .filter(({ cell }) => colour && plainColourOf(board, cell) === colour)
      .filter(({ cell }) => (light(cell) / light(target)) ** sign >= PLAINLY_LIGHTER)
      .map(({ player, cue }) => ({ players: [player], cue }));
  };

/** These do not look at the target, so they can be said before it is shown. The best are first. */
export const OF_THE_PAWNS = { stampede, split, scattered, loner, pile, shadows };

export const OF_THE_RESULT = {
  dissenter,
  habit,
  accomplices,
  walkedAway,
  cameHome,
  stubborn,
  fled,
  darker: shade(-1),
  lighter: shade(1),
};
