import type { JSX } from "preact";
import { Button, Icon } from "../common_ui/controls";
import { Countdown, Logo, Who } from "../common_ui/pieces";
import { isPlaying, person } from "../common_ui/view";
import { t } from "../common_ui/words";
import { isMyMove, type Playing } from "./playing";

export function Header({ seats, link, view, open }: Playing): JSX.Element {
  const nobodysHands = seats.shared && (seats.toPassTo || !isMyMove(view));
  return (
    <header class="row">
      <h1 class="grow">{nobodysHands ? <Logo /> : <Who player={person(view, view.you.id)} />}</h1>
      <Countdown link={link} view={view} />
      <span class="soft round">
        {isPlaying(view) ? t("round.short", { round: view.round, rounds: view.rounds }) : view.room}
      </span>
      <Button kind="icon" label={t("menu")} onClick={() => open("menu")}>
        <Icon name="menu" />
      </Button>
    </header>
  );
}
