/** With a presenter a guest goes by a number, until the host has approved a name for them. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Problem } from "../../common_ui/controls/controls";
import { explain, type Failure } from "../../common_ui/hub/failure";
import { Fit } from "../../common_ui/pieces/Fit";
import type { ProposalView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { can, findPlayer, nameOf } from "../../common_ui/view/view";
import type { PhoneProps } from "../room/Screen";
import type { SeatProps, SeatView } from "../seats/seat";
import type { Seats } from "../seats/seats";
import "./approval.css";

const proposedName = ({ you }: SeatView): ProposalView | undefined =>
  you.proposals?.find(({ kind }) => kind === "name");

const hasName = (view: SeatView): boolean => !findPlayer(view, view.you.id).unnamed;

const everybody = ({ joined }: Seats): SeatProps[] =>
  joined.map(({ connection, view }) => view && { connection, view }).filter((seat) => !!seat);

/** The guests on this phone who have asked for a name, or have none yet. */
const unsettled = (seats: Seats): SeatProps[] =>
  everybody(seats).filter(({ view }) => proposedName(view) || !hasName(view));

/** What those who share a phone call a guest. They know the name that was typed on it. */
export function nameOnThisPhone(view: SeatView): string {
  const [name, proposal] = [nameOf(view, view.you.id), proposedName(view)];
  return !hasName(view) && proposal?.state === "waiting" ? `${proposal.text} (${name})` : name;
}

/** The lobby has room to say it all in place. */
export function NamesInLobby({ seats }: PhoneProps): JSX.Element {
  return (
    <>
      {unsettled(seats).map((seat) => (
        <NameForm key={seat.view.you.id} {...seat} />
      ))}
    </>
  );
}

/** A guest who has a name and has asked for another needs no reminder, unless it is refused. */
const toRemind = (seats: Seats): SeatView[] =>
  unsettled(seats)
    .map(({ view }) => view)
    .filter((view) => !hasName(view) || proposedName(view)?.state !== "waiting");

/** Whether the header must say that a name on this phone has not been approved. */
export const lacksName = ({ seats, view }: PhoneProps): boolean =>
  view.phase !== "lobby" && toRemind(seats).length > 0;

export function NameButton({ seats, open }: PhoneProps): JSX.Element {
  const views = toRemind(seats);
  const due = views.filter((view) => proposedName(view)?.state !== "waiting");
  const names = (due.length ? due : views).map((view) => nameOf(view, view.you.id));
  return (
    <button
      type="button"
      class={due.length ? "in-header due" : "in-header"}
      onClick={() => open("name")}
    >
      <Fit>
        <b>{names.join(", ")}</b> · {t(due.length ? "name.again.short" : "name.waiting.short")}
      </Fit>
    </button>
  );
}

export function NamePage({ seats, open }: PhoneProps): JSX.Element {
  return (
    <>
      {everybody(seats).map((seat) => (
        <NameForm key={seat.view.you.id} {...seat} />
      ))}
      <Button onClick={() => open(null)}>{t("pawn.done")}</Button>
    </>
  );
}

function NameForm({ connection, view }: SeatProps): JSX.Element {
  const proposal = proposedName(view);
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<Failure | null>(null);
  const words = { name: nameOf(view, view.you.id), text: proposal?.text ?? "" };
  const isRefused = !!proposal && proposal.state !== "waiting";
  const mayRename = can(view, "rename"); // a giver may not, as the name could be a cue
  if (!isRefused && typed === null && (proposal || hasName(view))) {
    return (
      <div class="tip row name-form">
        <p class="grow" role="status">
          {t(proposal ? "name.waiting" : "name.approved", words)}
        </p>
        <Button
          label={t("name.change")}
          disabled={!mayRename}
          onClick={() => setTyped(proposal?.text ?? words.name)}
        >
          {t("pawn.change")}
        </Button>
      </div>
    );
  }

  const send = async (): Promise<void> => {
    const reply = await connection.send({ type: "rename", player: view.you.id, name: typed ?? "" });
    if (reply.ok) setTyped(null);
    setProblem(reply.ok ? null : reply.error);
  };
  return (
    <Form class={`tip stack name-form ${isRefused ? "due" : ""}`} onSubmit={() => void send()}>
      <p role="status">{t(isRefused ? `name.${proposal.state}` : "name.ask", words)}</p>
      <div class="row">
        <input
          class="grow"
          dir="auto"
          aria-label={t("name.title")}
          placeholder={t("name.title")}
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="send"
          spellcheck={false}
          data-autofocus
          maxLength={200}
          value={typed ?? ""}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setProblem(null);
          }}
        />
        <button
          type="submit"
          class="main"
          disabled={!typed?.trim() || connection.busy || !mayRename}
        >
          {t("cue.send")}
        </button>
      </div>
      {!mayRename && <small>{t("name.later")}</small>}
      {problem && <Problem>{explain(problem)}</Problem>}
    </Form>
  );
}
