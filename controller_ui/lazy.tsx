/** Parts of the phone's script that are fetched only when needed, to keep the first load small. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../common_ui/controls/controls";
import { reloadIfUpgraded } from "../common_ui/hub/upgrade";
import { t } from "../common_ui/strings/i18n";

const TRY_AGAIN_MS = 1500;

const styleSheets = new Map<string, Promise<unknown>>();

/** Returns the module once it has arrived. Nothing is fetched until it is `wanted`. */
export function useLazy<T>(load: () => Promise<T>, wanted = true): T | null {
  const [bundle, setBundle] = useState<T | null>(null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    let timer = 0;
    const tryLater = (): void => {
      void reloadIfUpgraded();
      timer = setTimeout(() => setFailures(failures + 1), TRY_AGAIN_MS);
    };
    if (wanted) load().then(setBundle, tryLater);
    return () => clearTimeout(timer);
  }, [wanted, failures]);
  return wanted ? bundle : null;
}

/** Waits for a module and for the style sheet that goes with it. */
export async function withStyles<T>(module: Promise<T>, href: string): Promise<T> {
  const styles = styleSheets.get(href) ?? addStyleSheet(href);
  styleSheets.set(href, styles);
  return (await Promise.all([module, styles]))[0];
}

function addStyleSheet(href: string): Promise<unknown> {
  return new Promise((onload, fail) => {
    const link = document.createElement("link");
    const onerror = (): void => {
      link.remove();
      styleSheets.delete(href);
      fail(new Error(`${href} did not load.`));
    };
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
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
