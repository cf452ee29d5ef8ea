/** A list of the house's, a page at a time, so that a thousand games open as fast as one. */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../controls/controls";
import { IconButton } from "../controls/Icon";
import { Fit } from "../pieces/Fit";
import { t } from "../strings/i18n";
import type { HouseProps } from "./powers";
import { type Answer, type BookEvent, useAnswer } from "./reading";

type ListEvent = Exclude<BookEvent, "book_game" | "book_presented">;

const LEAP = 10;

/** What differs between the places where one list is shown. */
export interface ListProps extends HouseProps {
  title: string;
  /** How many entries a page has. */
  count: number;
}

interface PagedProps<E extends ListEvent> extends ListProps {
  event: E;
  class: string;
  /** What an empty list says. */
  empty: string;
  /** Draws one `li`. The first has the place 1. */
  children: (item: Answer<E>["items"][number], place: number) => JSX.Element;
}

export function Paged<E extends ListEvent>(props: PagedProps<E>): JSX.Element {
  const { event, count, children: draw } = props;
  const [page, turnTo] = useState(0);
  const { latest, excuse } = useAnswer<ListEvent>(props, event, { start: page * count, count });
  const start = latest?.question.start ?? 0;
  const pages = Math.ceil((latest?.answer.total ?? 0) / count);
  // Removing the only entry of the last page leaves the reader beyond the end.
  useEffect(() => turnTo((turned) => Math.max(0, Math.min(turned, pages - 1))), [pages]);
  const items: Answer<E>["items"][number][] = latest?.answer.items ?? [];
  return (
    <Part title={props.title} kind={props.class}>
      {excuse}
      {latest && !pages ? (
        <Blank>{props.empty}</Blank>
      ) : (
        <ol class={`leaf ${props.class}`} key={start}>
          {items.map((item, index) => draw(item, start + index + 1))}
        </ol>
      )}
      <Pager page={page} pages={pages} turnTo={turnTo} />
    </Part>
  );
}

/** One list under its heading. A TV puts a chapter's parts side by side. */
export function Part(props: {
  title: string;
  kind: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`part ${props.kind}-part`} aria-label={props.title}>
      <h3>
        <Fit>{props.title}</Fit>
      </h3>
      {props.children}
    </section>
  );
}

export function Blank({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="leaf blank">
      <p>{children}</p>
    </div>
  );
}

interface PagerProps {
  page: number;
  pages: number;
  turnTo: (page: number) => void;
}

/** It goes round, so that no button is ever disabled under a remote's focus. */
export function Pager({ page, pages, turnTo }: PagerProps): JSX.Element | null {
  const row = useRef<HTMLDivElement>(null);
  if (pages < 2) return null;
  const turn = (by: number) => (): void => {
    turnTo((page + pages + by) % pages);
    // On a phone, the top of the new page may be above the screen.
    row.current?.parentElement?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="pager row" ref={row}>
      {pages > LEAP && (
        <Button kind="icon" label={t("book.leap.back", { count: LEAP })} onClick={turn(-LEAP)}>
          −{LEAP}
        </Button>
      )}
      <IconButton icon="left" label={t("page.before")} onClick={turn(-1)} />
      <b role="status">
        {page + 1}/{pages}
      </b>
      <IconButton icon="right" label={t("page.after")} onClick={turn(1)} />
      {pages > LEAP && (
        <Button kind="icon" label={t("book.leap.on", { count: LEAP })} onClick={turn(LEAP)}>
          +{LEAP}
        </Button>
      )}
    </div>
  );
}
