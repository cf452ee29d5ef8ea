import type { JSX } from "preact";
import { useBoard } from "../../common_ui/board/colours";
import { Mosaic } from "../../common_ui/board/Mosaic";
import { useSignal } from "../../common_ui/browser/signal";
import { Button } from "../../common_ui/controls/controls";
import { explain } from "../../common_ui/hub/failure";
import { Notices } from "../../common_ui/hub/Notices";
import { Logo } from "../../common_ui/pieces/Logo";
import { t } from "../../common_ui/strings/i18n";
import { isStale } from "../../common_ui/view/view";
import { useLanguage } from "../language";
import type { RoomOpener } from "../seats/hosting";
import "./Join.css";

/** The page at `/play`. It is usually gone in an instant, as the room opens and asks for a name. */
export function Opening({ opener }: { opener: RoomOpener }): JSX.Element | null {
  useSignal(opener);
  const board = useBoard(opener.connection.view?.board);
  if (!useLanguage(null)) return null;
  const { earlier, problem, connection } = opener;
  const stale = !!connection.view && isStale(connection.view);
  const status = earlier ? t("play.earlier", { room: earlier }) : t("play.opening");
  return (
    <div class="phone">
      {board && <Mosaic board={board} whole />}
      <main class="join stack">
        <h1>
          <Logo />
        </h1>
        <p role="status">{problem ? explain(problem) : status}</p>
        {earlier && (
          <>
            <Button kind={stale ? undefined : "main"} onClick={() => opener.goTo(earlier)}>
              {t("play.back", { room: earlier })}
            </Button>
            <Button kind={stale ? "main" : undefined} onClick={() => opener.openAnother()}>
              {t("play.another")}
            </Button>
          </>
        )}
      </main>
      <Notices connection={connection} />
    </div>
  );
}
