/** Trades the private code in the address for a token, and keeps the remote in its room with that. */

import {
  keepOverReload,
  randomKey,
  readStored,
  writeStored,
} from "../../common_ui/browser/storage";
import { isRoomGone, RoomEntry } from "../../common_ui/hub/entry";
import type { Failure } from "../../common_ui/hub/failure";

/** Why this phone is not the remote. */
export type Loss = "used" | "replaced" | "switchedOff" | "ended" | "noCode" | "noRoom";

interface Pairing {
  /** A code that has not been answered yet. With the same key, the hub repeats a lost answer. */
  offer?: { code: string; key: string };
  token?: string;
  lost?: Loss;
}

export class RemoteEntry extends RoomEntry {
  private pairing: Pairing;

  constructor(readonly room: string) {
    super();
    this.pairing = readStored(`remote.${room}`, {});
    this.takeCodeFromAddress();
  }

  get lost(): Loss | null {
    const { offer, token, lost } = this.pairing;
    return offer || token ? null : (lost ?? "noCode");
  }

  protected async attempt(): Promise<Failure | null> {
    const { room, connection } = this;
    const { offer, token } = this.pairing;
    if (offer) {
      const reply = await connection.request("pair_remote", { room, ...offer });
      if (reply.ok) return this.keep({ token: reply.token });
      if (isRoomGone(reply.error)) return this.lose("noRoom");
      if (!["remote_code_used", "bad_request"].includes(reply.error.code)) return reply.error;
      // The host may have opened their own link a second time, and so still be the remote.
      if (!token) return this.lose("used");
      this.keep({ token });
    }
    if (!token) return null;
    const reply = await connection.request("watch", { room, token });
    if (reply.ok) return null;
    if (isRoomGone(reply.error)) return this.lose("noRoom");
    if (reply.error.code !== "bad_token") return reply.error;
    return this.lose(offer ? "used" : await this.whyEnded());
  }

  protected isIn(): boolean {
    return !this.problem && !this.lost;
  }

  /** The hub says only that the token has ended. The public view tells why, unless it is locked. */
  private async whyEnded(): Promise<Loss> {
    const reply = await this.connection.request("watch", { room: this.room });
    const view = reply.ok ? this.connection.view : null;
    if (!view) return "ended";
    return !view.options.presenter
      ? "switchedOff"
      : view.remote === "paired"
        ? "replaced"
        : "ended";
  }

  /** The code leaves the address bar and the history at once, and waits in storage for its answer. */
  private takeCodeFromAddress(): void {
    const code = location.hash.slice(1);
    if (!code) return;
    history.replaceState(history.state, "", location.pathname);
    const { offer, token } = this.pairing;
    if (code !== offer?.code) this.keep({ offer: { code, key: randomKey() }, token });
  }

  private keep(pairing: Pairing): null {
    this.pairing = pairing;
    writeStored(`remote.${this.room}`, pairing);
    keepOverReload();
    return null;
  }

  private lose(lost: Loss): null {
    const { offer, token } = this.pairing;
    const stored = readStored<Pairing>(`remote.${this.room}`, {});
    // The new remote may be another tab of this browser, whose token must stay in storage.
    const isOwn = stored.token === token && stored.offer?.code === offer?.code;
    if (isOwn) this.keep({ lost });
    else this.pairing = { lost };
    this.close();
    return null;
  }
}
