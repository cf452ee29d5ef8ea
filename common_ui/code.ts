/** A room code as it is stored and shown, whatever case, spaces, accents or stops were typed. */
export function typedCode(text: string): string {
  return text
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}
