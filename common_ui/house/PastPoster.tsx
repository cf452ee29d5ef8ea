/** A past game's poster, drawn again from what the house kept of it. */

import type { JSX } from "preact";
import { useBoard } from "../board/colours";
import { Sheet } from "../controls/Sheet";
import type { PastGame } from "../protocol";
import { playedRounds, posterCues } from "../show/awards";
import { usePoster } from "../show/usePoster";
import { t } from "../strings/i18n";
import { hasResult, type View } from "../view/view";
import { waitingLine } from "../view/wording";
import type { HouseProps } from "./powers";
import { useAnswer } from "./reading";
import { asShown, dateAndTime } from "./words";

export function PastPoster(props: HouseProps & { game: string; onClose: () => void }): JSX.Element {
  const { view, onTv, game, onClose } = props;
  const { latest, excuse } = useAnswer(props, "book_game", { game });
  const past = latest?.answer.game;
  const address = usePastPoster(props, past);
  return (
    <Sheet title="book.poster" onClose={onClose}>
      {excuse}
      {past && address && (
        <>
          <img class="poster" src={address} alt={inWords(asItEnded(view, past), past)} />
          <div class="buttons">
            <a class={onTv ? "button" : "button main"} href={address} download="huecue.png">
              {t("book.poster.download")}
            </a>
          </div>
        </>
      )}
    </Sheet>
  );
}

/** A poster is drawn from a view, so the past game is laid over the present one. */
function asItEnded(view: View, past: PastGame): View {
  const people = { players: past.players.map(asShown), others: past.others.map(asShown) };
  return { ...view, ...past, ...people, game: view.game, phase: "over", needed: 0, paused: false };
}

/** An ending with no winner says that no round was scored, but every kept game has such a round. */
function headlineOf(ended: View, past: PastGame): string {
  if (past.ended_early) return t("book.poster.stopped");
  return hasResult(ended) ? waitingLine(ended) : t("book.games.noWinner");
}

function usePastPoster(props: HouseProps, past: PastGame | undefined): string | null {
  const ownBoard = useBoard(past?.board === props.board.id ? undefined : past?.board);
  const board = past?.board === props.board.id ? props.board : ownBoard;
  const ended = past && asItEnded(props.view, past);
  const occasion = ended && { day: new Date(past.ended), headline: headlineOf(ended, past) };
  return usePoster(ended ?? null, board ?? null, { ...occasion, wide: props.onTv });
}

function inWords(ended: View, past: PastGame): string {
  const cues = playedRounds(ended).map((round) => posterCues(ended, round).join(", "));
  return `${dateAndTime(past.ended)}. ${headlineOf(ended, past)} ${cues.join("; ")}`;
}
