/** The modes, each with its number of players and its length. The hub says which one suits. */

import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import { Fit } from "../pieces/Fit";
import { t } from "../strings/i18n";
import { can } from "../view/view";
import "./ModeTiles.css";

export function ModeTiles({ connection, view }: RoomProps): JSX.Element {
  return (
    <fieldset class="modes" aria-label={t("mode")}>
      {/* In Chromium 68 a fieldset cannot be a grid itself. */}
      <div class="tiles">
        {view.modes.map(({ mode, min_players: min, max_players: max, minutes }) => (
          <button
            key={mode}
            type="button"
            class={`mode ${mode}`}
            style={{ "--tile": modeOf({ mode }).colour }}
            aria-pressed={mode === view.options.mode}
            disabled={!can(view, "set_options")}
            onClick={() => connection.act({ type: "set_options", options: { mode } })}
          >
            <Fit class="mode-name">{t(`mode.${mode}`)}</Fit>
            <Fit class="mode-hint">{t(`mode.${mode}.hint`)}</Fit>
            <Fit class="mode-size">
              {t("mode.size", { min, max })}{" "}
              <span class="length">{t("mode.length", { minutes })}</span>
            </Fit>
            {mode === view.suggested_mode && <span class="suggested">{t("mode.suggested")}</span>}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
