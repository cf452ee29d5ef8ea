/** A player's secret colour: a small tile that is covered, and shows it while it is held. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Frame, Swatch } from "../../common_ui/board/Board";
import { describe } from "../../common_ui/board/colours";
import { squareWidth } from "../../common_ui/board/geometry";
import { Fit } from "../../common_ui/pieces/Fit";
import type { Board, RulesView } from "../../common_ui/protocol";
import { t } from "../../common_ui/strings/i18n";
import { Description, Neighbourhood } from "../board/views";
import { Whisper } from "../readToMe/pictures";
import type { Exposure } from "./exposure";
import "./SecretColour.css";

interface Props {
  board: Board;
  target: string;
  rules: RulesView;
  exposure: Exposure;
  /** How near the pawns are, in words. It is told with the colour, to whoever asks to hear that. */
  nearness: string;
  /** Marks for the close-up, such as pawns. */
  children?: ComponentChildren;
}

export function SecretColour(props: Props): JSX.Element {
  const { board, target, rules, exposure, nearness, children } = props;
  const { level, set, alone, showsColour, showsCell } = exposure;
  const [askings, setAskings] = useState(0);
  const speak = (): void => {
    setAskings(askings + 1);
    set("spoken");
  };
  return (
    <div class={showsCell ? "secret-colour with-cell" : "secret-colour"}>
      {/* The finger hides much of the tile, so the close-up stands beside it. */}
      {showsCell && (
        <div class="neighbours">
          <Neighbourhood board={board} centre={target} span={squareWidth(rules.frame_radius) + 0.5}>
            <Frame target={target} rules={rules} />
            {children}
          </Neighbourhood>
        </div>
      )}
      <div class="tile">{showsColour ? <Swatch board={board} cell={target} /> : <Eye />}</div>
      {showsColour && (
        <Fit class="in-words">
          {showsCell && <b>{target}</b>}
          <Description board={board} cell={target} />
        </Fit>
      )}
      {!alone && (
        <>
          <small aria-hidden="true">{t(level === "shown" ? "secret.covers" : "secret.hold")}</small>
          <HoldButton onHold={() => set("held")} onClick={speak} />
          <p class="unseen" role="status">
            {/* The key makes a new element, so that asking again has it read out again. */}
            {level === "spoken" && (
              <span key={askings}>
                {[`${describe(board, target)}, ${target}`, nearness].filter(Boolean).join(". ")}
              </span>
            )}
          </p>
        </>
      )}
      {alone && <p class="unseen">{nearness}</p>}
      {(alone || !showsCell) && <Whisper secret={`${describe(board, target)}. ${nearness}`} />}
    </div>
  );
}

/**
 * It lies over the tile and is empty, because tapGuard.ts disables a button whose content changes.
 * A screen reader cannot hold it, and clicks instead.
 */
function HoldButton({ onHold, onClick }: { onHold: () => void; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="hold"
      aria-label={`${t("secret.hold")}. ${t("secret.speak")}`}
      onPointerDown={onHold}
      onKeyDown={({ key, repeat }) => (key === " " || key === "Enter") && !repeat && onHold()}
      // Enter would click at once, and again with each repeat, which would end the holding.
      onKeyPress={(event) => event.key === "Enter" && event.preventDefault()}
      onKeyUp={({ key }) => key === "Enter" && onClick()}
      onClick={onClick}
      // The cue's field keeps the focus, so the keyboard stays up and the tile stays in its place.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

export function Eye(): JSX.Element {
  return (
    <svg class="glyph eye" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M2 12q4-7 10-7t10 7q-4 7-10 7T2 12Z" />
      <circle cx="12" cy="12" r="2.6" fill="currentColor" />
    </svg>
  );
}
