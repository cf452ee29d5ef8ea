/** Runs in the page: see layout.py. It measures the text itself, so no style can hide a cut. */

// biome-ignore lint/correctness/noUnusedVariables: layout.py calls it
async function layoutFaults(mayScroll) {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);

  const found = new Set();
  const describe = (each) => `${each.tagName}.${each.className} ${each.textContent.slice(0, 30)}`;
  const scrollsDown = (each) => getComputedStyle(each).overflowY === "auto";
  // Nobody scrolls in the middle of a round, so on a usual phone only its lists may need that.
  const usualPhone = innerHeight >= 640 && !document.documentElement.style.fontSize;
  const mustBeInSight = (each) =>
    usualPhone &&
    each.closest(".steady") &&
    !each.closest(".scoreboard, .audience, .several, .sheet");
  const pageScrolls = getComputedStyle(document.documentElement).overflowY !== "hidden";
  const ignored = "svg, .unseen, .confetti";

  /** The middle of a line of text. Its top and bottom are kept for accents, and may overlap. */
  const ink = ({ left, right, top, bottom }) => {
    const spare = (bottom - top) / 4;
    return { left: left + 1, right: right - 1, top: top + spare, bottom: bottom - spare };
  };
  const uprightInk = ({ left, right, top, bottom }) => {
    const spare = (right - left) / 4;
    return { left: left + spare, right: right - spare, top: top + 1, bottom: bottom - 1 };
  };
  const outsideX = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
  const outsideY = (a, b, slack = 1) => a.top < b.top - slack || a.bottom > b.bottom + slack;

  const texts = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const owner = texts.currentNode.parentElement;
    const text = texts.currentNode.data;
    if (!text.trim() || owner.closest(".unseen")) continue;
    const size = Number.parseFloat(getComputedStyle(owner).fontSize);
    const { c, d } = owner.getScreenCTM?.() ?? { c: 0, d: 1 };
    const share = (100 * size * Math.hypot(c, d)) / innerHeight;
    if (!mayScroll && share < 2.495 && owner.getClientRects().length) {
      const place = owner.closest("[class]:not(svg, svg *)").className;
      found.add(`“${text}” in .${place} is ${share.toFixed(2)} % of the screen's height`);
    }
    if (owner.closest(ignored)) continue;
    if (size < 6) found.add(`“${text}” has shrunk to ${size} px`);
    const range = document.createRange();
    const ordinaryWords = text.matchAll(/(?<!\S)[A-Za-z]{2,17}(?!\S)/g);
    for (const { 0: word, index } of ordinaryWords) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width, height }) => width && height);
      // A styled first letter is a piece of its own, right beside the rest.
      if (pieces.some(({ left }, n) => n > 0 && Math.abs(left - pieces[n - 1].right) > 2)) {
        found.add(`“${word}” is broken over two lines`);
      }
    }
    range.setStart(texts.currentNode, text.length - text.trimStart().length);
    range.setEnd(texts.currentNode, text.trimEnd().length);
    const inkOf = owner.closest(".upright") ? uprightInk : ink;
    const lines = [...range.getClientRects()].filter((line) => line.width > 2).map(inkOf);
    let canBeScrolledTo = false;
    for (let box = owner; box !== document.body; box = box.parentElement) {
      const { display, position } = getComputedStyle(box);
      if (display === "inline") continue;
      const room = box.getBoundingClientRect();
      const scrolls = scrollsDown(box) || (box.id === "app" && pageScrolls);
      canBeScrolledTo ||= mayScroll && scrolls && !mustBeInSight(owner);
      if (
        lines.some((line) => outsideX(line, room) || (!canBeScrolledTo && outsideY(line, room)))
      ) {
        found.add(`“${text}” does not fit in ${describe(box)}`);
      }
      if (position === "absolute") break;
    }
  }

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const each of document.querySelectorAll("#app *")) {
    if (each.parentElement.closest(`${ignored}, .magnifier, .shot`)) continue;
    const box = each.getBoundingClientRect();
    if (!box.width || !box.height) continue;
    if (outsideX(box, screen)) found.add(`beside the screen: ${describe(each)}`);
    if (mayScroll) continue;
    // The lint for Chromium 68 reads the styles alone, and cannot tell which element they are for.
    if (each.matches("fieldset") && /flex|grid/.test(getComputedStyle(each).display)) {
      found.add(`an older TV cannot lay out ${describe(each)}`);
    }
    const part = each.parentElement.closest("main > *, .sheet")?.getBoundingClientRect() ?? screen;
    if (outsideY(each.matches(".fit *") ? ink(box) : box, part, innerHeight / 200)) {
      found.add(`spills: ${describe(each)}`);
    }
    if (scrollsDown(each) && each.scrollHeight > each.clientHeight + 1) {
      found.add(`scrolls: ${describe(each)}`);
    }
  }
  if (!mayScroll && document.documentElement.scrollHeight > innerHeight) {
    found.add("the page scrolls");
  }
  return [...found];
}
