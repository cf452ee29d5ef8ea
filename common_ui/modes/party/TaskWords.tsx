import type { JSX } from "preact";
import type { Wording } from "../../protocol";
import "./TaskWords.css";

interface Props {
  wording: Wording | null;
  /** The subject has a line to itself, in larger type. */
  stacked?: boolean;
}

/** A task or a question, with its subject in gold. */
export function TaskWords({ wording, stacked }: Props): JSX.Element | null {
  if (!wording) return null;
  const { text, subject } = wording;
  const at = text.lastIndexOf(subject);
  return (
    <span class={stacked ? "task-words stacked" : "task-words"}>
      {text.slice(0, at)}
      <b>{subject}</b>
      {text.slice(at + subject.length)}
    </span>
  );
}
