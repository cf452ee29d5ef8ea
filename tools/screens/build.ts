/** Bundles both screens into the folder given as the argument. Run it from the project's root. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";

const STRINGS = "common_ui/strings";
const PRECOMPRESSED = [".js", ".css", ".json", ".svg"];

const PAGES = { tv: "host_ui/main.tsx", phone: "controller_ui/main.tsx" };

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

/** Returns the addresses of the script and of its styles. */
async function addBundle(name: string, entry: string, options: BuildOptions): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    ...options,
    entryPoints: [{ in: entry, out: name }],
    outdir: "assets",
    entryNames: "[name]-[hash]",
    publicPath: "/assets",
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none",
    target: ["chrome68", "safari14.1", "firefox78"],
    loader: { ".woff2": "file" },
  });
  inputs.push(...Object.keys(metafile.inputs));
  for (const file of outputFiles) assets.set(basename(file.path), file.contents);
  const names = outputFiles.map((file) => basename(file.path));
  return [".js", ".css"].map((kind) => `/assets/${names.find((file) => file.endsWith(kind))}`);
}

/** Only files named for a language count. Desktops and editors leave other files in a folder. */
function catalogueFiles(): string[] {
  return readdirSync(STRINGS).filter((file) => /^[\w-]+\.json$/.test(file));
}

function readCatalogue(file: string): Record<string, unknown> {
  try {
    return JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    console.error(`${file} cannot be read as UTF-8 JSON: ${(error as Error).message}`);
    process.exit(1);
  }
}

/** A screen fetches only the catalogue that it needs, so a new language costs the others nothing. */
function addCatalogues(): Record<string, { name: unknown; url: string }> {
  const entries = catalogueFiles().map((file) => {
    const words = readCatalogue(join(STRINGS, file));
    const url = addAsset(file, Buffer.from(JSON.stringify(words)));
    return [basename(file, ".json"), { name: words.language, url }];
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
const [dictation] = await addBundle("dictation", "controller_ui/speech/dictation.ts", {
  format: "esm",
});
const [nosleep] = await addBundle("nosleep", "common_ui/nosleep.ts", { format: "esm" });
const define = {
  CATALOGUES: JSON.stringify(addCatalogues()),
  LAZY_BUNDLES: JSON.stringify({ dictation, nosleep }),
};
const pages = new Map<string, string>();
for (const [page, entry] of Object.entries(PAGES)) {
  const [script = "", style = ""] = await addBundle(page, entry, { define });
  const html = readFileSync("common_ui/page.html", "utf8");
  pages.set(
    page,
    html.replace("%ICON%", icon).replace("%STYLE%", style).replace("%SCRIPT%", script),
  );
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
writeFileSync(join(out, "licences.txt"), licences());
for (const [page, html] of pages) writeFileSync(join(out, `${page}.html`), html);
