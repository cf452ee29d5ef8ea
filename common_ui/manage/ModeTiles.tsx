/** The choice of mode in a lobby, and what the chosen one is like. The hub says which one suits. */

import type { JSX } from "preact";
import type { RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import { Fit } from "../pieces/Fit";
import { t } from "../strings/i18n";
import { can, onlookers, type View } from "../view/view";
import { chosenWays } from "./options";
import "./ModeTiles.css";

export function ModeTiles({ connection, view }: RoomProps): JSX.Element {
  return (
    <fieldset class="modes" aria-label={t("mode")}>
      {/* In Chromium 68 a fieldset cannot be a grid itself. */}
      <div class="tiles">
        {view.modes.map(({ mode }) => (
          <button
            key={mode}
            type="button"
            class="mode"
            style={{ "--tile": modeOf({ mode }).colour }}
            aria-pressed={mode === view.options.mode}
            disabled={!can(view, "set_options")}
            onClick={() => connection.act({ type: "set_options", options: { mode } })}
          >
            <Fit class="mode-name">{t(`mode.${mode}`)}</Fit>
            {mode === view.suggested_mode && mode !== view.options.mode && (
              <span class="suggested">{t("mode.suggested")}</span>
            )}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** The chosen mode's number of players and its length, what is changed in it, and its record. */
export function modeFacts(view: View): string[] {
  const chosen = view.modes.find(({ mode }) => mode === view.options.mode);
  if (!chosen) return [];
  const { min_players: min, max_players: max, minutes } = chosen;
  const size = [t("mode.size", { min, max }), t("mode.length", { minutes })];
  return [...size, ...chosenWays(view), modeOf(chosen).recordLine(view)].filter(Boolean);
}

/** Points to a mode that would seat the guests who have no seat. Otherwise it is empty. */
export function seatlessLine(view: View): string {
  const count = onlookers(view).length;
  const suggested = view.modes.find(({ mode }) => mode === view.suggested_mode);
  if (!count || !suggested || suggested.max_players <= view.rules.max_players) return "";
  return t("mode.tooMany", { count, mode: t(`mode.${suggested.mode}`) });
}
