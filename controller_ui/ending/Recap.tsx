/** A finished game's standings with their awards, each round's cues on its colour, and its poster. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { painted } from "../../common_ui/board/colours";
import { Button } from "../../common_ui/controls/controls";
import { modeOf } from "../../common_ui/modes";
import type { Side } from "../../common_ui/modes/sides";
import { Fit } from "../../common_ui/pieces/Fit";
import { Name } from "../../common_ui/pieces/Player";
import type { Board } from "../../common_ui/protocol";
import { awardOf, awardReason, awardTitle } from "../../common_ui/show/awards";
import { ReactionIcon } from "../../common_ui/show/Reactions";
import {
  isPlaceShown,
  listedSides,
  placeOf,
  placesShown,
  winnersOf,
} from "../../common_ui/show/ranking";
import { TakeAway } from "../../common_ui/show/TakeAway";
import { t } from "../../common_ui/strings/i18n";
import { cuesShown, cueText } from "../../common_ui/view/cues";
import {
  findPlayer,
  hasResult,
  isPlaying,
  meaningOf,
  nameOf,
  phonesAreTheTv,
  type View,
} from "../../common_ui/view/view";
import { phoneModeOf } from "../modes";
import type { PhoneProps } from "../room/Screen";
import { lastGame } from "./lastGame";
import "./Recap.css";

/** Those whom the TV names, and the phone's own players. So a crowd is not told who came last. */
export function Standings({ view, own }: { view: View; own: string[] }): JSX.Element {
  const mode = phoneModeOf(view);
  const isOwn = ({ players }: Side): boolean => players.some((id) => own.includes(id));
  const sides = listedSides(view);
  const { mostLeaders } = modeOf(view);
  const listedCount = sides.length > mostLeaders ? placesShown(view, mostLeaders) : sides.length;
  const hasPlaces = winnersOf(view).length > 0;
  return (
    <ol class="standings" aria-label={t("scores")}>
      {sides
        .filter((side, index) => index < listedCount || isOwn(side))
        .map((side) => {
          const player = findPlayer(view, side.players[0]);
          const place =
            hasPlaces && isPlaceShown(view, player.id) ? placeOf(view, player.id) : undefined;
          return (
            <li key={side.id} value={place} class={isOwn(side) ? "row own" : "row"}>
              {hasPlaces && <span class="soft number">{place}</span>}
              {mode.sideIcon(view, player)}
              <span class="grow">
                <Name player={{ ...player, name: mode.sideName(view, player) }} />
                {side.players.map((id) => (
                  <Awarded key={id} view={view} id={id} named={side.id !== id} />
                ))}
              </span>
              {hasPlaces && (place || isOwn(side)) && <b>{side.score}</b>}
            </li>
          );
        })}
    </ol>
  );
}

function Awarded({ view, id, named }: { view: View; id: string; named: boolean }): JSX.Element {
  const award = awardOf(view, id);
  return (
    <>
      <small>
        {named && <bdi class="member">{nameOf(view, id)}</bdi>} {award && awardTitle(view, award)}
      </small>
      {award && phonesAreTheTv(view) && <small class="reason">{awardReason(view, award)}</small>}
    </>
  );
}

export function Rounds({ view, board }: { view: View; board: Board }): JSX.Element {
  return (
    <ol class="bands" aria-label={t("recap.title")}>
      {view.recap.map((played, round) => {
        const { target, cues, hearts } = played;
        return (
          target && (
            <li key={round} style={painted(board, target)}>
              {round === view.best_cue && <span class="best">{t("award.best_cue")}</span>}
              <Fit class="said">
                <bdi>{cuesShown(cues).map(cueText).join(" · ")}</bdi>
              </Fit>
              {cues.some(meaningOf) && (
                <Fit class="translated">
                  ={" "}
                  <bdi>
                    {cuesShown(cues)
                      .map((cue) => meaningOf(cue) ?? cueText(cue))
                      .join(" · ")}
                  </bdi>
                </Fit>
              )}
              <p>
                <bdi>{phoneModeOf(view).giverInRecap(view, played)}</bdi> · {target}{" "}
                {hearts > 0 && (
                  <span role="img" aria-label={t("heart.count", { count: hearts })}>
                    <ReactionIcon kind="love" /> {hearts}
                  </span>
                )}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}

/** The menu's way to the poster, once the ending with its own button has gone. */
export function SavePoster({ view, open }: PhoneProps): JSX.Element | null {
  if (hasResult(view) || !lastGame(view)) return null;
  return <Button onClick={() => open("picture")}>{t("recap.saveLast")}</Button>;
}

/** The last game's poster, and for a host its results. They stay while a rematch begins. */
export function RecapPicture({ seats, connection, view, board }: PhoneProps): JSX.Element | null {
  const [openedInPlay] = useState(isPlaying(view));
  const ended = lastGame(view);
  if (!ended) return null;
  return (
    <>
      <TakeAway connection={seats.asHost?.connection ?? connection} view={ended} board={board} />
      <small>{t("recap.hold")}</small>
      {isPlaying(view) && !openedInPlay && (
        <p class="problem pinned" role="alert">
          {t("recap.newGame")}
        </p>
      )}
    </>
  );
}
