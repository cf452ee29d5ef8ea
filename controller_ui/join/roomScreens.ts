/** The phone's one split. All that comes after the name field is fetched while the guest types. */

import { useEffect, useState } from "preact/hooks";
import { retryForever } from "../../common_ui/hub/fetching";
import { ownScriptTag } from "../../common_ui/hub/upgrade";
import type * as room from "../room/Room";

type RoomScreens = typeof room;

/** The build writes their addresses into the page. */
const { roomScript = "", roomStyles = "" } = ownScriptTag()?.dataset ?? {};

/** Returns the module once it and its styles have arrived. Nothing is fetched until it is `due`. */
export function useRoomScreens(due: boolean): RoomScreens | null {
  const [screens, setScreens] = useState<RoomScreens | null>(null);
  useEffect(() => {
    if (!due) return;
    const loading = Promise.all([retryForever(importScript), retryForever(addStyles)]);
    void loading.then(([script]) => setScreens(script));
  }, [due]);
  return screens;
}

/** Chromium remembers a module that failed, so each further try has an address of its own. */
const importScript = (failures: number): Promise<RoomScreens> =>
  import(roomScript + (failures ? `?${failures}` : ""));

function addStyles(): Promise<unknown> {
  return new Promise((loaded, failed) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = roomStyles;
    link.onload = loaded;
    link.onerror = (error) => {
      link.remove();
      failed(error);
    };
    document.head.append(link);
  });
}
