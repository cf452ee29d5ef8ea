import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSignal } from "../common_ui/browser/signal";
import { Choice, languageChoices } from "../common_ui/controls/controls";
import { notice } from "../common_ui/hub/failure";
import {
  browserLanguage,
  language,
  languageChanged,
  loadLanguage,
  t,
} from "../common_ui/strings/i18n";
import type { View } from "../common_ui/view/view";
import { preferences, setPreferences } from "./preferences";
import type { Seat } from "./seats/seat";

/** The owner's choice comes first, then the room's if someone has set it, then the browser's. */
function wantedLanguage(room: View | null | undefined): string {
  const ofRoom = room?.options.language;
  const unchosen = room?.language_set ? ofRoom : (browserLanguage() ?? ofRoom);
  // A choice that was made on another version of the hub may name a language that this one lacks.
  return [preferences.language, unchosen].find((code) => code && code in CATALOGUES) ?? "en";
}

/** Loads the phone's language and tells the hub of it. It returns the language once it is there. */
export function useLanguage(room: View | null | undefined, joined: Seat[]): string {
  useSignal(languageChanged);
  const wanted = wantedLanguage(room);
  const hadRoom = useRef(false);
  useEffect(() => {
    const changedByRoom = hadRoom.current && !preferences.language;
    void loadLanguage(wanted).then(() => changedByRoom && notice.show(t("phone.language.changed")));
  }, [wanted]);
  useEffect(() => {
    hadRoom.current = !!room;
  });
  // Not on every view, or two tabs with one seat and two languages would correct each other for ever.
  useEffect(() => {
    for (const seat of joined) seat.setLanguage(wanted);
  }, [wanted, joined.map((seat) => seat.entries).join(), room?.options.language]);
  return language;
}

export function LanguageChoice(): JSX.Element {
  return (
    <Choice
      label={t("phone.language")}
      value={language}
      from={languageChoices()}
      onChange={(code) => setPreferences({ language: code })}
    />
  );
}
