/** The remote's root component. It draws no cell of the board, so the room may look over a shoulder. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAwake } from "../../common_ui/browser/awake";
import { useSignal } from "../../common_ui/browser/signal";
import type { RoomProps } from "../../common_ui/hub/connection";
import { explain } from "../../common_ui/hub/failure";
import { Notices } from "../../common_ui/hub/Notices";
import { Claims } from "../../common_ui/manage/Claims";
import { Countdown } from "../../common_ui/pieces/Countdown";
import { Fit } from "../../common_ui/pieces/Fit";
import { Logo } from "../../common_ui/pieces/Logo";
import { t } from "../../common_ui/strings/i18n";
import type { View } from "../../common_ui/view/view";
import { clockedRoundLine } from "../../common_ui/view/wording";
import { useLanguage } from "../language";
import { preferences, preferencesChanged } from "../preferences";
import { Approvals } from "./Approvals";
import { Controls } from "./Controls";
import type { RemoteEntry } from "./entry";
import { type Page, Sheets } from "./Sheets";
import { Status } from "./Status";
import "../Phone.css";
import "../room/Room.css";
import "./Remote.css";

export function Remote({ entry }: { entry: RemoteEntry }): JSX.Element | null {
  useSignal(entry);
  useSignal(preferencesChanged);
  const { connection, lost } = entry;
  const language = useLanguage(connection.view, []);
  const view = !lost && connection.view?.approvals ? connection.view : null;
  useAwake(preferences.awake && !!view && !connection.goodbye);
  if (!language) return null;

  return (
    <div class="phone remote" data-phase={view?.phase} data-step={view?.step}>
      {view ? <Room connection={connection} view={view} /> : <NoRoom entry={entry} />}
      {!lost && <Notices connection={connection} />}
    </div>
  );
}

function Room(given: RoomProps): JSX.Element {
  const [page, open] = useState<Page | null>(null);
  const props = { ...given, open };
  return (
    <>
      <header class="row">
        <h1 class="grow">
          <Fit>{headline(props.view)}</Fit>
        </h1>
        <Countdown {...given} />
      </header>
      <main>
        <Approvals {...given} />
        <Status {...props} />
      </main>
      <Controls {...props} />
      {page && <Sheets {...props} page={page} />}
      <div class="claims">
        <Claims {...given} />
      </div>
    </>
  );
}

function headline(view: View): string {
  const { phase, room, round, rounds } = view;
  if (phase === "lobby") return t("room", { room });
  if (phase === "over") return t("remote.over");
  return clockedRoundLine(view) || t("round", { round, rounds });
}

function NoRoom({ entry: { lost, problem } }: { entry: RemoteEntry }): JSX.Element {
  return (
    <main class="no-room stack">
      <h1>
        <Logo />
      </h1>
      {lost ? (
        <>
          <p class="problem" role="alert">
            {t(`remote.lost.${lost}`)}
          </p>
          <p>{t("remote.lost.cure")}</p>
        </>
      ) : (
        <p role="status">{problem ? explain(problem) : t("remote.connecting")}</p>
      )}
    </main>
  );
}
