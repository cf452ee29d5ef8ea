/** What this screen may do about the room's tunnel to the internet. */

import type { Connection } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import { isHost } from "../../common_ui/view/view";
import type { TvProps } from "../props";

/** Whether this screen may quit the hub, and open or close its tunnel. */
export const controlsLaptop = ({ view, reach }: TvProps): boolean =>
  isHost(view) && !!reach?.at_laptop;

/** Whether the room has a tunnel that works, or that may work in a moment. */
export const hasTunnel = ({ internet }: Connection): boolean =>
  !!internet && internet.state !== "off" && internet.state !== "failed";

export async function setTunnel(connection: Connection, on: boolean): Promise<void> {
  const reply = await connection.request("share", { on });
  if (!reply.ok) notice.show(explain(reply.error));
}
