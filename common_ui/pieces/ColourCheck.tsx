/** Test patches for comparing screens, which can show one colour value very differently. */

import type { JSX } from "preact";
import { t } from "../strings/i18n";
import "./ColourCheck.css";

const PATCHES = [
  "#ffffff",
  "#808080",
  "#e81818",
  "#ff8800",
  "#ffe81a",
  "#30b830",
  "#1850e0",
  "#8828c8",
];

export function ColourCheck(): JSX.Element {
  return (
    <>
      <div class="patches" role="img" aria-label={t("check.title")}>
        {PATCHES.map((colour, index) => (
          <span key={colour}>
            <span class="swatch" style={{ backgroundColor: colour }} />
            {index + 1}
          </span>
        ))}
      </div>
      <p>{t("check.how")}</p>
      <ul class="hints">
        <li>{t("check.night")}</li>
        <li>{t("check.trueTone")}</li>
        <li>{t("check.vivid")}</li>
        <li>{t("check.dim")}</li>
      </ul>
    </>
  );
}
