/**
 * Text that is never cut off. It wraps, and then shrinks until it is measured to fit its box.
 *
 * The styles set the box's size. If they do not limit its height, the text shrinks only to keep a
 * long word whole. Where the styles set `--least-rem`, it shrinks no further than that, and its
 * letters grow narrower instead. The box must have no padding, and its content must be sized in `em`.
 */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./Fit.css";

const SMALLEST_SCALE = 0.15;
const SEARCH_STEPS = 6;
const NARROWEST = 0.25;
/** A run of letters that is longer than any ordinary word may be broken over two lines. */
const LONGEST_WORD = 17;
/** It is broken only if it can then be this much larger or wider. */
const GAIN_FOR_BREAKING = 1.5;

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

interface Shape {
  scale: number;
  /** How wide the letters are, as a share of their usual width. */
  width: number;
  breaks: boolean;
}

function fit(box: HTMLElement, content: HTMLElement): void {
  const fitsAs = ({ scale, width, breaks }: Shape): boolean => {
    Object.assign(content.style, {
      fontSize: `${scale}em`,
      width: width < 1 ? `${100 / width}%` : "",
      transform: width < 1 ? `scaleX(${width})` : "",
      wordBreak: breaks ? "break-word" : "normal",
    });
    const inside =
      content.scrollWidth <= content.clientWidth && content.offsetHeight <= box.clientHeight;
    return inside && !(breaks && breaksOrdinaryWord(content));
  };
  if (fitsAs({ scale: 1, width: 1, breaks: false })) return;

  const least = leastScale(content);
  const best = (breaks: boolean): Shape => {
    const scaled = (scale: number): Shape => ({ scale, width: 1, breaks });
    const narrowed = (width: number): Shape => ({ scale: least, width, breaks });
    const largest = (shapeAt: (value: number) => Shape, low: number): Shape =>
      shapeAt(largestWhere((value) => fitsAs(shapeAt(value)), low));
    if (least > SMALLEST_SCALE) {
      if (fitsAs(scaled(least))) return largest(scaled, least);
      if (fitsAs(narrowed(NARROWEST))) return largest(narrowed, NARROWEST);
    }
    return largest(scaled, SMALLEST_SCALE);
  };
  const whole = best(false);
  const mayBreak = wordsOf(content).some(({ length }) => length > LONGEST_WORD);
  const broken = mayBreak ? best(true) : whole;
  const gain = (broken.scale * broken.width) / (whole.scale * whole.width);
  const keepsSize = broken.scale >= least || whole.scale < least;
  fitsAs((gain > GAIN_FOR_BREAKING && keepsSize) || !fitsAs(whole) ? broken : whole);
}

/** The largest value from `low` to 1 for which this holds, or `low` if there is none. */
function largestWhere(holds: (value: number) => boolean, low: number): number {
  if (holds(1)) return 1;
  let [good, bad] = [low, 1];
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (good + bad) / 2;
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The scale at which the smallest part of the text reaches `--least-rem`. */
function leastScale(content: HTMLElement): number {
  const leastRem = Number(getComputedStyle(content).getPropertyValue("--least-rem"));
  if (!leastRem) return SMALLEST_SCALE;
  const sizeOf = (part: Element): number => Number.parseFloat(getComputedStyle(part).fontSize);
  const sizes = wordsOf(content).map(({ node }) => sizeOf(node.parentElement ?? content));
  return Math.min(1, (leastRem * sizeOf(document.documentElement)) / Math.min(...sizes));
}

interface Word {
  node: Node;
  start: number;
  length: number;
}

function wordsOf(content: HTMLElement): Word[] {
  const words: Word[] = [];
  const texts = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    let start = 0;
    // A line may end at a space or a hyphen, and anywhere in Chinese and Japanese.
    for (const { length } of (texts.currentNode.nodeValue ?? "").split(/[\s\-\u3000-\u9fff]/)) {
      words.push({ node: texts.currentNode, start, length });
      start += length + 1;
    }
  }
  return words;
}

function breaksOrdinaryWord(content: HTMLElement): boolean {
  const range = document.createRange();
  return wordsOf(content).some(({ node, start, length }) => {
    if (length > LONGEST_WORD) return false;
    range.setStart(node, start);
    range.setEnd(node, start + length);
    const [first, ...others] = [...range.getClientRects()].filter(({ width }) => width > 0);
    return !!first && others.some(({ top }) => top > first.top + first.height / 2);
  });
}
