declare module "*.css";

/** The build copies a sound into the assets, and importing it gives its address. */
declare module "*.mp3" {
  const address: string;
  export default address;
}

/** The package ships no types. */
declare module "nosleep.js/src/index.js" {
  export default class NoSleep {
    enable(): Promise<void>;
    disable(): void;
  }
}

/** Each language's name and tags, and the address of its words. A phone fetches most of them later. */
declare const CATALOGUES: Record<
  string,
  { name: string; tags: string[]; url: string; later?: string }
>;
