import { language, t, tIfKnown } from "../common_ui/strings/i18n";

/** Gives "1st" or "22nd", say. */
export function ordinal(count: number): string {
  const category = new Intl.PluralRules(language, { type: "ordinal" }).select(count);
  return tIfKnown(`ordinal.${category}`, { count }) ?? t("ordinal.other", { count });
}
