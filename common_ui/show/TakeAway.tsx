/** A sheet's body with what can be saved of a finished game: its poster and, for a host, its results. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Problem } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import { explain, type Failure } from "../hub/failure";
import type { Board } from "../protocol";
import { t } from "../strings/i18n";
import { hasResult, isHost } from "../view/view";
import { fileName, type Separator, saveResults, separatorFor } from "./resultsFile";
import { usePoster } from "./usePoster";
import "./TakeAway.css";

interface Props extends RoomProps {
  board: Board;
  day?: Date;
  headline?: string;
  /** Leaves out the picture, for a screen that must show no colour. */
  plain?: boolean;
}

export function TakeAway({
  connection,
  view,
  board,
  plain,
  ...occasion
}: Props): JSX.Element | null {
  // A rematch must not take the poster from somebody who is about to save it.
  const latest = useRef(view);
  if (hasResult(view)) latest.current = view;
  const ended = hasResult(latest.current) ? latest.current : null;
  const [day] = useState(occasion.day ?? new Date(view.since));
  const address = usePoster(ended, board, { day, headline: occasion.headline });
  if (!ended) return null;
  const present = connection.view ?? view;
  const hasResults = isHost(present) && present.phase === "over" && present.game === ended.game;
  return (
    <div class="take-away">
      <div class="to-save stack">
        <a
          class="button main"
          href={address ?? undefined}
          download={fileName(day, "png")}
          tabIndex={0}
          data-autofocus
        >
          {t(address ? "takeAway.poster" : "takeAway.drawing")}
        </a>
        {hasResults && <Results connection={connection} view={ended} name={fileName(day, "csv")} />}
      </div>
      {!plain && (
        <div class="preview">{address && <img src={address} alt={t("recap.title")} />}</div>
      )}
    </div>
  );
}

function Results({ connection, view, name }: RoomProps & { name: string }): JSX.Element {
  const [outcome, setOutcome] = useState<Failure | "saved" | null>(null);
  const [wasSaved, setWasSaved] = useState(false);
  const usual = separatorFor(navigator.language);
  const save = async (separator: Separator): Promise<void> => {
    const failure = await saveResults(connection, view, separator, name);
    setOutcome(failure ?? "saved");
    if (!failure) setWasSaved(true);
  };
  return (
    <>
      <Button onClick={() => save(usual)}>{t("takeAway.results")}</Button>
      {!outcome && <small>{t("takeAway.results.hint")}</small>}
      {outcome === "saved" && <small role="status">{t("takeAway.saved", { file: name })}</small>}
      {outcome && outcome !== "saved" && <Problem>{explain(outcome)}</Problem>}
      {wasSaved && (
        <Button kind="quiet" onClick={() => save(usual === "," ? ";" : ",")}>
          {t(usual === "," ? "takeAway.semicolons" : "takeAway.commas")}
        </Button>
      )}
    </>
  );
}
