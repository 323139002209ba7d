// The steps of the build's hook, on small sites of their own.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { DIST, ROOT } from "./support/server.js";

/** Runs a step in a folder that holds `files`. */
function run(step, files, variables = {}) {
  const cwd = mkdtempSync(test.info().outputPath("site-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const env = { ...process.env, ...variables };
  const { status, stderr } = spawnSync("sh", [join(ROOT, "scripts/build", step)], {
    cwd,
    env,
    encoding: "utf8",
  });
  return { refusal: status === 0 ? null : stderr, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

const include = (name) => `  <!-- include parts/${name}.html -->\n`;

test("includes nest, and one that is missing or circular is refused", () => {
  const parts = { "parts/outer.html": `${include("inner")}b\n`, "parts/inner.html": "a & \\1\n" };
  expect(run("include-parts", { ...parts, "page.html": include("outer").repeat(2) }).read("page.html")).toBe(
    "a & \\1\nb\n".repeat(2),
  );
  expect(run("include-parts", { ...parts, "page.html": include("lost") }).refusal).toContain(
    "parts/lost.html",
  );
  const circle = { "parts/loop.html": include("loop"), "page.html": include("loop") };
  expect(run("include-parts", circle).refusal).toContain("includes itself");
});

test("a third language is one more catalogue", () => {
  const english = readFileSync(join(DIST, "lang/en.json"), "utf8");
  const { read } = run("list-languages", {
    "boot.js": readFileSync(join(ROOT, "www/boot.js")),
    "parts/head.html": "",
    "lang/en.json": english,
    "lang/fr.json": english.replace(/("start.(no-script|crashed)": ").*"/g, '$1Désolé & \\"zut\\""'),
  });
  expect(read("parts/languages.html")).toContain('content="en fr"');
  expect(read("parts/start.no-script.html")).toContain('<p lang="fr">Désolé');
  expect(read("boot.js")).toContain('"start.crashed": "Désolé & \\"zut\\"",');
});

test("a feature that the oldest browsers lack is refused, unless it is guarded or lowered", () => {
  const refusal = (css, html = "") => run("check-features", { "styles/a.css": css, "a.html": html }).refusal;
  expect(refusal("a:has(b) { top: 0 }")).toContain("a.css:1");
  expect(refusal("a {\n  top: round(up, 1vw, 2px);\n}")).toContain("a.css:2");
  expect(refusal("", "<div popover></div>")).toContain("popover");
  expect(refusal("a {\n  --cell: max(1px, round(down, 1vw, 1px));\n}")).toBeNull();
  const guarded = "@supports selector(:has(a)) {\n  a:has(b) {\n    top: 0;\n  }\n}\n";
  expect(refusal(guarded)).toBeNull();
  expect(refusal(`${guarded}a { top: 1lh; }`)).toContain("a.css:6");
});

test("a relay's address that could break out of the policy is refused", () => {
  const page = { "a.html": '<meta charset="utf-8"><meta name="build"><meta name="relay" content="">' };
  for (const relay of [
    "relay.example.com",
    "https://example.com",
    'wss://a"',
    "wss://a; script-src *",
    "wss://a\nb",
  ]) {
    expect(run("set-addresses", page, { SEABATTLE_RELAY_URL: relay }).refusal, relay).toContain(
      "the relay must be",
    );
  }
  expect(run("set-addresses", page, { SEABATTLE_RELAY_URL: "ws://[::1]:8080/relay" }).refusal).toBeNull();
});

test("the release's styles have no nesting, and round() only where it is supported", () => {
  const styles = readFileSync(join(DIST, "style.css"), "utf8");
  const unguarded = styles.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
  expect(unguarded).not.toMatch(/[^a-z]round\(|&/);
});
