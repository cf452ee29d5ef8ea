/** Bundles both screens into the folder given as the argument. Run it from the project's root. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const PAGES = { tv: "host_ui", phone: "controller_ui" };
const STRINGS = "common_ui/strings";
const BROWSERS = ["chrome68", "safari14.1", "firefox78"];
const PRECOMPRESSED = [".js", ".css", ".json", ".svg"];

const out = process.argv[2] ?? "server/huecue/static";
const assets = new Map<string, Uint8Array>();

/** The name holds a hash of the content, so a browser may keep the file for ever. */
function addAsset(name: string, content: Buffer): string {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
  const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
  assets.set(hashed, content);
  return `/assets/${hashed}`;
}

/** A screen fetches only the catalogue that it needs, so a new language costs the others nothing. */
function addCatalogues(): Record<string, { name: string; url: string }> {
  const entries = readdirSync(STRINGS).map((file) => {
    const words = JSON.parse(readFileSync(join(STRINGS, file), "utf8").replace(/^\uFEFF/, ""));
    const url = addAsset(file, Buffer.from(JSON.stringify(words)));
    return [basename(file, ".json"), { name: words.language, url }];
  });
  return Object.fromEntries(entries);
}

/** The bundled libraries and the typeface ask that their licences travel with them. */
function licences(inputs: string[]): string {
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

/** Most hubs have no speech, so a phone fetches this part only when it is told that there is. */
async function addDictation(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["controller_ui/speech/dictation.ts"],
    format: "esm",
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
  });
  return addAsset("dictation.js", Buffer.concat(outputFiles.map((file) => file.contents)));
}

const icon = addAsset("icon.svg", readFileSync("common_ui/icon.svg"));
const bundle = await build({
  entryPoints: Object.entries(PAGES).map(([page, dir]) => ({ in: `${dir}/main.tsx`, out: page })),
  outdir: "assets",
  entryNames: "[name]-[hash]",
  publicPath: "/assets",
  bundle: true,
  minify: true,
  write: false,
  metafile: true,
  legalComments: "none",
  target: BROWSERS,
  loader: { ".woff2": "file" },
  define: {
    CATALOGUES: JSON.stringify(addCatalogues()),
    DICTATION: JSON.stringify(await addDictation()),
  },
});
for (const file of bundle.outputFiles) assets.set(basename(file.path), file.contents);

// Old bundles would pile up in the wheel, since their names differ.
rmSync(out, { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [name, content] of assets) {
  writeFileSync(join(out, "assets", name), content);
  if (PRECOMPRESSED.includes(extname(name))) {
    writeFileSync(join(out, "assets", `${name}.gz`), gzipSync(content, { level: 9 }));
  }
}
writeFileSync(join(out, "licences.txt"), licences(Object.keys(bundle.metafile.inputs)));
for (const page of Object.keys(PAGES)) {
  const built = (ending: string): string =>
    `/assets/${[...assets.keys()].find((n) => n.startsWith(`${page}-`) && n.endsWith(ending))}`;
  const html = readFileSync("common_ui/page.html", "utf8")
    .replace("%ICON%", icon)
    .replace("%STYLE%", built(".css"))
    .replace("%SCRIPT%", built(".js"));
  writeFileSync(join(out, `${page}.html`), html);
}
