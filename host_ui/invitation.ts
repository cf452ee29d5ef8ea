/** The addresses for the QR code. They are polled, because a laptop can change networks. */

import { useState } from "preact/hooks";
import { usePolled } from "../common_ui/fetching";
import type { Invitation } from "../common_ui/protocol";
import { readStored, writeStored } from "../common_ui/storage";

export interface Invitations {
  /** Null until the hub has answered; empty when it is on no network. */
  all: Invitation[] | null;
  chosen: Invitation | undefined;
  choose: (base: string) => void;
}

export function useInvitations(room: string | undefined): Invitations {
  const all = usePolled<Invitation[]>(room ? `/api/invitations/${room}` : null, 5000);
  // Prefer the address that this screen used, because it is known to work.
  const [base, setBase] = useState(() => readStored("address", location.origin));
  const choose = (chosen: string): void => {
    writeStored("address", chosen);
    setBase(chosen);
  };
  return { all, chosen: all?.find((one) => one.base === base) ?? all?.[0], choose };
}

/** An address without "http://". Browsers add that themselves when the address has a port. */
export const shortAddress = (base: string): string => base.replace(/^http:\/\//, "");
