/** Which room this screen shows, and whether it has the host's powers there. */

import { explain, type Failure, notice } from "../common_ui/failure";
import { Link, OFFLINE } from "../common_ui/link";
import { Signal } from "../common_ui/signal";
import { randomKey, recall, remember } from "../common_ui/storage";
import { browserLanguage } from "../common_ui/words";

/** Added to a room's address by the start page: ask for the host's powers on arrival. */
export const TAKE_OVER = "#host";
const ASK_AGAIN_MS = 1000;

export class Station extends Signal {
  readonly link = new Link(() => this.greet());
  host = false;
  /** This screen has asked for the host's powers, and has no answer yet. */
  asking = false;
  problem: Failure | null = null;
  private room: string | null;
  /** The address named a room, so its absence is an error and not a reason to open another. */
  private readonly named: boolean;
  private retry = 0;
  private claimKey = randomKey();

  constructor(code: string) {
    super();
    // With the code hidden from the address bar, the history entry remembers it over a reload.
    this.room = code || history.state?.room || recall<string | null>("hosted", null);
    this.named = code !== "";
    this.asking = location.hash === TAKE_OVER;
    this.link.subscribe(() => {
      this.showAddress();
      this.notify();
    });
  }

  askToHost(): void {
    this.asking = true;
    this.claimKey = randomKey();
    void this.link.enter();
  }

  newRoom(): void {
    this.room = null;
    remember("hosted", null);
    void this.link.enter();
  }

  private async greet(): Promise<boolean> {
    clearTimeout(this.retry);
    const problem = await (this.room ? this.open(this.room) : this.create());
    if (problem?.code === OFFLINE) return false;
    this.problem = problem;
    if (problem ? problem.code !== "no_such_room" : this.asking) {
      this.retry = setTimeout(() => void this.link.enter(), ASK_AGAIN_MS);
    }
    return !problem;
  }

  private async create(): Promise<Failure | null> {
    // The key is stored first, so a lost answer or a second tab gets the same room.
    const key = recall("creating", randomKey());
    remember("creating", key);
    const language = browserLanguage();
    const reply = await this.link.request("create", { key, options: { language } });
    if (!reply.ok) return reply.error;
    this.room = reply.room;
    remember(`host.${reply.room}`, reply.token);
    this.becomeHost(true);
    remember("creating", null);
    return null;
  }

  private async open(room: string): Promise<Failure | null> {
    let token = recall<string | null>(`host.${room}`, null);
    if (this.asking && !token) {
      const claimed = await this.link.request("claim", { room, key: this.claimKey });
      if (claimed.ok) token = claimed.token;
      else if (claimed.error.code !== OFFLINE) this.refused(claimed.error);
      remember(`host.${room}`, token);
    }
    let reply = await this.link.request("watch", { room, token });
    const code = reply.ok ? "" : reply.error.code;
    if (code === "claim_pending") this.asking = true;
    // A lost token to the room last hosted means that its code now belongs to strangers.
    const lost = code === "bad_token" && !this.asking;
    if (code === "bad_token") {
      remember(`host.${room}`, null);
      if (this.asking) this.refused({ code: "claim_refused", params: {} });
    }
    if (!this.named && (lost || code === "no_such_room" || code === "room_unreadable"))
      return this.create();
    if (code === "claim_pending" || code === "bad_token") {
      reply = await this.link.request("watch", { room });
    }
    if (!reply.ok) return reply.error;
    this.becomeHost(reply.host);
    return null;
  }

  private refused(failure: Failure): void {
    this.asking = false;
    notice.show(explain(failure));
  }

  private becomeHost(host: boolean): void {
    this.host = host;
    if (!host) return;
    this.asking = false;
    remember("hosted", this.room);
  }

  private showAddress(): void {
    const { view } = this.link;
    if (!view) return;
    const path = view.options.hide_code ? "/tv" : `/tv/${view.room}`;
    const shown = location.pathname + location.hash;
    if (shown !== path || history.state?.room !== view.room) {
      history.replaceState({ room: view.room }, "", path);
    }
  }
}
