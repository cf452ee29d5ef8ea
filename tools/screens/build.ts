/** Bundles both screens into the folder given as the argument. Run it from the project's root. */

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Metafile } from "esbuild";

const STRINGS = "common_ui/strings";
const THEME = "common_ui/theme.css";
const SOUND_CREDITS = "host_ui/sound/CREDITS.txt";
const PRECOMPRESSED = [".js", ".css", ".json", ".svg"];

interface Page {
  script: string;
  /** A module that is fetched after the first screen, with the styles that only it imports. */
  room?: string;
  /** The files of strings that the page starts with, and then those that it fetches later. */
  strings: string[][];
}

const SHARED_STRINGS = ["shared", "errors", "news", "voice", "house", "commentary", "remarks"];
const PAGES: Record<string, Page> = {
  tv: {
    script: "host_ui/main.tsx",
    strings: [["join", ...SHARED_STRINGS, "tv", "sharing"]],
  },
  phone: {
    script: "controller_ui/main.tsx",
    room: "controller_ui/room/Room.tsx",
    strings: [["join"], [...SHARED_STRINGS, "phone"]],
  },
};
const BUNDLING = {
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  legalComments: "none",
  target: ["chrome68", "safari14.1", "firefox78"],
  outdir: "assets",
  publicPath: "/assets",
} satisfies BuildOptions;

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

/** Returns the tags that load a page's styles and its script. */
async function addBundle(name: string, { script, room, strings }: Page): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    entryPoints: [script],
    entryNames: `${room ? "room" : name}-[hash]`,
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
  inputs.push(...Object.keys(metafile.inputs));
  const outputs = Object.entries(metafile.outputs);
  const [first] = outputs.find(([path]) => path.startsWith(`assets/${name}-`)) ?? [];
  const [second] = outputs.find(([, { entryPoint }]) => entryPoint === "<stdin>") ?? [];
  for (const { path, contents } of outputFiles) {
    const isUsed = !path.endsWith(".js") || [first, second].includes(`assets/${basename(path)}`);
    if (isUsed) assets.set(basename(path), contents);
  }

  const sheets = sheetsOf(script, metafile);
  const roomSheets = room && sheetsOf(room, metafile).filter((sheet) => !sheets.includes(sheet));
  const later = roomSheets
    ? ` data-room-script="/${second}" data-room-styles="${await addStyles("room", roomSheets)}"`
    : "";
  const link = `<link rel="stylesheet" href="${await addStyles(name, sheets)}">`;
  return `${link}\n<script type="module" src="/${first}"${later}></script>`;
}

/**
 * The style sheets that a module imports, directly or not, in the order of the cascade: the theme,
 * then those that both screens share, then the page's own. Within each of these, a component's
 * sheet follows those of the components that it imports.
 */
function sheetsOf(entry: string, { inputs }: Metafile): string[] {
  const seen = new Set<string>();
  const visit = (file: string): void => {
    if (seen.has(file)) return;
    seen.add(file);
    for (const { path } of inputs[file]?.imports ?? []) visit(path);
  };
  visit(entry);
  const layer = (sheet: string): number =>
    [THEME, "common_ui/", ""].findIndex((start) => sheet.startsWith(start));
  return [...seen].filter((file) => file.endsWith(".css")).sort((a, b) => layer(a) - layer(b));
}

async function addStyles(name: string, sheets: string[]): Promise<string> {
  const { outputFiles, metafile } = await build({
    ...BUNDLING,
    stdin: {
      contents: sheets.map((sheet) => `@import "./${sheet}";`).join(""),
      loader: "css",
      resolveDir: ".",
    },
    loader: { ".woff2": "file" },
  });
  inputs.push(...Object.keys(metafile.inputs));
  let address = "";
  for (const { path, contents } of outputFiles) {
    if (path.endsWith(".css")) address = addAsset(`${name}.css`, contents);
    else assets.set(basename(path), contents);
  }
  return address;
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
    const [url, later] = groups.map((files, index) =>
      addAsset(
        `${index ? "room-" : ""}${code}.json`,
        Buffer.from(JSON.stringify(readWords(code, files))),
      ),
    );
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
    .replace("%BUNDLE%", await addBundle(name, page));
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
