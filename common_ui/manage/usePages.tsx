/** A long list of people, a page at a time. A remote turns the pages, and a keyboard finds a name. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon } from "../controls/controls";
import type { PlayerView } from "../protocol";
import { t } from "../strings/i18n";

const PAGE = 12;

/** Case, accents, spaces and full stops make no difference to a search. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s.]/g, "")
    .toLowerCase();

export function usePages(people: PlayerView[]): {
  shown: PlayerView[];
  finder: JSX.Element | null;
} {
  const [wanted, setWanted] = useState("");
  const [turned, turnTo] = useState(0);
  if (people.length <= PAGE) return { shown: people, finder: null };

  const found = people.filter(({ name }) => plain(name).includes(plain(wanted)));
  const pages = Math.max(1, Math.ceil(found.length / PAGE));
  const page = Math.min(turned, pages - 1);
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
      <Button
        kind="icon"
        label={t("page.before")}
        onClick={() => turnTo((page + pages - 1) % pages)}
      >
        <Icon name="left" />
      </Button>
      <span role="status">{found.length ? `${page + 1}/${pages}` : t("manage.nobody")}</span>
      <Button kind="icon" label={t("page.after")} onClick={() => turnTo((page + 1) % pages)}>
        <Icon name="right" />
      </Button>
    </div>
  );
  return { shown: found.slice(page * PAGE, (page + 1) * PAGE), finder };
}
