import assert from "node:assert/strict";
import { test } from "node:test";
import { dateAndTime } from "../../common_ui/house/words";
import { mean } from "../../common_ui/show/awards";
import { locale } from "../../common_ui/strings/i18n";
import { speak } from "../../tools/transcript/listen";

async function browse(language: string, ...languages: string[]): Promise<void> {
  await speak(language);
  const value = { languages, language: languages[0] };
  Object.defineProperty(globalThis, "navigator", { value });
}

test("dates and figures follow the browser's region if it speaks the screen's language", async () => {
  const noon = new Date(2026, 2, 4, 12).getTime();
  await browse("en", "en-GB");
  assert.match(dateAndTime(noon), /^4 Mar 2026/);
  await browse("en", "es-MX", "en", "en-US");
  assert.match(dateAndTime(noon), /^Mar 4, 2026/);
  await browse("es", "es-MX");
  assert.equal(mean(5, 2), "2.5");
  await browse("es", "en-US");
  assert.equal(mean(5, 2), "2,5");
});

test("a browser's odd tag still gives one that Intl accepts", async () => {
  for (const [language = "", tag = "", wanted] of [
    ["id", "in_ID", "id-ID"],
    ["en", "en-US@posix", "en-US"],
    ["es", "es-419", "es-419"],
    ["en", "en-Latn", "en"],
  ]) {
    await browse(language, tag);
    assert.equal(locale(), wanted);
  }
});
