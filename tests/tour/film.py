"""Films a page frame by frame, so that the pictures do not depend on the machine's speed."""

from PIL import Image

from tests.support.browser import picture, skip_time

# Each animation is paused when it first shows, and from then on follows the page's own clock.
_SEEK_ANIMATIONS = """async () => {
  await new Promise(requestAnimationFrame);
  window.animationStarts ??= new WeakMap();
  for (const animation of document.getAnimations()) {
    if (!animationStarts.has(animation)) animationStarts.set(animation, Date.now());
    animation.pause();
    animation.currentTime = Date.now() - animationStarts.get(animation);
  }
}"""
_STEP_MS = 100


def film(page, seconds, every_ms, meanwhile=lambda ms: None):
    """A frame for every so many milliseconds. Stop the page's clock before the scene begins."""
    frames = []
    for ms in range(0, seconds * 1000, min(_STEP_MS, every_ms)):
        meanwhile(ms)
        page.evaluate(_SEEK_ANIMATIONS)
        if ms % every_ms == 0:
            frames.append(picture(page))
        skip_time(page, min(_STEP_MS, every_ms))
    return frames


def strip(frames, columns=3, gap=12):
    """The frames on one sheet, in reading order."""
    width, height = (side + gap for side in frames[0].size)
    rows = -(-len(frames) // columns)
    sheet = Image.new("RGB", (columns * width - gap, rows * height - gap), "#777")
    for number, frame in enumerate(frames):
        sheet.paste(frame, (number % columns * width, number // columns * height))
    return sheet
