/** A dialog over the page. It is not a `<dialog>`, which older iPhones lack. */

import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { Mosaic } from "../board/Mosaic";
import type { Board } from "../protocol";
import { type Key, t } from "../strings/i18n";
import { useDialog } from "./dialogs";
import { IconButton } from "./Icon";
import "./Sheet.css";

/** The board whose colours decorate the head of every sheet. */
export const SheetColours = createContext<Board | null>(null);

interface SheetProps {
  /** Another title makes it another page, but another language does not. */
  title: Key;
  onClose: () => void;
  /** Leaves out the decoration, for a sheet on which people judge colours. */
  plain?: boolean;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, plain, children }: SheetProps): JSX.Element {
  const box = useDialog<HTMLDivElement>(onClose, title);
  const board = useContext(SheetColours);
  return (
    <div class="backdrop">
      <div
        ref={box}
        class="sheet"
        role="dialog"
        aria-modal="true"
        aria-label={t(title)}
        tabIndex={-1}
      >
        <div class="sheet-head">
          {board && !plain && <Mosaic board={board} band />}
          <h2>{t(title)}</h2>
          <IconButton icon="close" label={t("close")} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body" tabIndex={0} key={title}>
          {children}
        </div>
      </div>
    </div>
  );
}
