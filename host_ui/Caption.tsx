import type { JSX } from "preact";
import { Fit } from "../common_ui/Fit";
import { useNews } from "../common_ui/news";
import type { Showing } from "./showing";

/** One line for the news and for what the voice is saying. With neither, it shows `idle`. */
export function Caption({ link, view, announcer, idle }: Showing & { idle?: string }): JSX.Element {
  const news = useNews(link, view);
  return (
    <Fit class="caption-line">
      <span aria-live="polite">{news && <span class="news">{news}</span>}</span>{" "}
      <span class="caption">{announcer.caption || (news ? "" : idle)}</span>
    </Fit>
  );
}
