/**
 * Checks that the TV's scripts and styles work in Chromium 68, which televisions from 2020 run.
 *
 * esbuild lowers syntax but adds no APIs, and the `lib` in tsconfig.json keeps out newer built-ins.
 * This checks the rest against MDN's compatibility data. The arguments are the folders to check.
 */

import { globSync, readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };
import type { Identifier } from "@mdn/browser-compat-data";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { transformSync } from "esbuild";
import postcss from "postcss";

const OLDEST = 68;

/** These features are newer, but have a fallback or are harmless when a browser ignores them. */
const ALLOWED = new Set([
  // Each of these three has a prefixed fallback where it is used.
  "fullscreenElement",
  "exitFullscreen",
  "requestFullscreen",
  // These three only turn off newer browsers' recolouring, or colour a scrollbar.
  "color-scheme",
  "forced-color-adjust",
  "scrollbar-color",
  "prefers-reduced-motion",
  // This is used only in a rule of its own, which removes a focus ring.
  "focus-visible",
]);

function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some((one) => {
    const since = Number.parseFloat(String(one.version_added).replace("≤", ""));
    return since <= OLDEST && !one.prefix && !one.alternative_name && !one.flags;
  });
}

function features(parent: Identifier | undefined): [string, Identifier][] {
  return Object.entries(parent ?? {}).filter(([name]) => name !== "__compat") as never;
}

/** Members of web APIs that no interface had in the oldest Chromium. */
function newMembers(): Set<string> {
  const interfaces = [...features(data.api), ...features(data.javascript.builtins)];
  const old = new Set<string>();
  const added = new Set<string>();
  for (const [name, api] of interfaces) {
    (isTooNew(api) ? added : old).add(name);
    // Skip a newer interface's members: code that uses one must also use a newer name to get it.
    for (const [member, feature] of isTooNew(api) ? [] : features(api)) {
      (isTooNew(feature) ? added : old).add(member.replace(/_static$/, ""));
    }
  }
  return added.difference(old);
}

/** Names of our own properties, which may well be the same as some newer API's. */
function ownNames(sources: string[]): Set<string> {
  const declared = /^\s*(?:private |readonly |get )*(\w+)\??(?::| =|\([^)]*\):)/gm;
  return new Set(
    sources.flatMap((text) => [...text.matchAll(declared)].map((match) => match[1] ?? "")),
  );
}

function namesInScript(file: string, source: string): { globals: string[]; members: string[] } {
  const loader = file.endsWith(".tsx") ? "tsx" : "ts";
  // Minifying renames every local, so the long names that remain are globals.
  const { code } = transformSync(source, { loader, minifyIdentifiers: true, format: "esm" });
  const found = { globals: [] as string[], members: [] as string[] };
  simple(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    Identifier: ({ name }) => found.globals.push(name),
    MemberExpression: ({ property, computed }) => {
      if (!computed && property.type === "Identifier") found.members.push(property.name);
    },
  });
  return found;
}

function tooNewInStyles(source: string): string[] {
  const { properties, selectors, types } = data.css as Record<string, Identifier>;
  const found: string[] = [];
  const check = (name: string, feature: unknown): void => {
    if (isTooNew(feature as Identifier)) found.push(name);
  };
  const child = (parent: unknown, name: string): unknown => (parent as Identifier)?.[name];
  const all = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map((m) => m[1] ?? "");
  const sheet = postcss.parse(source);
  sheet.walkAtRules(({ name, params }) => {
    const rule = child(data.css["at-rules"], name);
    check(`@${name}`, rule);
    for (const feature of all(params, /\((?:min-|max-)?([\w-]+)/g))
      check(feature, child(rule, feature));
  });
  sheet.walkRules((rule) => {
    for (const name of all(rule.selector, /:([\w-]+)/g)) check(name, child(selectors, name));
    if (/:not\([^)]*[ ,>]/.test(rule.selector))
      found.push(":not() with more than a simple selector");
    const flex = rule.some(
      (node) => node.type === "decl" && node.prop === "display" && node.value.endsWith("flex"),
    );
    if (flex && rule.some((node) => node.type === "decl" && node.prop.endsWith("gap")))
      found.push("gap in a flex box");
  });
  sheet.walkDecls(({ prop, value }) => {
    // esbuild writes `inset` out as the four sides, but only if they are plain lengths.
    if (prop === "inset" && /^(-?[\d.]+[a-z%]* ?)+$/.test(value)) return;
    const property = child(properties, prop);
    check(prop, property);
    if (ALLOWED.has(prop)) return;
    for (const word of value.split(/[\s,]+/)) check(`${prop}: ${word}`, child(property, word));
    for (const name of all(value, /([\w-]+)\(/g)) {
      check(`${name}()`, child(types, name) ?? child(child(types, "color"), name));
    }
    found.push(...all(value, /\d([dsl]v[hwib]|cq[whib]|r?lh)\b/g));
  });
  return found;
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["host_ui", "common_ui"];
const files = globSync(folders.map((folder) => `${folder}/**/*.{ts,tsx,css}`));
const sources = new Map(files.map((file) => [file, readFileSync(file, "utf8")]));
const added = newMembers();
const own = ownNames(
  [...sources].filter(([file]) => !file.endsWith(".css")).map(([, text]) => text),
);

for (const [file, source] of sources) {
  const script = file.endsWith(".css") ? null : namesInScript(file, source);
  const found = script
    ? [...script.globals, ...script.members.filter((name) => !own.has(name))].filter((name) =>
        added.has(name),
      )
    : tooNewInStyles(source);
  for (const name of new Set(found).difference(ALLOWED)) {
    console.error(`${file}: Chromium ${OLDEST} lacks ${name}`);
    process.exitCode = 1;
  }
}
