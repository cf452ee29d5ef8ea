/** For a friend on a video call: the parts of the TV that a phone does not otherwise show. */

import type { JSX } from "preact";
import { commentary } from "../common_ui/commentary";
import { AudienceTally, Track } from "../common_ui/Track";
import { useAfter } from "../common_ui/time";
import { nameOf } from "../common_ui/view";
import { t } from "../common_ui/words";
import type { Playing } from "./playing";

export function FarAway({ link, view }: Playing): JSX.Element | null {
  const lines = commentary(view);
  const coming = lines.find((line) => line.from > link.now());
  useAfter(link, view, coming ? coming.from - view.since : 0);
  if (!view.options.far_away) return null;
  const next = view.turn ? view.queue[1] : undefined;
  return (
    <section class="far-away stack" aria-label={t("option.far_away")}>
      <p class="soft">{lines.filter((line) => line.from <= link.now()).pop()?.text}</p>
      <Track link={link} view={view} />
      {next && <p class="soft">{t("turn.next", { name: nameOf(view, next) })}</p>}
      <AudienceTally view={view} />
    </section>
  );
}
