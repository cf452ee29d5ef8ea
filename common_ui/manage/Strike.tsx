/** The list from which the host or the captain strikes a cue. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ConfirmButton } from "../controls/ConfirmButton";
import { Toggle } from "../controls/Toggle";
import type { RoomProps } from "../hub/connection";
import { t } from "../strings/i18n";
import { can, type View } from "../view/view";
import { PAGE_SIZE, usePages } from "./pages";
import "./Strike.css";

export const strikeTitle = "strike.title";

/** Each text once, the latest first. `further` has cues that only this screen knows so far. */
export function strikableCues(view: View, further: string[] = []): string[] {
  const all = [...view.used_cues, ...(view.approvals?.unplayed_cues ?? []), ...further];
  return [...new Set(all.reverse())];
}

export const canStrike = (view: View, further?: string[]): boolean =>
  can(view, "strike") && strikableCues(view, further).length > 0;

/** The first letter and the length of each word tell the host which cue it is, and spell nothing. */
export const masked = (text: string): string =>
  text.replace(/\S+/g, (word) => {
    const [first, ...rest] = [...word];
    return rest.length ? first + "•".repeat(rest.length) : "•";
  });

const isSeenByTheRoom = (view: View): boolean =>
  !view.you && !view.approvals && !view.options.no_tv;

export function StrikeCues(props: RoomProps & { further?: string[] }): JSX.Element {
  const { connection, view, further } = props;
  const [uncovered, uncover] = useState(false);
  const cues = can(view, "strike") ? strikableCues(view, further) : [];
  const { shown, pager } = usePages(cues);
  if (!cues.length) return <p role="status">{t("strike.none")}</p>;

  const covered = isSeenByTheRoom(view) && !uncovered;
  const losesRound = (text: string): boolean =>
    !!view.act && !!view.approvals?.unplayed_cues.includes(text);
  return (
    <>
      <p class="soft">{t("strike.hint")}</p>
      {cues.length > PAGE_SIZE && <div class="row strike-pager">{pager}</div>}
      <ol class="strike-list">
        {shown.map((text) => (
          <li key={text}>
            <ConfirmButton
              warning={t(losesRound(text) ? "strike.warning.unplayed" : "strike.warning")}
              onClick={() => connection.act({ type: "strike", text })}
            >
              <bdi>{covered ? masked(text) : text}</bdi>
              {covered && text === cues[0] && <small>{t("strike.latest")}</small>}
            </ConfirmButton>
          </li>
        ))}
      </ol>
      {isSeenByTheRoom(view) && (
        <Toggle label={t("strike.uncover")} value={uncovered} onChange={uncover} />
      )}
    </>
  );
}
