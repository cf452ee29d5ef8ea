import { useLayoutEffect } from "preact/hooks";
import { inkOn } from "../common_ui/board/colours";

/** Fills the whole page with one colour, and the browser's own bar too. Null leaves it neutral. */
export function useWash(colour: string | null | undefined): void {
  useLayoutEffect(() => {
    const bar = document.querySelector<HTMLMetaElement>("meta[name=theme-color]");
    if (!colour || !bar) return;
    const [{ body }, neutral] = [document, bar.content];
    body.style.cssText = `--wash: ${colour}; --wash-ink: ${inkOn(colour)}`;
    body.className = "washed";
    bar.content = colour;
    return () => {
      body.style.cssText = body.className = "";
      bar.content = neutral;
    };
  }, [colour]);
}
