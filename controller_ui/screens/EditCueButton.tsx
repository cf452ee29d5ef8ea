import type { JSX } from "preact";
import { Button } from "../../common_ui/controls";
import { t } from "../../common_ui/i18n";
import { can } from "../../common_ui/view";
import type { PhoneProps } from "../props";

/** The sheet in which a giver on this phone can now mend a cue, or type in one that was said aloud. */
export function cueSheet({ seats, view }: PhoneProps): "fix" | "write" | null {
  const latestWasTyped = !!view.cues[view.cues.length - 1]?.text;
  if (latestWasTyped && seats.whoCan("fix_cue")) return "fix";
  return seats.whoCan("write_cue") ? "write" : null;
}

/** Neither sheet shows a secret, so a shared phone offers them to whoever holds it. */
export function EditCueButton(props: PhoneProps): JSX.Element | null {
  const sheet = cueSheet(props);
  if (!sheet) return null;
  // Beside the field for the second cue, the label must say which cue is meant.
  const label = can(props.view, "cue") ? "cue.write.earlier" : (`cue.${sheet}` as const);
  return <Button onClick={() => props.open(sheet)}>{t(label)}</Button>;
}
