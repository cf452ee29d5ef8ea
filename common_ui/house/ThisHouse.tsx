/** The owner's sheet: corrections, the house's file and link, switching house, and forgetting. */

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, Form } from "../controls/controls";
import { LinkButtons } from "../controls/LinkButtons";
import { Sheet } from "../controls/Sheet";
import { Qr, qrRows } from "../pieces/Qr";
import { t } from "../strings/i18n";
import { CORRECTIONS } from "./Corrections";
import { fetchHouseFile, sendHouseFile } from "./file";
import { ownersLink } from "./link";
import type { HouseProps } from "./powers";
import { useAnswer } from "./reading";
import { Confirm, type Erasure, type RequestStatus, useRequestStatus } from "./requests";
import { linkedSecret, rememberHouseName, returnToOwnHouse } from "./secrets";
import { figure, gamesCount } from "./words";

/** A browser may ask where to save a file before it reads it. */
const KEEP_DOWNLOAD_MS = 60_000;

type CorrectionKind = keyof typeof CORRECTIONS;
type TaskProps = HouseProps & Pick<RequestStatus, "run">;

export function ThisHouse({
  onClose,
  ...props
}: HouseProps & { onClose: () => void }): JSX.Element {
  const { view, house } = props;
  const { run, report } = useRequestStatus();
  const [correction, correct] = useState<CorrectionKind | null>(null);
  const [link, showLink] = useState<string | null>(null);
  const [erasure, confirm] = useState<Erasure | null>(null);
  const Correction = correction && CORRECTIONS[correction];
  // The sheets stand side by side and not one inside another, so that each keeps its own focus.
  return (
    <>
      <div class="this-house">
        <Sheet title={view.options.presenter ? "book.presented" : "house"} onClose={onClose}>
          <Task title={t("house.correct.title")} hint={t("house.correct.hint")}>
            <div class="buttons corrections">
              {(Object.keys(CORRECTIONS) as CorrectionKind[]).map((kind) => (
                <Button key={kind} disabled={!house.games} onClick={() => correct(kind)}>
                  {t(`house.${kind}`)}
                </Button>
              ))}
            </div>
          </Task>
          <Files {...props} run={run} />
          <Link {...props} run={run} showLink={showLink} />
          {view.house_powers.includes("switch") && <Switch {...props} run={run} />}
          <Forget {...props} confirm={confirm} />
          {report}
        </Sheet>
      </div>
      {Correction && (
        <div class="correction">
          <Correction {...props} confirm={confirm} onClose={() => correct(null)} />
        </div>
      )}
      {link && <LinkSheet url={link} onClose={() => showLink(null)} />}
      {erasure && (
        <div class="erasure">
          <Confirm erasure={erasure} onClose={() => confirm(null)} />
        </div>
      )}
    </>
  );
}

function Task(props: { title: string; hint: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <div>
        <h3>{props.title}</h3>
        <small>{props.hint}</small>
      </div>
      <div>{props.children}</div>
    </section>
  );
}

/** A household's presented games go with it, so this also says how to get to them. */
function Forget(props: HouseProps & { confirm: (erasure: Erasure) => void }): JSX.Element {
  const { connection, view, house, confirm } = props;
  const presented = useAnswer(props, "book_presented", {}).latest?.answer.games ?? 0;
  const [scope, count] = view.options.presenter
    ? (["house.presented", 0] as const)
    : (["house", presented] as const);
  const blanks = { count, figure: figure(count), option: t("option.presenter") };
  const andApart = (text: string): string =>
    count ? `${text} ${t("house.presented.elsewhere", blanks)}` : text;
  const forget = (): void =>
    confirm({
      question: t(`${scope}.forget.question`),
      warning: andApart(t(`${scope}.forget.warning`, { games: gamesCount(house.games) })),
      answer: t("house.forget"),
      done: t(`${scope}.forgotten`),
      send: () => connection.request("forget_house", {}),
    });
  return (
    <Task title={t("house.forget.title")} hint={andApart(t(`${scope}.forget.hint`))}>
      <div class="buttons">
        <Button onClick={forget}>{t("house.forget")}</Button>
      </div>
    </Task>
  );
}

function Files(props: TaskProps): JSX.Element {
  const { view, house, run } = props;
  // The field is not put in the page, where a remote's arrows would stop on it unseen.
  const field = useMemo(() => Object.assign(document.createElement("input"), { type: "file" }), []);
  const choose = (): void => {
    field.value = "";
    field.onchange = () => {
      const file = field.files?.[0];
      if (file)
        void run(
          () => sendHouseFile(props, file),
          ({ added }) => t("house.file.opened", { count: added, figure: figure(added) }),
        );
    };
    field.click();
  };
  const save = (): void =>
    void run(
      () => fetchHouseFile(props),
      ({ file }) => download(file, `huecue-${view.options.presenter ? "presented" : "house"}.json`),
    );
  return (
    <Task title={t("house.file")} hint={t("house.file.hint")}>
      <div class="buttons">
        <Button disabled={!house.games} onClick={save}>
          {t("house.file.save")}
        </Button>
        <Button onClick={choose}>{t("house.file.open")}</Button>
      </div>
    </Task>
  );
}

function download(file: Blob, name: string): string {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
  return t("house.file.saved", { name });
}

/** The link is shown only after a press, because guests can see the screen. */
function Link(props: TaskProps & { showLink: (url: string) => void }): JSX.Element {
  const { run, showLink } = props;
  const show = ({ url }: { url: string }): string => {
    showLink(url);
    return "";
  };
  const goBack = async (): Promise<{ ok: true }> => {
    returnToOwnHouse();
    return { ok: true };
  };
  return (
    <Task title={t("house.link.title")} hint={t("house.link.hint")}>
      <div class="buttons">
        <Button onClick={() => run(() => ownersLink(props), show)}>{t("house.link.show")}</Button>
        {linkedSecret() && (
          <Button onClick={() => run(goBack, () => t("house.own.done"))}>{t("house.own")}</Button>
        )}
      </div>
    </Task>
  );
}

function LinkSheet({ url, onClose }: { url: string; onClose: () => void }): JSX.Element {
  const rows = useMemo(() => qrRows(url), [url]);
  return (
    <div class="owners-link">
      <Sheet title="house.link.title" onClose={onClose}>
        <Qr rows={rows} label={t("house.link.qr")} />
        <div class="stack">
          <p class="problem">{t("house.link.warning")}</p>
          <p>{t("house.link.use")}</p>
          <div class="buttons">
            <LinkButtons url={url} />
          </div>
        </div>
      </Sheet>
    </div>
  );
}

/** It lists no houses, because their names would be on the TV for every guest to see. */
function Switch({ connection, house, run }: TaskProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const switchTo = (name: string | null): void => {
    const arrive = (): string => {
      rememberHouseName(name);
      setTyped("");
      return name ? t("house.switched", { name }) : t("house.switched.home");
    };
    void run(() => connection.request("switch_house", { name }), arrive);
  };
  return (
    <Task title={t("house.switch.title")} hint={t("house.switch.hint")}>
      <Form class="buttons" onSubmit={() => typed.trim() && switchTo(typed.trim())}>
        <input
          dir="auto"
          aria-label={t("house.switch.name")}
          placeholder={t("house.switch.name")}
          maxLength={200}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" disabled={!typed.trim()}>
          {t("house.switch")}
        </button>
        {house.name && <Button onClick={() => switchTo(null)}>{t("house.switch.home")}</Button>}
      </Form>
    </Task>
  );
}
