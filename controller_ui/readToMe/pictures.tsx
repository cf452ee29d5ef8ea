/** The pictures on the buttons of a guest who is read to. They are drawn, as emoji differ by phone. */

import type { JSX } from "preact";
import { ICONS } from "../../common_ui/controls/Icon";
import { t } from "../../common_ui/strings/i18n";
import { narrator, useReadingAloud } from "./narrator";
import "./pictures.css";

const PICTURES = {
  tick: ICONS.tick,
  cross: ICONS.close,
  arrow: "M4 12h15M13 5l7 7-7 7",
  back: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  skip: "M4 6l7 6-7 6ZM13 6l7 6-7 6Z",
  cards: "M4 12a8 8 0 0 1 14-5l2 2M20 4v5h-5M20 12a8 8 0 0 1-14 5l-2-2M4 20v-5h5",
  speaker: "M3 9.5h4l5-4.5v14l-5-4.5H3ZM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  ear: "M6 9.5a6.5 6.5 0 0 1 13 0c0 5-5 5.5-5.5 9a3.4 3.4 0 0 1-6.5.5M10 9.5a2.5 2.5 0 0 1 5 0M10 9.5c2 1 2 4 0 4.5",
  bubble:
    "M6 4h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-7l-5 5v-5a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3ZM8 10h.1M12 10h.1M16 10h.1",
  microphone: "M9 5.5a3 3 0 0 1 6 0V11a3 3 0 0 1-6 0ZM5 11a7 7 0 0 0 14 0M12 18v3.5",
  board: "M3 5h18v14H3ZM9 5v14M15 5v14M3 9.7h18M3 14.3h18",
  tiles: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z",
  smiley: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9 9.5v.1M15 9.5v.1M8 14a4.7 4.7 0 0 0 8 0",
};

/** It draws nothing for a guest who is not read to. */
export function Picture({ of }: { of: keyof typeof PICTURES }): JSX.Element | null {
  if (!useReadingAloud()) return null;
  return (
    <svg class="glyph picture" data-picture={of} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PICTURES[of]} />
    </svg>
  );
}

interface PictureButtonProps {
  of: keyof typeof PICTURES;
  label: string;
  onClick: () => void;
}

/** A button that is only a picture, and is there only for a guest who is read to. */
export function PictureButton({ of, label, onClick }: PictureButtonProps): JSX.Element | null {
  if (!useReadingAloud()) return null;
  return (
    <button type="button" class={`pictured for-${of}`} aria-label={label} onClick={onClick}>
      <Picture of={of} />
    </button>
  );
}

/** The one way to have a secret read out. It is said softly, for a phone that is held to the ear. */
export function Whisper({ secret }: { secret: string }): JSX.Element {
  return (
    <PictureButton of="ear" label={t("read.whisper")} onClick={() => narrator.say(secret, true)} />
  );
}
