/** Makes a QR code on this screen, for a text that must not be sent to the hub. */

import qrcode from "qrcode-generator";

const QUIET_ZONE = 4;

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
