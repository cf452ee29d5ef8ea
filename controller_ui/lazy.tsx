/** Parts of the phone's script that are fetched only when needed, to keep the first load small. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../common_ui/controls";
import { t } from "../common_ui/i18n";

const TRY_AGAIN_MS = 1500;

/** Returns the module once it has arrived. Nothing is fetched until it is `wanted`. */
export function useLazy<T>(load: () => Promise<T>, wanted = true): T | null {
  const [bundle, setBundle] = useState<T | null>(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    let timer = 0;
    const tryLater = (): void => {
      timer = setTimeout(() => setFailures(failures + 1), TRY_AGAIN_MS);
    };
    if (wanted) load().then(setBundle, tryLater);
    return () => clearTimeout(timer);
  }, [wanted, failures]);
  return wanted ? bundle : null;
}

/** Chromium does not fetch a module again after a failure, so this offers a reload. */
export function StillLoading(): JSX.Element {
  return (
    <div class="centred still-loading">
      <p role="status">{t("phone.loading")}</p>
      <Button onClick={() => location.reload()}>{t("phone.reload")}</Button>
    </div>
  );
}
