/** The start page: join a game by its code, host one on this screen, or play on this phone. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useDefaultBoard } from "../../common_ui/board/colours";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { PawnIcon } from "../../common_ui/board/Pawn";
import { useSignal } from "../../common_ui/browser/signal";
import { Button, Form, Problem } from "../../common_ui/controls/controls";
import { typedCode } from "../../common_ui/hub/code";
import { useReach } from "../../common_ui/hub/reach";
import { Logo } from "../../common_ui/pieces/Logo";
import {
  browserLanguage,
  language,
  languageChanged,
  loadLanguage,
  t,
} from "../../common_ui/strings/i18n";
import { useOwnersLink } from "../house/OwnersLink";
import { useNearbyRooms } from "../invite/addresses";
import { TAKE_OVER } from "../session";
import "./Start.css";

/** The characters who greet a visitor. Their initials spell the game's name. */
const GREETERS = [..."HUECUE"].map((initial, place) => ({
  initial,
  pawn: [0, 2, 5, 3, 7, 6][place] ?? 0,
  face: place,
  status: "seated" as const,
}));

export function Start(): JSX.Element | null {
  useSignal(languageChanged);
  useEffect(() => void loadLanguage(browserLanguage() ?? "en"), []);
  const nearby = useNearbyRooms();
  const reach = useReach();
  const [text, setText] = useState("");
  const [wrong, setWrong] = useState(false);
  const board = useDefaultBoard();
  const link = useOwnersLink(!reach?.through_tunnel);
  if (!language || !nearby || !reach) return null;

  const visit = (address: (code: string) => string): void => {
    const code = typedCode(text);
    if (code.length === 4) location.href = address(code);
    else setWrong(true);
  };
  const big = window.innerWidth > window.innerHeight && window.innerWidth >= 900;
  return (
    <div class="start-page">
      {board && <Mosaic board={board} whole />}
      <main class="start stack">
        <p class="greeters">
          {GREETERS.map((greeter) => (
            <PawnIcon key={greeter.pawn} player={greeter} />
          ))}
        </p>
        <h1>
          <Logo />
          <small>{t("tagline")}</small>
        </h1>
        {location.pathname !== "/" && <Problem>{t("start.noPage")}</Problem>}
        {nearby.slice(0, 1).map(({ room, players }) => (
          <section key={room} class="stack">
            <h2>{t("start.open", { room, count: players })}</h2>
            <div class="buttons">
              <a class={big ? "button main" : "button"} href={`/tv/${room}${TAKE_OVER}`}>
                {t("start.asTv")}
              </a>
              <a class={big ? "button" : "button main"} href={`/j/${room}`}>
                {t("start.asPlayer")}
              </a>
            </div>
          </section>
        ))}
        {!big && !reach.through_tunnel && (
          <a class={nearby.length ? "button play" : "button play main"} href="/play">
            {t("start.play")}
            <small>{t("start.play.hint")}</small>
          </a>
        )}
        <Form class="stack" onSubmit={() => visit((code) => `/j/${code}`)}>
          <label for="code">{t("start.code")}</label>
          <input
            id="code"
            data-unsaved
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            maxLength={12}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setWrong(false);
            }}
          />
          {wrong && <Problem>{t("start.fourLetters")}</Problem>}
          <div class="buttons">
            <button type="submit">{t("start.asPlayer")}</button>
            <Button onClick={() => visit((code) => `/tv/${code}${TAKE_OVER}`)}>
              {t("start.asTv")}
            </Button>
          </div>
        </Form>
        {!reach.through_tunnel && (
          <a class={big && !nearby.length ? "button main" : "button"} href="/tv">
            {t(nearby.length ? "start.hostAnother" : "start.host")}
          </a>
        )}
      </main>
      {link}
    </div>
  );
}
