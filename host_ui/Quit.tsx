import type { JSX } from "preact";
import { ConfirmButton } from "../common_ui/controls/controls";
import { explain, notice } from "../common_ui/hub/failure";
import { t } from "../common_ui/strings/i18n";
import type { TvProps } from "./props";

/** Stops the hub. Every screen is then sent a `goodbye`, this one included. */
export function QuitButton({ connection, open }: TvProps): JSX.Element {
  const quit = async (): Promise<void> => {
    open(null);
    const reply = await connection.request("quit", {});
    if (!reply.ok) notice.show(explain(reply.error));
  };
  return (
    <ConfirmButton warning={t("quit.warning")} onClick={() => void quit()}>
      {t("quit")}
    </ConfirmButton>
  );
}
