/**
 * Text that is never cut off. It wraps, and then shrinks until it is measured to fit its box.
 *
 * The styles set the box's size. If they do not limit its height, the text shrinks only to keep a
 * long word whole. The box must have no padding, and its content must be sized in `em`.
 */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fit.css";

const SMALLEST_SCALE = 0.15;
const SEARCH_STEPS = 6;
/** Only a very long word is broken over two lines, and only if it can then be this much larger. */
const GAIN_FOR_BREAKING = 1.5;
const VERY_LONG_WORD = /\S{15}/;

interface FitProps {
  class?: string;
  /** Set this to fit paragraphs and lists, which may not be put inside a span. */
  block?: boolean;
  children: ComponentChildren;
}

export function Fit({ class: name = "", block, children }: FitProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const fittedFor = useRef("");
  const refit = (): void => {
    const content = box.current?.firstElementChild;
    if (!box.current || !(content instanceof HTMLElement)) return;
    if (fingerprint(box.current, content) === fittedFor.current) return;
    fit(box.current, content);
    fittedFor.current = fingerprint(box.current, content);
  };

  useLayoutEffect(refit);
  useLayoutEffect(() => {
    // Changing a size from inside the observer would be reported as a loop, so wait for a frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const part of [box.current, box.current?.firstElementChild]) {
      if (part) observer.observe(part);
    }
    const refitInNewFont = (): void => {
      fittedFor.current = "";
      refit();
    };
    document.fonts.addEventListener("loadingdone", refitInNewFont);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refitInNewFont);
    };
  }, []);

  const Tag = (block ? "div" : "span") as "div";
  return (
    <Tag ref={box} class={`fit ${name}`}>
      <Tag>{children}</Tag>
    </Tag>
  );
}

/** This changes whenever the text may need another size. */
function fingerprint(box: HTMLElement, content: HTMLElement): string {
  const sizes = [box.clientWidth, box.clientHeight, content.scrollWidth, content.offsetHeight];
  return `${sizes} ${content.textContent}`;
}

function fit(box: HTMLElement, content: HTMLElement): void {
  const fitsAt = (scale: number, breakWords: boolean): boolean => {
    content.style.fontSize = `${scale}em`;
    content.style.wordBreak = breakWords ? "break-word" : "normal";
    return content.scrollWidth <= content.clientWidth && content.offsetHeight <= box.clientHeight;
  };
  const largestScale = (breakWords: boolean): number => {
    if (fitsAt(1, breakWords)) return 1;
    let [fitting, tooLarge] = [SMALLEST_SCALE, 1];
    for (let step = 0; step < SEARCH_STEPS; step++) {
      const middle = (fitting + tooLarge) / 2;
      if (fitsAt(middle, breakWords)) fitting = middle;
      else tooLarge = middle;
    }
    return fitting;
  };

  const whole = largestScale(false);
  if (whole === 1) return;
  if (!VERY_LONG_WORD.test(content.textContent ?? "") && fitsAt(whole, false)) return;
  const broken = largestScale(true);
  if (broken > whole * GAIN_FOR_BREAKING || !fitsAt(whole, false)) fitsAt(broken, true);
}
