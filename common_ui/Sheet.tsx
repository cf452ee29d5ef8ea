/** A dialog over the page. It is not a `<dialog>`, which older iPhones lack. */

import type { ComponentChildren, JSX } from "preact";
import { Button, Icon } from "./controls";
import { useDialog } from "./dialogs";
import { t } from "./i18n";

interface SheetProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Sheet({ title, onClose, children }: SheetProps): JSX.Element {
  const box = useDialog<HTMLDivElement>(onClose, title);
  return (
    <div class="backdrop">
      <div ref={box} class="sheet" role="dialog" aria-modal="true" aria-label={title} tabIndex={-1}>
        <div class="sheet-head">
          <h2 class="grow">{title}</h2>
          <Button kind="icon" label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body" tabIndex={0} key={title}>
          {children}
        </div>
      </div>
    </div>
  );
}
