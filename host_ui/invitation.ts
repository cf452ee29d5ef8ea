/** The address that the QR code holds. It is asked for again, because laptops change networks. */

import { useState } from "preact/hooks";
import { usePolled } from "../common_ui/fetching";
import type { Invitation } from "../common_ui/protocol";
import { recall, remember } from "../common_ui/storage";

export interface Invitations {
  /** Null until the hub has answered; empty when it is on no network. */
  all: Invitation[] | null;
  chosen: Invitation | undefined;
  choose: (base: string) => void;
}

export function useInvitations(room: string | undefined): Invitations {
  const all = usePolled<Invitation[]>(room ? `/api/invitations/${room}` : null, 5000);
  // A television that reached the hub by one of these addresses has shown that it works.
  const [base, setBase] = useState(() => recall("address", location.origin));
  const choose = (chosen: string): void => {
    remember("address", chosen);
    setBase(chosen);
  };
  return { all, chosen: all?.find((one) => one.base === base) ?? all?.[0], choose };
}

/** As people type it. Browsers try plain http for an address with a port. */
export const typed = (base: string): string => base.replace(/^http:\/\//, "");
