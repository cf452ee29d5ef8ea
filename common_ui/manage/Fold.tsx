import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../controls/Icon";
import { t } from "../strings/i18n";
import { isPlaying, type View } from "../view/view";
import "./Fold.css";

/** The part of a menu that is seldom needed. It is folded away while a game is on. */
export function Fold({ view, children }: { view: View; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  if (!isPlaying(view)) return <>{children}</>;
  return (
    <>
      <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
        {t("more")} <Icon name={open ? "up" : "down"} />
      </button>
      {open && children}
    </>
  );
}
