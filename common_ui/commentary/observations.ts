/** Picks what is said of people's choices at a reveal, so that no kind of remark wears thin. */

import { modeOf } from "../modes";
import type { Board } from "../protocol";
import { t, variationsOf } from "../strings/i18n";
import { nameOf, namesOf, type RoomView } from "../view/view";
import {
  type Choices,
  type Finder,
  type Finding,
  type Observations,
  OF_THE_PAWNS,
  OF_THE_RESULT,
} from "./choices";
import { quoted, regionName, say } from "./words";

type Kind = keyof typeof OF_THE_PAWNS | keyof typeof OF_THE_RESULT;
type Finders = Partial<Record<Kind, Finder>>;

export const NO_OBSERVATIONS: Observations = { ofThePawns: "", ofTheResult: "" };
/** This stands for the player of a pawn that the whole table placed. */
const TABLE = "table";
/** These lists are short, and a game uses about this many lines of each. */
const REMATCH_STRIDE = 2;
/** These would only tease the wild miss's player for the same pawn again. */
const LIKE_A_WILD_MISS: Kind[] = ["fled", "stubborn", "darker", "lighter"];

/** `earlier` are the game's earlier reveals, as far as this screen has seen them. */
export function observe(view: RoomView, board: Board, earlier: RoomView[]): Observations {
  if (!view.target || !modeOf(view).commentary.observesChoices) return NO_OBSERVATIONS;
  const reveals = [...earlier.filter(({ target }) => target), view];
  return {
    ofThePawns: latestLine(OF_THE_PAWNS, reveals, board),
    ofTheResult: latestLine(OF_THE_RESULT, reveals, board),
  };
}

/** Each reveal gets the kind that has been used least, and none is used once its lines run out. */
function latestLine(finders: Finders, reveals: RoomView[], board: Board): string {
  const rounds = reveals.map(roundOf);
  const used: Kind[] = [];
  const uses = (kind: Kind): number => used.filter((each) => each === kind).length;
  let line = "";
  for (const [index, view] of reveals.entries()) {
    const choices = { board, ...roundOf(view), earlier: rounds.slice(0, index) };
    const found = (Object.keys(finders) as Kind[])
      .filter((kind) => uses(kind) < variationsOf(`voice.choice.${kind}`))
      .map((kind) => ({ kind, finding: oneOf(view, kind, finders[kind]?.(choices) ?? []) }))
      .filter(({ finding }) => finding);
    const least = Math.min(...found.map(({ kind }) => uses(kind)));
    const best = found.find(({ kind }) => uses(kind) === least);
    line = best?.finding ? worded(view, best.kind, best.finding, least) : "";
    if (best) used.push(best.kind);
  }
  return line;
}

const playerOf = (view: RoomView, player: string): string =>
  modeOf(view).commentary.sharesPawns(view) ? TABLE : player;

const roundOf = (view: RoomView): Pick<Choices, "target" | "pawns"> => ({
  target: view.target ?? "",
  pawns: view.pawns.map((pawn) => ({ ...pawn, player: playerOf(view, pawn.player) })),
});

/** Where there are several findings, the round picks one, so that the same guest is not always it. */
function oneOf(view: RoomView, kind: Kind, findings: Finding[]): Finding | undefined {
  const { wild_miss: miss, giver } = view;
  const teased = miss && LIKE_A_WILD_MISS.includes(kind) ? playerOf(view, miss.player) : "";
  // A round that has no giver has no cue of a guest's to speak of.
  const fit = findings.filter(({ players, cue }) => !players?.includes(teased) && (giver || !cue));
  return fit[view.round % fit.length];
}

function worded(view: RoomView, kind: Kind, finding: Finding, take: number): string {
  const { players = [], cue = 0, colour = "", rival = "", count } = finding;
  const names = players[0] === TABLE ? t("voice.guessers") : namesOf(view, players);
  const blanks = {
    name: names,
    names,
    other: nameOf(view, view.giver),
    cue: quoted(view.cues[cue - 1]?.text) || t("voice.thatCue"),
    colour: regionName(colour),
    rival: regionName(rival),
    count,
  };
  return say(view, `voice.choice.${kind}`, blanks, take, REMATCH_STRIDE);
}
