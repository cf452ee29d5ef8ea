/** A finished game's standings with their awards, each round's cues on its colour, and its poster. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { painted } from "../../common_ui/board/colours";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { Button } from "../../common_ui/controls/controls";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import type { Board } from "../../common_ui/protocol";
import { awardOf, awardReason, awardTitle } from "../../common_ui/show/awards";
import { posterImage } from "../../common_ui/show/poster";
import { ReactionIcon } from "../../common_ui/show/Reactions";
import { placeOf } from "../../common_ui/show/ranking";
import { t } from "../../common_ui/strings/i18n";
import {
  cueText,
  findPlayer,
  hasResult,
  isPlaying,
  meaningOf,
  nameOf,
  phonesAreTheTv,
  type View,
} from "../../common_ui/view/view";
import type { PhoneProps } from "../room/Screen";
import { lastGame } from "./lastGame";
import "./Recap.css";

/** Those whom the TV names, and the phone's own players. So a crowd is not told who came last. */
export function Standings({ view, own }: { view: View; own: string[] }): JSX.Element {
  const { mostLeaders } = modeOf(view);
  const shown = view.standings.filter(
    ({ player }, index) => index < mostLeaders || own.includes(player),
  );
  return (
    <ol class="standings" aria-label={t("scores")}>
      {shown.map(({ player: id, score }) => {
        const [player, award, place] = [findPlayer(view, id), awardOf(view, id), placeOf(view, id)];
        return (
          <li key={id} value={place} class={own.includes(id) ? "row own" : "row"}>
            {view.winner && <span class="soft number">{place}</span>}
            <PawnIcon player={player} />
            <span class="grow">
              <Name player={player} />
              {award && <small>{awardTitle(view, award)}</small>}
              {award && phonesAreTheTv(view) && (
                <small class="reason">{awardReason(view, award)}</small>
              )}
            </span>
            {view.winner && <b>{score}</b>}
          </li>
        );
      })}
    </ol>
  );
}

export function Rounds({ view, board }: { view: View; board: Board }): JSX.Element {
  return (
    <ol class="bands" aria-label={t("recap.title")}>
      {view.recap.map(
        ({ target, cues, giver, hearts }, round) =>
          target && (
            <li key={round} style={painted(board, target)}>
              {round === view.best_cue && <span class="best">{t("award.best_cue")}</span>}
              <Fit class="said">
                <bdi>{cues.map(cueText).join(" · ")}</bdi>
              </Fit>
              {cues.some(meaningOf) && (
                <Fit class="translated">
                  = <bdi>{cues.map((cue) => meaningOf(cue) ?? cueText(cue)).join(" · ")}</bdi>
                </Fit>
              )}
              <p>
                <bdi>{nameOf(view, giver)}</bdi> · {target}{" "}
                {hearts > 0 && (
                  <span role="img" aria-label={t("heart.count", { count: hearts })}>
                    <ReactionIcon kind="love" /> {hearts}
                  </span>
                )}
              </p>
            </li>
          ),
      )}
    </ol>
  );
}

/** The menu's way to the poster, once the ending with its own button has gone. */
export function SavePoster({ view, open }: PhoneProps): JSX.Element | null {
  if (hasResult(view) || !lastGame(view)) return null;
  return <Button onClick={() => open("picture")}>{t("recap.saveLast")}</Button>;
}

/**
 * The last game's poster. It is offered as a download, because plain http has no Web Share, and is drawn
 * once, when the sheet opens, so that a rematch does not change it.
 */
export function RecapPicture({ view, board }: PhoneProps): JSX.Element | null {
  const [address, setAddress] = useState<string | null>(null);
  const [openedInPlay] = useState(isPlaying(view));
  useEffect(() => {
    const ended = lastGame(view);
    if (!ended) return;
    const drawn = posterImage(ended, board, { day: new Date(ended.since) });
    void drawn.then(setAddress);
    return () => void drawn.then((made) => made && URL.revokeObjectURL(made));
  }, []);
  if (!address) return null;
  return (
    <>
      <a class="button main" href={address} download="huecue.png">
        {t("recap.download")}
      </a>
      <small>{t("recap.hold")}</small>
      <img class="picture" src={address} alt={t("recap.title")} />
      {isPlaying(view) && !openedInPlay && (
        <p class="problem pinned" role="alert">
          {t("recap.newGame")}
        </p>
      )}
    </>
  );
}
