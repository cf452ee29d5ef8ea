import type { JSX } from "preact";
import { Button, Icon } from "../common_ui/controls";
import { Fit } from "../common_ui/Fit";
import { useNews } from "../common_ui/news";
import { Countdown, Logo, Who } from "../common_ui/pieces";
import { isPlaying, person } from "../common_ui/view";
import { t } from "../common_ui/words";
import type { Playing } from "./playing";

export function Header({ seats, link, view, open }: Playing): JSX.Element {
  const news = useNews(link, view, seats.ids);
  return (
    <header class="row">
      <div class="row grow title">
        <h1 class="grow">
          {seats.shared && !seats.inOwnersHands ? (
            <Fit>
              <Logo />
            </Fit>
          ) : (
            <Who player={person(view, view.you.id)} />
          )}
        </h1>
        <span class="soft round">
          {isPlaying(view)
            ? t("round.short", { round: view.round, rounds: view.rounds })
            : view.room}
        </span>
        <p class="news" aria-live="polite">
          {news && <Fit>{news}</Fit>}
        </p>
      </div>
      <Countdown link={link} view={view} />
      <Button kind="icon" label={t("menu")} onClick={() => open("menu")}>
        <Icon name="menu" />
      </Button>
    </header>
  );
}
