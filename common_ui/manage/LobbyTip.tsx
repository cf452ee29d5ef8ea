import type { JSX } from "preact";
import { Button } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { applies, can, onlookers, type View } from "../view/view";
import "./LobbyTip.css";

const SUGGEST_ALL_AT_ONCE_FROM = 7;

/** Advice for a table that has outgrown its mode, or that would wait long for its turns. */
export function LobbyTip({ connection, view }: RoomProps): JSX.Element | null {
  const count = onlookers(view).length;
  if (count && largerModeSuits(view)) return <p class="tip">{t("mode.tooMany", { count })}</p>;

  const slow = view.players.length >= SUGGEST_ALL_AT_ONCE_FROM && !view.options.all_at_once;
  const suits = view.suggested_mode === view.mode && applies(view, "all_at_once");
  if (!slow || !suits || !can(view, "set_options")) return null;
  const switchOn = (): void =>
    connection.act({ type: "set_options", options: { all_at_once: true } });
  return (
    <div class="row tip">
      <span class="grow">{t("option.tip")}</span>
      <Button onClick={switchOn}>{t("option.all_at_once")}</Button>
    </div>
  );
}

const largerModeSuits = ({ modes, suggested_mode, rules }: View): boolean =>
  modes.some(({ mode, max_players }) => mode === suggested_mode && max_players > rules.max_players);
