/** The cue book. It only shows a house; what changes one is in ThisHouse.tsx. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../controls/Sheet";
import { Fit } from "../pieces/Fit";
import { t } from "../strings/i18n";
import { BestMoments } from "./BestMoments";
import { CueBoard } from "./CueBoard";
import { GamesAndPlayers } from "./GamesAndPlayers";
import { PastPoster } from "./PastPoster";
import { gamesInBook, type HouseProps, seesOnlyTonight } from "./powers";

const CHAPTERS = ["board", "moments", "history"] as const;

export function Book({ onClose, ...props }: HouseProps & { onClose: () => void }): JSX.Element {
  const { view, house } = props;
  const [chosen, choose] = useState<(typeof CHAPTERS)[number]>("board");
  const [poster, showPoster] = useState<string | null>(null);
  // An empty book is only its blank board.
  const hasGames = gamesInBook(view) > 0;
  const open = hasGames ? chosen : "board";
  const isPartOfBook = seesOnlyTonight(view) && house.games > house.games_tonight;
  const isApart = view.options.presenter;
  const hint = t(
    isPartOfBook
      ? "book.tonight.hint"
      : isApart && open === "board"
        ? "book.presented.hint"
        : `book.${open}.hint`,
  );
  const title = isApart ? "book.presented" : seesOnlyTonight(view) ? "book.tonight" : "book";
  // The sheets stand side by side and not one inside another, so that each keeps its own focus.
  return (
    <>
      <div class="book">
        <Sheet title={title} onClose={onClose}>
          <div class="contents">
            {hasGames && (
              <nav class="chapters">
                {CHAPTERS.map((each) => (
                  <button
                    key={each}
                    type="button"
                    aria-pressed={each === open}
                    data-autofocus={each === open || undefined}
                    onClick={() => choose(each)}
                  >
                    {t(`book.${each}`)}
                  </button>
                ))}
              </nav>
            )}
            <Fit class="chapter-hint">
              {house.name && <b>{t("house.named", { name: house.name })} · </b>}
              {house.trouble ? t(`house.trouble.${house.trouble}`) : hint}
            </Fit>
          </div>
          <div class={`chapter ${open}-chapter`} key={open}>
            {open === "board" && <CueBoard {...props} />}
            {open === "moments" && <BestMoments {...props} />}
            {open === "history" && <GamesAndPlayers {...props} showPoster={showPoster} />}
          </div>
        </Sheet>
      </div>
      {poster && (
        <div class="past-poster">
          <PastPoster {...props} game={poster} onClose={() => showPoster(null)} />
        </div>
      )}
    </>
  );
}
