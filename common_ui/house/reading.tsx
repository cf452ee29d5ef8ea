/** Asks the hub for a part of the cue book, and goes on asking until it comes. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Connection, OFFLINE } from "../hub/connection";
import { explain, type Failure } from "../hub/failure";
import type { Requests } from "../protocol";
import { t } from "../strings/i18n";
import { gamesInBook, type HouseProps } from "./powers";

export type BookEvent = Extract<keyof Requests, `book_${string}`>;
type Question<E extends BookEvent> = Requests[E][0];
export type Answer<E extends BookEvent> = Requests[E][1];

/** Why there is no answer yet. */
type Delay = Failure | "slow";

const SLOW_MS = 700;
const ASK_AGAIN_MS = 2000;

interface Reader<E extends BookEvent> {
  onAnswer: (answer: Answer<E>) => void;
  onDelay: (delay: Delay) => void;
}

/** Returns a function that gives up, after which the reader hears nothing more. */
export function read<E extends BookEvent>(
  connection: Pick<Connection, "request">,
  event: E,
  question: Question<E>,
  { onAnswer, onDelay }: Reader<E>,
): () => void {
  let wanted = true;
  let timer = setTimeout(() => onDelay("slow"), SLOW_MS);
  const ask = async (): Promise<void> => {
    const reply = await connection.request(event, question);
    if (!wanted) return;
    clearTimeout(timer);
    if (reply.ok) return onAnswer(reply);
    onDelay(reply.error);
    if (reply.error.code !== "no_such_game") timer = setTimeout(ask, ASK_AGAIN_MS);
  };
  void ask();
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

interface Reading<E extends BookEvent> {
  /** The latest answer, with its question. It stays until the next, so that no page goes blank. */
  latest: { question: Question<E>; answer: Answer<E> } | null;
  /** Says why the wanted answer has not come, if it is late. */
  excuse: JSX.Element | null;
}

/** Reads a part of the cue book, and reads it again whenever what this screen may see changes. */
export function useAnswer<E extends BookEvent>(
  { connection, view, house }: HouseProps,
  event: E,
  question: Question<E>,
): Reading<E> {
  const [latest, setLatest] = useState<Reading<E>["latest"]>(null);
  const [delay, onDelay] = useState<Delay | null>(null);
  const contents = [house.edition, house.name, gamesInBook(view), view.options.family_filter];
  useEffect(() => {
    const onAnswer = (answer: Answer<E>): void => {
      setLatest({ question, answer });
      onDelay(null);
    };
    return read(connection, event, question, { onAnswer, onDelay });
  }, [connection, event, JSON.stringify(question), ...contents]);
  const excuse = delay && (
    <p class="problem excuse" role="status">
      {inWords(delay)}
    </p>
  );
  return { latest, excuse };
}

function inWords(delay: Delay): string {
  if (delay === "slow") return t("book.slow");
  return delay.code === OFFLINE ? t("book.offline") : explain(delay);
}
