/**
 * The order of the cards that wait for approval.
 *
 * A card that moved up as the one above it was answered would land under the thumb, and be approved
 * unread. So an answered card keeps its place, and a new one goes to the end.
 */

import type { ProposalView } from "../../common_ui/protocol";

export interface Card {
  proposal: ProposalView;
  /** A card is "withdrawn" if its guest has typed another text, or its moment has passed. */
  state: "waiting" | "approved" | "rejected" | "withdrawn";
}

export const isWaiting = ({ state }: Card): boolean => state === "waiting";
export const isName = ({ proposal }: Card): boolean => proposal.kind === "name";

/** The cards after a new view. One that the host has answered stays so while the hub catches up. */
export function withProposals(cards: Card[], proposals: ProposalView[]): Card[] {
  const waiting = proposals.filter(({ state }) => state === "waiting");
  const isGone = (card: Card): boolean => !waiting.some(({ id }) => id === card.proposal.id);
  const arrived = waiting.filter(({ id }) => !cards.some(({ proposal }) => proposal.id === id));
  return [
    ...cards.map((card): Card => {
      return isWaiting(card) && isGone(card) ? { ...card, state: "withdrawn" } : card;
    }),
    ...cuesFirst(arrived.map((proposal) => ({ proposal, state: "waiting" }))),
  ];
}

const cuesFirst = (cards: Card[]): Card[] => [
  ...cards.filter((card) => !isName(card)),
  ...cards.filter(isName),
];

/** The cards that the host should see now. The game stands still for a cue, and not for a name. */
export function mostUrgent(cards: Card[]): Card[] {
  const waiting = cards.filter(isWaiting);
  return waiting.every(isName) ? waiting : waiting.filter((card) => !isName(card));
}

/** The cards with their gaps closed, for when none of the urgent ones is in sight. */
export const closedUp = (cards: Card[]): Card[] => cuesFirst(cards.filter(isWaiting));
