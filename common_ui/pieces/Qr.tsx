import type { JSX } from "preact";
import qrcode from "qrcode-generator";
import "./Qr.css";

const QUIET_ZONE = 4;

export function Qr({ rows, label }: { rows: string[]; label: string }): JSX.Element {
  const dark = rows.map((row, y) =>
    row.replace(/1+|0+/g, (run, x) => (run[0] === "1" ? `M${x} ${y}h${run.length}v1H${x}z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label={label}>
      <path d={dark.join("")} />
    </svg>
  );
}

/** Makes a QR code on this screen, for a text that must not be sent to the hub. */
export function qrRows(text: string): string[] {
  const code = qrcode(0, "L");
  // The library takes one byte for each character.
  const bytes = new TextEncoder().encode(text);
  code.addData(String.fromCharCode(...bytes));
  code.make();
  const size = code.getModuleCount();
  const places = Array.from({ length: size + 2 * QUIET_ZONE }, (_, place) => place - QUIET_ZONE);
  const inside = (place: number): boolean => place >= 0 && place < size;
  return places.map((y) =>
    places.map((x) => +(inside(x) && inside(y) && code.isDark(y, x))).join(""),
  );
}
