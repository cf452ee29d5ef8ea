/** Where the TV suggests inviting over the internet. Each leads to the page that explains it. */

import type { JSX } from "preact";
import { Button } from "../../common_ui/controls/controls";
import { shutsOutFarFriends } from "../../common_ui/hub/reach";
import { t } from "../../common_ui/strings/i18n";
import type { TvProps } from "../props";
import { controlsLaptop, hasTunnel } from "./tunnel";

export function InternetButton(props: TvProps & { kind?: "main" | "quiet" }): JSX.Element | null {
  if (!controlsLaptop(props) && !hasTunnel(props.connection)) return null;
  return (
    <Button kind={props.kind} onClick={() => props.open("internet")}>
      {t("internet")}
    </Button>
  );
}

export function FarAwayNote(props: TvProps): JSX.Element | null {
  if (!shutsOutFarFriends(props, props.reach)) return null;
  return (
    <p class="far-away-note row" role="status">
      <span class="grow">
        {t("link.onlyHere")} {!controlsLaptop(props) && t("internet.atLaptop")}
      </span>
      <InternetButton {...props} kind="main" />
    </p>
  );
}
