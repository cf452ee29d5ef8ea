import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../controls/Icon";
import { t } from "../strings/i18n";

export const PAGE_SIZE = 12;

/** Shows a long list a page at a time, since a TV cannot scroll. The `pager` goes in a row. */
export function usePages<T>(items: T[], size = PAGE_SIZE): { shown: T[]; pager: JSX.Element } {
  const [turned, turnTo] = useState(0);
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = Math.min(turned, pages - 1);
  const pager = (
    <>
      <IconButton
        icon="left"
        label={t("page.before")}
        onClick={() => turnTo((page + pages - 1) % pages)}
      />
      <span role="status">{items.length ? `${page + 1}/${pages}` : t("manage.nobody")}</span>
      <IconButton icon="right" label={t("page.after")} onClick={() => turnTo((page + 1) % pages)} />
    </>
  );
  return { shown: items.slice(page * size, (page + 1) * size), pager };
}
