/** The room's options: their switches, and what a lobby says of them. */

import type { JSX } from "preact";
import { Button, Choice, languageChoices } from "../controls/controls";
import { Toggle } from "../controls/Toggle";
import type { RoomProps } from "../hub/connection";
import { type OptionChanges, type Options, WAYS } from "../protocol";
import { t } from "../strings/i18n";
import { applies, can, isHost, isOn, type View } from "../view/view";
import { ModeTiles } from "./ModeTiles";
import "./Settings.css";

type Switch = {
  [K in keyof Options]: Options[K] extends boolean ? K : never;
}[keyof Options];

/** To a guest, the audience and far-away friends are ways to play too, though they change no rule. */
const WAY_SWITCHES: Switch[] = [...WAYS, "audience", "far_away"];
const SUGGEST_ALL_AT_ONCE_FROM = 7;

const set = ({ connection }: RoomProps, options: OptionChanges): void =>
  connection.act({ type: "set_options", options });

/** A captain may switch the family filter on, but only the host may switch it off. */
const isTheHostsChoice = (view: View, name: Switch): boolean =>
  name === "family_filter" && view.options[name] && !isHost(view);

function Switches(props: RoomProps & { names: Switch[] }): JSX.Element {
  const { view, names } = props;
  return (
    <>
      {names
        .filter((name) => applies(view, name))
        .map((name) => (
          <Toggle
            key={name}
            label={t(`option.${name}`)}
            hint={t(`option.${name}.hint`)}
            value={view.options[name]}
            disabled={view.fixed_options.includes(name) || isTheHostsChoice(view, name)}
            onChange={(value) => set(props, { [name]: value })}
          />
        ))}
    </>
  );
}

/** Each page has its own `farAwayNote`, for when those friends cannot reach the hub. */
export function WaysToPlay(props: RoomProps & { farAwayNote: JSX.Element }): JSX.Element {
  const { view } = props;
  const { options, fixed_options: fixed } = view;
  return (
    <>
      {view.phase === "over" && <ModeTiles {...props} />}
      {fixed.length > 0 && <p class="soft">{t("option.fixed")}</p>}
      <Switches {...props} names={WAY_SWITCHES} />
      {props.farAwayNote}
      {applies(view, "turns") && (
        <Choice
          label={t("option.turns")}
          hint={t("option.turns.hint")}
          value={options.turns}
          disabled={fixed.includes("turns")}
          from={[[null, t("option.usual")], ...[1, 2, 3].map((n): [number, string] => [n, `${n}`])]}
          onChange={(turns) => set(props, { turns })}
        />
      )}
      {applies(view, "turn_seconds") && (
        <Choice
          label={t("option.timer")}
          hint={t("option.timer.hint")}
          value={options.turn_seconds}
          from={[
            [null, t("option.off")],
            ...[30, 60, 90].map((n): [number, string] => [n, t("option.seconds", { n })]),
          ]}
          onChange={(turn_seconds) => set(props, { turn_seconds })}
        />
      )}
    </>
  );
}

export function RoomSettings(props: RoomProps): JSX.Element {
  return (
    <>
      <Choice
        label={t("option.language")}
        value={props.view.options.language}
        from={languageChoices()}
        onChange={(language) => set(props, { language })}
      />
      <Switches {...props} names={["family_filter", "reactions", "no_tv"]} />
      {isHost(props.view) && <Switches {...props} names={["locked", "hide_code"]} />}
    </>
  );
}

export function AllAtOnceTip(props: RoomProps): JSX.Element | null {
  const { view } = props;
  const slow = view.players.length >= SUGGEST_ALL_AT_ONCE_FROM && !view.options.all_at_once;
  const suits = view.suggested_mode === view.mode && applies(view, "all_at_once");
  if (!slow || !suits || !can(view, "set_options")) return null;
  return (
    <div class="row tip">
      <span class="grow">{t("option.tip")}</span>
      <Button onClick={() => set(props, { all_at_once: true })}>{t("option.all_at_once")}</Button>
    </div>
  );
}

/** A line that lists the ways to play that are on. */
export function chosenWays(view: View): string {
  const { options } = view;
  const names = WAY_SWITCHES.filter((way) => isOn(view, way)).map((way) => t(`option.${way}`));
  if (isOn(view, "turns")) names.push(t("option.turns.chosen", { count: options.turns ?? 0 }));
  if (isOn(view, "turn_seconds")) names.push(t("option.seconds", { n: options.turn_seconds ?? 0 }));
  return names.join(" · ");
}

/** Whether the hub suggests a mode that has more seats than the chosen one. */
export const largerModeSuits = ({ modes, suggested_mode, rules }: View): boolean =>
  modes.some(({ mode, max_players }) => mode === suggested_mode && max_players > rules.max_players);
