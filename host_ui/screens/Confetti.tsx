import type { JSX } from "preact";
import type { Board } from "../../common_ui/protocol";

const PIECES = 60;

/** Confetti in the board's colours. Multiples of primes scatter it, the same way every time. */
export function Confetti({ board }: { board: Board }): JSX.Element {
  const colours = Object.values(board.cells);
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${2 + ((piece * 37) % 95)}%`,
            backgroundColor: colours[(piece * 127) % colours.length],
            animationDelay: `${(piece * 331) % 2400}ms`,
            animationDuration: `${2600 + ((piece * 193) % 1800)}ms`,
          }}
        />
      ))}
    </div>
  );
}
