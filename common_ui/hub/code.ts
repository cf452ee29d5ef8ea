/** Turns what was typed into a room code, ignoring case, spaces, accents and punctuation. */
export function typedCode(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** The code in `/j/CODE` or `/tv/CODE`; empty if the address has none. */
export function codeInAddress(): string {
  return typedCode((location.pathname.split("/")[2] ?? "").replace(/%../g, ""));
}
