import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Choice, languageChoices } from "../common_ui/controls";
import { notice } from "../common_ui/failure";
import { browserLanguage, language, languageChanged, loadLanguage, t } from "../common_ui/i18n";
import { useSignal } from "../common_ui/signal";
import type { View } from "../common_ui/view";
import { preferences, setPreferences } from "./preferences";

/**
 * Loads the phone's language, and returns it once it is there. The owner's choice comes first, then
 * the room's if someone has set it, then the browser's.
 */
export function useLanguage(room: View | null | undefined): string {
  useSignal(languageChanged);
  const ofRoom = room?.options.language;
  const unchosen = room?.language_set ? ofRoom : (browserLanguage() ?? ofRoom);
  const wanted = preferences.language ?? unchosen ?? "en";
  const hadRoom = useRef(false);
  useEffect(() => {
    const changedByRoom = hadRoom.current && !preferences.language;
    void loadLanguage(wanted).then(() => changedByRoom && notice.show(t("phone.language.changed")));
  }, [wanted]);
  useEffect(() => {
    hadRoom.current = !!room;
  });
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
