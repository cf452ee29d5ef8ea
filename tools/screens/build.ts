/** Bundles the screens into the folder given as the argument. Run it from the project's root. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Metafile } from "esbuild";

const STRINGS = "common_ui/strings";
/** Style sheets whose paths start so come first in the cascade, in this order. */
const LAYERS = ["common_ui/theme.css", "common_ui/", ""];
const SOUND_CREDITS = "host_ui/sound/CREDITS.txt";
const PRECOMPRESSED = [".js", ".css", ".json", ".svg"];

interface Page {
  script: string;
  /** A module that is fetched after the first screen, with the styles that only it imports. */
  room?: string;
  /** The files of strings that the page starts with, and then those that it fetches later. */
  strings: string[][];
}

const SHARED_STRINGS = [
  "shared",
  "errors",
  "news",
  "house",
  "commentary",
  "remarks",
  "acts",
  "teams",
  "presenter",
];
const PAGES: Record<string, Page> = {
  tv: {
    script: "host_ui/main.tsx",
    strings: [["join", ...SHARED_STRINGS, "tv"]],
  },
  phone: {
    script: "controller_ui/main.tsx",
    room: "controller_ui/room/Room.tsx",
    strings: [["join"], [...SHARED_STRINGS, "phone", "meanings", "listening"]],
  },
  remote: {
    script: "controller_ui/remote/main.tsx",
    strings: [["join", ...SHARED_STRINGS, "remote"]],
  },
};

const out = process.argv[2] ?? "server/huecue/static";
const assets = new Map<string, Uint8Array>();
const inputs: string[] = [];

/** The name holds a hash of the content, so a browser may keep the file for ever. */
function addAsset(name: string, content: Uint8Array): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  assets.set(hashed, content);
  return `/assets/${hashed}`;
}

/** Adds what esbuild makes to the assets. It names them as `addAsset` does. */
async function bundle(name: string, options: BuildOptions): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none",
    target: ["chrome68", "safari14.1", "firefox78"],
    outdir: "assets",
    publicPath: "/assets",
    entryNames: `${name}-[hash]`,
  });
  inputs.push(...Object.keys(metafile.inputs));
  for (const { path, contents } of outputFiles) assets.set(basename(path), contents);
  return metafile;
}

/** Returns the tags that load a page's styles and its script. */
async function addPage(name: string, { script, room, strings }: Page): Promise<string> {
  const scripts = await bundle(room ? "room" : name, {
    entryPoints: [script],
    // esbuild puts what two entries share into a chunk. As the second one imports all of the first,
    // that chunk is the whole first script, which can then be fetched as one file.
    ...(room && {
      stdin: { contents: `import "./${script}"; export * from "./${room}";`, resolveDir: "." },
      splitting: true,
      chunkNames: `${name}-[hash]`,
    }),
    format: "esm",
    define: { CATALOGUES: JSON.stringify(addCatalogues(strings)) },
    // esbuild would repeat the first screen's styles in the room's, so they are bundled apart.
    loader: { ".css": "empty", ".mp3": "file" },
  });
  const first = Object.keys(scripts.outputs).find((path) => path.startsWith(`assets/${name}-`));
  const sheets = sheetsOf(script, scripts);
  const tags = `<link rel="stylesheet" href="${await addStyles(name, sheets)}"><script type="module" src="/${first}"`;
  if (!room) return `${tags}></script>`;
  // The first entry itself is left with nothing to do but to import the chunk.
  assets.delete(basename(addressOf(script, scripts)));
  const styles = await addStyles(
    "room",
    sheetsOf(room, scripts).filter((sheet) => !sheets.includes(sheet)),
  );
  return `${tags} data-room-script="${addressOf("<stdin>", scripts)}" data-room-styles="${styles}"></script>`;
}

const addressOf = (entry: string, { outputs }: Metafile): string =>
  `/${Object.keys(outputs).find((path) => outputs[path]?.entryPoint === entry)}`;

/** The sheets that a module needs. Within a layer, a component's follows those that it imports. */
function sheetsOf(entry: string, { inputs }: Metafile): string[] {
  const seen = new Set<string>();
  const visit = (file: string): void => {
    if (seen.has(file)) return;
    seen.add(file);
    for (const { path } of inputs[file]?.imports ?? []) visit(path);
  };
  visit(entry);
  const layer = (sheet: string): number => LAYERS.findIndex((start) => sheet.startsWith(start));
  return [...seen].filter((file) => file.endsWith(".css")).sort((a, b) => layer(a) - layer(b));
}

async function addStyles(name: string, sheets: string[]): Promise<string> {
  const contents = sheets.map((sheet) => `@import "./${sheet}";`).join("");
  const stdin = { contents, loader: "css", resolveDir: "." } as const;
  return addressOf("<stdin>", await bundle(name, { stdin, loader: { ".woff2": "file" } }));
}

/** Only folders count as languages. Desktops and editors leave other files among them. */
function languages(): string[] {
  return readdirSync(STRINGS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && /^[\w-]+$/.test(entry.name))
    .map(({ name }) => name);
}

function readCatalogue(file: string): Record<string, unknown> {
  try {
    return JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    console.error(`${file} cannot be read as UTF-8 JSON: ${(error as Error).message}`);
    process.exit(1);
  }
}

/** English stands in for whatever a language has not translated yet. */
function readWords(code: string, names: string[]): Record<string, unknown> {
  const files = ["en", code].flatMap((one) =>
    names.map((name) => join(STRINGS, one, `${name}.json`)),
  );
  return Object.assign({}, ...files.filter(existsSync).map(readCatalogue));
}

/** A page fetches only the language that it needs, so a new language costs the others nothing. */
function addCatalogues(groups: string[][]): Record<string, object> {
  const entries = languages().map((code) => {
    const [url, later] = groups.map((files, index) => {
      const json = JSON.stringify(readWords(code, files));
      return addAsset(`${index ? "room-" : ""}${code}.json`, Buffer.from(json));
    });
    const { language: name, "language.tags": tags } = readWords(code, ["shared"]);
    return [code, { name, tags: String(tags).split(" "), url, later }];
  });
  return Object.fromEntries(entries);
}

/** The licences of the bundled libraries and the typeface, which must be shipped with them. */
function licences(): string {
  const folders = inputs.map((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0]);
  return [...new Set(folders)]
    .filter((folder) => folder !== undefined)
    .sort()
    .map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
      const text = file ? readFileSync(join(folder, file), "utf8") : `${license}, by ${author}`;
      return `== ${name} ==\n\n${text}`;
    })
    .join("\n\n");
}

const icon = addAsset("icon.svg", readFileSync("common_ui/icon.svg"));
const pages = new Map<string, string>();
for (const [name, page] of Object.entries(PAGES)) {
  const html = readFileSync("common_ui/page.html", "utf8")
    .replace(/^ *(<!--.*-->\n)?/gm, "") // indents and comments are for the source's reader
    .replace("%ICON%", icon)
    .replace("%BUNDLE%", await addPage(name, page));
  pages.set(name, html);
}

// Old bundles would pile up in the wheel, since their names differ.
rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [name, content] of assets) {
  writeFileSync(join(out, "assets", name), content);
  if (PRECOMPRESSED.includes(extname(name))) {
    writeFileSync(join(out, "assets", `${name}.gz`), gzipSync(content, { level: 9 }));
  }
}
writeFileSync(join(out, "licences.txt"), `${licences()}\n\n${readFileSync(SOUND_CREDITS, "utf8")}`);
for (const [page, html] of pages) writeFileSync(join(out, `${page}.html`), html);
