/** The cue book and This house on the TV, and the menu's buttons that open them. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import { HouseSheet, OwnerButton } from "../../common_ui/house/HouseSheet";
import { hostSocket, useUnlock } from "../../common_ui/house/powers";
import { t } from "../../common_ui/strings/i18n";
import type { TvProps } from "../props";
import "./HouseMenu.css";

/** It is mounted for as long as the room is shown, and makes this screen an owner if it can. */
export function HousePages(props: TvProps): JSX.Element | null {
  const { page, board, open } = props;
  const socket = hostSocket(props);
  useUnlock(socket);
  if (page !== "book" && page !== "house") return null;
  return <HouseSheet {...socket} board={board} page={page} onTv onClose={() => open(null)} />;
}

export function HouseButtons({ view, open }: TvProps): JSX.Element {
  return (
    <>
      {view.house && <Button onClick={() => open("book")}>{t("book")}</Button>}
      <OwnerButton view={view} open={open} />
    </>
  );
}
