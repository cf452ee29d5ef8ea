import type { JSX } from "preact";
import { Fit } from "../common_ui/pieces/Fit";
import { useNews } from "../common_ui/view/news";
import type { TvProps } from "./props";
import "./Caption.css";

/** One line for the news and for what the voice is saying. With neither, it shows `idle`. */
export function Caption(props: TvProps & { idle?: string }): JSX.Element {
  const { connection, view, announcer, idle } = props;
  const news = useNews(connection, view);
  const caption = announcer.caption || (news ? "" : idle);
  return (
    <Fit class="caption-line">
      <span aria-live="polite">{news && <span class="news">{news}</span>}</span>{" "}
      <span class="caption">{caption || null}</span>
    </Fit>
  );
}
