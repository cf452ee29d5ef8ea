/** The people in the room, with what the captain or the host can do for each. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../controls/ConfirmButton";
import { Button, Form } from "../controls/controls";
import { IconButton } from "../controls/Icon";
import type { RoomProps } from "../hub/connection";
import { modeOf } from "../modes";
import { PawnAndName, Tags } from "../pieces/Player";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";
import { can, canReorder, isPlaying, onlookers, type View } from "../view/view";
import { PAGE_SIZE, usePages } from "./pages";
import { departureWarning } from "./warnings";
import "./Players.css";

const LEVELS = ["easy", "normal", "sharp"] as const;

/** Its buttons come under the list, and on a TV take the room of one row. */
const canAddComputer = (view: View): boolean => can(view, "add_bot") && view.free_seats > 0;

export function Players({ connection, view }: RoomProps): JSX.Element {
  const [opened, open] = useState<string | null>(null);
  const ids = view.players.map((player) => player.id);
  const move = (seat: number, by: number) => () => {
    const players = [...ids];
    players.splice((seat + by + ids.length) % ids.length, 0, ...players.splice(seat, 1));
    connection.act({ type: "reorder", players });
  };
  const listed = [...view.players, ...(isPlaying(view) ? view.others : onlookers(view))];
  const { shown, finder } = useFinder(listed, canAddComputer(view) ? PAGE_SIZE - 2 : PAGE_SIZE);
  const { management } = modeOf(view);
  const chosen = shown.find(({ id }) => id === opened);
  const isCrowded = !!chosen && !!management.playerControls({ connection, view }, chosen);
  const hasOrder = canReorder(view) && ids.length > 1;
  return (
    <>
      {finder}
      <ol class={isCrowded ? "people only-opened" : "people"}>
        {shown.map((player) => {
          const { id, name } = player;
          const seat = ids.indexOf(id);
          return (
            <li key={id} class={opened === id ? "opened" : undefined}>
              <div class="row">
                <span class="grow">
                  <PawnAndName player={player} />
                  <Tags view={view} player={player} />
                </span>
                {management.sideOf(view, id)}
                {hasOrder && seat >= 0 && (
                  <>
                    <IconButton
                      icon="up"
                      label={t("manage.up", { name })}
                      onClick={move(seat, -1)}
                    />
                    <IconButton
                      icon="down"
                      label={t("manage.down", { name })}
                      onClick={move(seat, 1)}
                    />
                  </>
                )}
                <IconButton
                  icon="more"
                  label={t("manage.more", { name })}
                  expanded={opened === id}
                  onClick={() => open(opened === id ? null : id)}
                />
              </div>
              {opened === id && (
                <PlayerActions connection={connection} view={view} player={player} />
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** Case, accents, spaces and full stops make no difference to a search. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s.]/g, "")
    .toLowerCase();

/** A long list has pages, which a TV's remote control turns, and a field for finding a name. */
function useFinder(
  people: PlayerView[],
  size: number,
): { shown: PlayerView[]; finder: JSX.Element | null } {
  const [wanted, setWanted] = useState("");
  const { shown, pager } = usePages(
    people.filter(({ name }) => plain(name).includes(plain(wanted))),
    size,
  );
  if (people.length <= PAGE_SIZE) return { shown: people, finder: null };

  const finder = (
    <div class="row finder">
      <input
        class="grow"
        type="search"
        dir="auto"
        aria-label={t("manage.find")}
        placeholder={t("manage.find")}
        value={wanted}
        onInput={(event) => setWanted(event.currentTarget.value)}
      />
      {pager}
    </div>
  );
  return { shown, finder };
}

function PlayerActions(props: RoomProps & { player: PlayerView }): JSX.Element {
  const { connection, view, player } = props;
  const { id, name, status, bot, connected } = player;
  const gone = status === "left" || status === "removed";
  const human = status === "seated" && !bot;
  const standIn = (): void => connection.act({ type: "add_bot", player: id });
  return (
    <div class="player-actions">
      {!gone && <Rename {...props} />}
      {modeOf(view).management.playerControls({ connection, view }, player)}
      <div class="buttons">
        {human && can(view, "set_captain") && id !== view.captain && (
          <Button onClick={() => connection.act({ type: "set_captain", player: id })}>
            {t("manage.captain")}
          </Button>
        )}
        {gone && <Button onClick={standIn}>{t("manage.standIn")}</Button>}
        {human && !connected && (
          <ConfirmButton warning={t("warning.standIn", { name })} onClick={standIn}>
            {t("manage.standIn")}
          </ConfirmButton>
        )}
        {!gone && (
          <ConfirmButton
            warning={departureWarning(view, player)}
            onClick={() => connection.act({ type: "remove", player: id })}
          >
            {t("manage.remove")}
          </ConfirmButton>
        )}
      </div>
    </div>
  );
}

export function Rename(props: RoomProps & { player: PlayerView }): JSX.Element | null {
  const { connection, view, player } = props;
  // If the player is renamed from elsewhere, the field drops what was typed and shows the new name.
  const [typed, setTyped] = useState({ replaces: player.name, name: player.name });
  const name = typed.replaces === player.name ? typed.name : player.name;
  if (!can(view, "rename")) return null;
  return (
    <Form class="row" onSubmit={() => connection.act({ type: "rename", player: player.id, name })}>
      <input
        class="grow"
        dir="auto"
        aria-label={t("manage.newName")}
        maxLength={200}
        value={name}
        onInput={(event) => setTyped({ replaces: player.name, name: event.currentTarget.value })}
      />
      <button type="submit">{t("manage.rename")}</button>
    </Form>
  );
}

export function AddComputer({ connection, view }: RoomProps): JSX.Element | null {
  if (!canAddComputer(view)) return null;
  return (
    <fieldset class="choice">
      <legend>{t("bot.add")}</legend>
      <div class="buttons">
        {LEVELS.map((level) => (
          <Button key={level} onClick={() => connection.act({ type: "add_bot", level })}>
            + {t(`bot.${level}`)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
