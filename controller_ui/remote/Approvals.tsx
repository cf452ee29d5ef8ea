/** The names and cues that wait for the host, at one tap each. `cards.ts` keeps them in place. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../common_ui/controls/controls";
import { Icon } from "../../common_ui/controls/Icon";
import type { RoomProps } from "../../common_ui/hub/connection";
import { explain, notice } from "../../common_ui/hub/failure";
import { modeOf } from "../../common_ui/modes";
import { Fit } from "../../common_ui/pieces/Fit";
import { playTurnChime } from "../../common_ui/sound/chime";
import { t } from "../../common_ui/strings/i18n";
import { findPlayer, type View } from "../../common_ui/view/view";
import { preferences } from "../preferences";
import { type Card, closedUp, isName, isWaiting, mostUrgent, withProposals } from "./cards";
import "./Approvals.css";

/** The gaps are closed only once the list has been left alone for this long. */
const REST_MS = 800;
/** "Approve all" waits this long after a name has come, so that it takes in none unread. */
const READING_MS = 1000;

type Answer = (cards: Card[], approve: boolean) => void;

export function Approvals({ connection, view }: RoomProps): JSX.Element | null {
  const [cards, setCards] = useState<Card[]>([]);
  const proposals = view.approvals?.proposals ?? [];
  // An answer that is still on its way must not bring its card back when the gaps are closed.
  const answered = useRef(new Set<number>());
  const listAnew = (kept: Card[]): Card[] =>
    withProposals(
      kept,
      proposals.filter(({ id }) => !answered.current.has(id)),
    );
  const [refusals, setRefusals] = useState(0);
  useLayoutEffect(() => setCards(listAnew), [proposals.map(({ id }) => id).join(), refusals]);

  const answer: Answer = async (chosen, approve) => {
    const ids = chosen.map(({ proposal }) => proposal.id);
    const mark = (state: Card["state"]): void =>
      setCards((all) => all.map((it) => (ids.includes(it.proposal.id) ? { ...it, state } : it)));
    for (const id of ids) answered.current.add(id);
    mark(approve ? "approved" : "rejected");
    const reply = await connection.send({ type: "answer_proposal", proposals: ids, approve });
    if (reply.ok) return;
    notice.show(explain(reply.error));
    for (const id of ids) answered.current.delete(id);
    mark("waiting");
    setRefusals((count) => count + 1);
  };

  const list = useClosingUp(cards, () => setCards(closedUp));
  useCueAlert(cards);
  if (!cards.length) return null;
  return (
    <section class="approvals">
      <h2 role="status">{t("remote.toApprove", { count: cards.filter(isWaiting).length })}</h2>
      <ol ref={list}>
        {cards.map((card, place) => (
          // The key holds the place, so a card that moves is made anew and the tap guard covers it.
          <Proposal key={`${card.proposal.id} ${place}`} view={view} card={card} answer={answer} />
        ))}
      </ol>
      <ApproveNames names={cards.filter(isName)} answer={answer} />
    </section>
  );
}

/** Closes the gaps and scrolls to the top, when no card that a thumb could be meant for is in sight. */
function useClosingUp(cards: Card[], closeUp: () => void): { current: HTMLOListElement | null } {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const scroller = list.current?.closest("main");
    if (!scroller) return;
    const isInSight = (card: Card): boolean => {
      const box = list.current?.children[cards.indexOf(card)]?.getBoundingClientRect();
      const { top, bottom } = scroller.getBoundingClientRect();
      // The buttons are at the foot of a card.
      return !!box && box.bottom > top + box.height / 2 && box.bottom < bottom + 16;
    };
    let isDue = true;
    const look = (): void => {
      isDue = false;
      const urgent = mostUrgent(cards);
      if (urgent.some(isInSight)) return;
      const isTidy = closedUp(cards).length === cards.length && urgent[0] === cards[0];
      if (!isTidy) closeUp();
      // A host who has scrolled past the names to the settings is called back only by a cue.
      if (urgent.length && !(isTidy && urgent.every(isName))) scroller.scrollTop = 0;
    };
    let timer = setTimeout(look, REST_MS);
    const putOff = (): void => {
      clearTimeout(timer);
      if (isDue) timer = setTimeout(look, REST_MS);
    };
    scroller.addEventListener("pointerdown", putOff);
    scroller.addEventListener("scroll", putOff);
    return () => {
      clearTimeout(timer);
      scroller.removeEventListener("pointerdown", putOff);
      scroller.removeEventListener("scroll", putOff);
    };
  }, [cards]);
  return list;
}

/** The host is looking at the room. A page cannot make an iPhone vibrate, so it chimes too. */
function useCueAlert(cards: Card[]): void {
  const cues = cards.filter((card) => isWaiting(card) && !isName(card));
  const newest = Math.max(0, ...cues.map(({ proposal }) => proposal.id));
  const alerted = useRef(0);
  useEffect(() => {
    if (newest <= alerted.current) return;
    alerted.current = newest;
    if (!preferences.alerts) return;
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([80, 60, 80]);
    playTurnChime();
  }, [newest]);
}

function Proposal(props: { view: View; card: Card; answer: Answer }): JSX.Element {
  const { view, card, answer } = props;
  const { kind, text, language, player: id } = card.proposal;
  const player = findPlayer(view, id);
  // An approved name replaces the guest's number, and the card goes on saying what it said.
  const [name] = useState(player.name);
  return (
    <li class={`proposal ${isName(card) ? "of-name" : "of-cue"}`} data-state={card.state}>
      <div class="row whose">
        {!isName(card) && modeOf(view).management.sideOf(view, id)}
        <Fit class="grow">
          {t(`remote.kind.${kind}`, { name })}
          {language && ` · ${CATALOGUES[language]?.name ?? language}`}
        </Fit>
      </div>
      <Fit class="words">
        <bdi>{text}</bdi>
      </Fit>
      {card.state === "waiting" ? (
        <div class="answers">
          {[false, true].map((approve) => (
            <Button
              key={approve}
              kind={approve ? "main" : undefined}
              label={t(approve ? "remote.approve.this" : "remote.reject.this", { text })}
              onClick={() => answer([card], approve)}
            >
              <Icon name={approve ? "tick" : "close"} />
              {!isName(card) && t(approve ? "remote.approve" : "remote.reject")}
            </Button>
          ))}
        </div>
      ) : (
        <b class="answered">{t(`remote.${card.state}`)}</b>
      )}
    </li>
  );
}

/** It is at the end of the list, so every name has been scrolled past on the way to it. */
function ApproveNames({ names, answer }: { names: Card[]; answer: Answer }): JSX.Element | null {
  const newest = Math.max(0, ...names.map(({ proposal }) => proposal.id));
  const [read, setRead] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setRead(newest), READING_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  if (names.length < 2) return null;
  const waiting = names.filter(isWaiting);
  return (
    <Button disabled={!waiting.length || read < newest} onClick={() => answer(waiting, true)}>
      {t("remote.approveAll", { count: waiting.length })}
    </Button>
  );
}
