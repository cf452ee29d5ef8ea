/** The mute, and a volume for each channel. They are buttons, because a remote cannot drag. */

import type { JSX } from "preact";
import { useSignal } from "../../common_ui/browser/signal";
import { Button } from "../../common_ui/controls/controls";
import { Toggle } from "../../common_ui/controls/Toggle";
import { Bar } from "../../common_ui/pieces/Bar";
import { CHANNELS, type Channel, FULL_VOLUME, mixer } from "../../common_ui/sound/mixer";
import { t } from "../../common_ui/strings/i18n";
import { voiceStatus } from "../../common_ui/voice/announcer";
import type { TvProps } from "../props";
import "./SoundSettings.css";

export function SoundSettings({ connection }: TvProps): JSX.Element {
  useSignal(mixer);
  return (
    <>
      <Toggle
        label={t("sound")}
        hint={voiceStatus(connection)}
        value={!mixer.muted}
        onChange={(on) => mixer.mute(!on)}
      />
      <div class="volumes">
        {CHANNELS.map((channel) => (
          <Volume key={channel} channel={channel} volume={mixer.volumes[channel]} />
        ))}
      </div>
    </>
  );
}

function Volume({ channel, volume }: { channel: Channel; volume: number }): JSX.Element {
  const name = t(`volume.${channel}`);
  const change = (by: number) => () =>
    mixer.setVolume(channel, Math.max(0, Math.min(FULL_VOLUME, volume + by)));
  return (
    <div class="volume row">
      <Button kind="icon" label={t("volume.down", { name })} onClick={change(-1)}>
        −
      </Button>
      <p class="grow" role="status">
        {name} <b>{volume}</b>
        <Bar share={volume / FULL_VOLUME} />
      </p>
      <Button kind="icon" label={t("volume.up", { name })} onClick={change(1)}>
        +
      </Button>
    </div>
  );
}
