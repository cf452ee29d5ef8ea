/** Puts the hub's refusals into words, and holds the notice that briefly shows a message. */

import { Signal } from "../browser/signal";
import { type Params, t, tIfKnown } from "../strings/i18n";

export interface Failure {
  code: string;
  params: Params;
}

export type Reply<T> = ({ ok: true } & T) | { ok: false; error: Failure };

export function explain({ code, params }: Failure): string {
  return (
    tIfKnown(`error.${code}.${params.reason}`, params) ??
    tIfKnown(`error.${code}`, { ...params, count: params.max ?? 0 }) ??
    t("error.internal")
  );
}

const NOTICE_MS = 6000;

class Notice extends Signal {
  text: string | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  show(text: string | null): void {
    this.text = text;
    clearTimeout(this.timer);
    if (text) this.timer = setTimeout(() => this.show(null), NOTICE_MS);
    this.notify();
  }
}

export const notice = new Notice();
