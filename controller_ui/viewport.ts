/** An iPhone's keyboard shrinks neither `vh` nor `dvh`, so the page follows `visualViewport`. */
export function followViewport(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const follow = (): void => {
    // Pinching shrinks the viewport too, and must magnify the page, not lay it out again.
    if (viewport.scale > 1.01) return;
    const { style } = document.documentElement;
    style.setProperty("--visible-height", `${viewport.height}px`);
    style.setProperty("--visible-top", `${viewport.offsetTop}px`);
  };
  viewport.addEventListener("resize", follow);
  viewport.addEventListener("scroll", follow);
  follow();
}
