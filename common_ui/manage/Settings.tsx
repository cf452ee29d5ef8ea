/** The room's options. Those that the hub lists in `fixed_options` cannot be changed now. */

import type { JSX } from "preact";
import { Choice, languageChoices, Toggle } from "../controls/controls";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { applies, isHost, type View } from "../view/view";
import { ModeTiles } from "./ModeTiles";
import { type Switch, set, WAY_SWITCHES } from "./ways";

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
