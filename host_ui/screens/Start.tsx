/** The start page: host a game on this screen, or join one by its code. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Patches } from "../../common_ui/ColourCheck";
import { typedCode } from "../../common_ui/code";
import { Button, Form } from "../../common_ui/controls";
import { browserLanguage, language, languageChanged, loadLanguage, t } from "../../common_ui/i18n";
import { Logo } from "../../common_ui/pieces";
import { useSignal } from "../../common_ui/signal";
import { useNearbyRooms } from "../nearby";
import { TAKE_OVER } from "../session";

export function Start(): JSX.Element | null {
  useSignal(languageChanged);
  useEffect(() => void loadLanguage(browserLanguage() ?? "en"), []);
  const nearby = useNearbyRooms();
  const [text, setText] = useState("");
  const [wrong, setWrong] = useState(false);
  if (!language || !nearby) return null;

  const visit = (address: (code: string) => string): void => {
    const code = typedCode(text);
    if (code.length === 4) location.href = address(code);
    else setWrong(true);
  };
  const big = window.innerWidth > window.innerHeight && window.innerWidth >= 900;
  return (
    <main class="start stack">
      <h1>
        <Logo />
        <small>{t("tagline")}</small>
      </h1>
      <div class="stripe" aria-hidden="true">
        <Patches />
      </div>
      {location.pathname !== "/" && (
        <p class="problem" role="alert">
          {t("start.noPage")}
        </p>
      )}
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
      <Form class="stack" onSubmit={() => visit((code) => `/j/${code}`)}>
        <label for="code">{t("start.code")}</label>
        <input
          id="code"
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
        {wrong && (
          <p class="problem" role="alert">
            {t("start.fourLetters")}
          </p>
        )}
        <div class="buttons">
          <button type="submit" class={big || nearby.length ? undefined : "main"}>
            {t("start.asPlayer")}
          </button>
          <Button onClick={() => visit((code) => `/tv/${code}${TAKE_OVER}`)}>
            {t("start.asTv")}
          </Button>
        </div>
      </Form>
      <a class={big && !nearby.length ? "button main" : "button"} href="/tv">
        {t(nearby.length ? "start.hostAnother" : "start.host")}
      </a>
    </main>
  );
}
