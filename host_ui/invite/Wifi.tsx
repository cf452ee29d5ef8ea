/** A QR code that joins the Wi-Fi. It is drawn here, so the password never leaves this screen. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readStored, writeStored } from "../../common_ui/browser/storage";
import { Button, Form } from "../../common_ui/controls/controls";
import { qrRows } from "../../common_ui/pieces/Qr";
import { t } from "../../common_ui/strings/i18n";

export interface Wifi {
  name: string;
  password: string;
}

export const storedWifi = (): Wifi | null => readStored<Wifi | null>("wifi", null);

export function wifiRows({ name, password }: Wifi): string[] {
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, "\\$&");
  const security = password ? `T:WPA;P:${escaped(password)};` : "T:nopass;";
  return qrRows(`WIFI:S:${escaped(name)};${security};`);
}

export function WifiForm({ onDone }: { onDone: () => void }): JSX.Element {
  const [wifi, setWifi] = useState(() => storedWifi() ?? { name: "", password: "" });
  const keep = (value: Wifi | null): void => {
    writeStored("wifi", value);
    onDone();
  };
  const field = (key: keyof Wifi, type: "text" | "password"): JSX.Element => (
    <label>
      {t(`wifi.${key}`)}
      <input
        type={type as "text"}
        autocomplete="off"
        maxLength={64}
        value={wifi[key]}
        onInput={(event) => setWifi({ ...wifi, [key]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <Form class="stack" onSubmit={() => keep(wifi)}>
      <p class="soft">{t("wifi.hint")}</p>
      {field("name", "text")}
      {field("password", "password")}
      <div class="buttons">
        {storedWifi() && <Button onClick={() => keep(null)}>{t("wifi.forget")}</Button>}
        <button type="submit" class="main" disabled={!wifi.name}>
          {t("wifi.show")}
        </button>
      </div>
    </Form>
  );
}
