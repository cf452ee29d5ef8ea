import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Problem } from "../../common_ui/controls/controls";
import { Sheet } from "../../common_ui/controls/Sheet";
import { takeSecretFromAddress } from "../../common_ui/house/link";
import { acceptLink, storedSecrets } from "../../common_ui/house/secrets";
import { t } from "../../common_ui/strings/i18n";
import "./OwnersLink.css";

/** If the start page was opened by an owner's link, returns the sheet that asks about it. */
export function useOwnersLink(canOwn: boolean): JSX.Element | null {
  const [secret, setSecret] = useState(takeSecretFromAddress);
  useEffect(() => {
    // A link that is pasted over the start page does not load it again.
    const take = (): void => setSecret(takeSecretFromAddress());
    window.addEventListener("hashchange", take);
    return () => window.removeEventListener("hashchange", take);
  }, []);
  if (!secret || !canOwn) return null;
  return <Question key={secret} secret={secret} onClose={() => setSecret(null)} />;
}

function Question({ secret, onClose }: { secret: string; onClose: () => void }): JSX.Element {
  const [stage, setStage] = useState(storedSecrets()[0] === secret ? "accepted" : "asking");
  const accept = async (): Promise<void> =>
    setStage((await acceptLink(secret)) ? "accepted" : "failed");
  const isAccepted = stage === "accepted";
  return (
    <div class="link-question">
      <Sheet title={isAccepted ? "house.accepted" : "house.accept.title"} onClose={onClose}>
        <p>{t(isAccepted ? "house.accepted.hint" : "house.accept.hint")}</p>
        {stage === "failed" && <Problem>{t("house.error.offline")}</Problem>}
        <div class="buttons">
          {!isAccepted && <Button onClick={onClose}>{t("cancel")}</Button>}
          <Button kind="main" onClick={isAccepted ? onClose : accept}>
            {t(isAccepted ? "house.accepted.ok" : "house.accept")}
          </Button>
        </div>
      </Sheet>
    </div>
  );
}
