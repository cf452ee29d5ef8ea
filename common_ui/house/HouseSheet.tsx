/** The way into the cue book and This house, for the TV and the phones. See docs/reference/houses.md. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../controls/controls";
import { notice } from "../hub/failure";
import { t } from "../strings/i18n";
import { isPlaying, type View } from "../view/view";
import { Book } from "./Book";
import { type HousePage, type HouseProps, hasUselessLink, isOwner } from "./powers";
import { returnToOwnHouse } from "./secrets";
import { ThisHouse } from "./ThisHouse";
import "./HouseSheet.css";

interface HouseSheetProps extends Omit<HouseProps, "house"> {
  page: HousePage;
  onClose: () => void;
}

/** It closes itself when a game starts, or when this screen loses the power that it needs. */
export function HouseSheet({ page, ...props }: HouseSheetProps): JSX.Element | null {
  const { view, onClose } = props;
  const isAllowed = page === "house" ? isOwner(view) : view.house_powers.length > 0;
  const house = isAllowed ? view.house : null;
  useEffect(() => {
    if (house) return;
    if (isPlaying(view)) notice.show(t(`${page}.closed`));
    onClose();
  }, [house]);
  const Body = page === "house" ? ThisHouse : Book;
  // The switch takes the room to another house, and no page of the last one may stay on show.
  return house && <Body key={view.options.presenter} {...props} house={house} />;
}

interface HouseButtonsProps {
  view: View;
  open: (page: HousePage | null) => void;
}

/** For a menu. A bad link makes nobody an owner, so the way back from one cannot be in the sheet. */
export function HouseButtons({ view, open }: HouseButtonsProps): JSX.Element {
  const hasBook = view.house_powers.length > 0;
  const goBack = (): void => {
    returnToOwnHouse();
    notice.show(t("house.own.done"));
    open(null);
  };
  return (
    <>
      {hasBook && <Button onClick={() => open("book")}>{t("book")}</Button>}
      {isOwner(view) && <Button onClick={() => open("house")}>{t("house")}</Button>}
      {hasUselessLink(view) && <Button onClick={goBack}>{t("house.own")}</Button>}
    </>
  );
}
