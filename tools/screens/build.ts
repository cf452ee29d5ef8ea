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

const PAGES = { tv: "host_ui/main.tsx", phone: "controller_ui/main.tsx" };
/** The phone fetches these styles later, each with the script that uses it. */
const GAME_STYLES = "controller_ui/game.css";
const HOUSE_STYLES = "controller_ui/house/house.css";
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
const SHARED_STRINGS = ["shared", "errors", "news", "voice"];
/** The files of strings that each page starts with. */
const PAGE_STRINGS: Record<string, string[]> = {
  tv: [...SHARED_STRINGS, "tv", "sharing", "house"],
  phone: [...SHARED_STRINGS, "phone"],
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

/**
 * Returns the addresses of a page's script, its styles, and the chunks that the script starts with.
 * What the script loads with `import()` becomes a chunk that is fetched only then.
 */
async function addBundle(
  page: string,
  entry: string,
): Promise<{ script: string; style: string; chunks: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [{ in: entry, out: page }],
    ...BUNDLING,
    entryNames: "[name]-[hash]",
    define: {
      CATALOGUES: JSON.stringify(addCatalogues(page)),
      LAZY_STYLES: JSON.stringify({
        game: await addStyles("game", [GAME_STYLES]),
        house: await addStyles("house", [HOUSE_STYLES]),
      }),
    },
    splitting: true,
    format: "esm",
    loader: { ".css": "empty", ".mp3": "file" },
  });
  inputs.push(...Object.keys(metafile.inputs));
  for (const file of outputFiles) assets.set(basename(file.path), file.contents);
  const [script, output] =
    Object.entries(metafile.outputs).find(([, { entryPoint }]) => entryPoint === entry) ?? [];
  const chunks = output?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  const address = (path = ""): string => `/assets/${basename(path)}`;
  return {
    script: address(script),
    style: await addStyles(page, sheetsOf(entry, metafile)),
    chunks: chunks.map(({ path }) => address(path)),
  };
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
function readPart(code: string, part: string): object {
  const files = ["en", code].map((language) => join(STRINGS, language, `${part}.json`));
  return Object.assign({}, ...files.filter(existsSync).map(readCatalogue));
}

/** A page fetches only the language that it needs, so a new language costs the others nothing. */
function addCatalogues(page: string): Record<string, object> {
  const entries = languages().map((code) => {
    const read = (parts: string[]): Record<string, unknown> =>
      Object.assign({}, ...parts.map((part) => readPart(code, part)));
    const add = (words: object): string =>
      addAsset(`${code}.json`, Buffer.from(JSON.stringify(words)));
    const words = read(PAGE_STRINGS[page] ?? []);
    const later = { commentary: add(read(["commentary", "remarks"])), house: add(read(["house"])) };
    const names = { name: words.language, tags: String(words["language.tags"]).split(" ") };
    return [code, { ...names, url: add(words), ...later }];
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
for (const [page, entry] of Object.entries(PAGES)) {
  const { script, style, chunks } = await addBundle(page, entry);
  const preloads = chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}">`);
  const html = readFileSync("common_ui/page.html", "utf8")
    .replace(/^ *(<!--.*-->\n)?/gm, "") // indents and comments are for the source's reader
    .replace("%ICON%", icon)
    .replace("%STYLE%", style)
    .replace("%SCRIPT%", script)
    .replace("%PRELOADS%", preloads.join(""));
  pages.set(page, html);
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
