import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import { t } from "../../common_ui/strings/i18n";
import type { Seats } from "../seats";

/** Cuts a reveal or an ending short, on every screen. */
export function SkipShow({ seats }: { seats: Seats }): JSX.Element | null {
  const sender = seats.whoCan("skip_show")?.connection;
  if (!sender) return null;
  return <Button onClick={() => sender.act({ type: "skip_show" })}>{t("reveal.skip")}</Button>;
}
