// What a release's files must be, and a site built with more languages. xtask has tests of its own.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { DIST, ROOT, serve } from "./support/server.js";
import { PAGES, expect, open, reload, test } from "./support/test.js";

const read = (file) => readFileSync(join(DIST, file));

/** What Chrome 111, Firefox 115 or Safari 16.4 lacks. esbuild lowers nesting, and none of the others. */
const NEW_STYLES = new RegExp(
  [
    /&|:has\(|popover|subgrid|light-dark\(|@starting-style|@property|@scope|allow-discrete|\(from /,
    /anchor[-(]|position-area|\dr?(lh|cap)\b|[^a-z-](round|mod|rem|abs|sign|pow|sqrt|hypot|linear)\(/,
  ]
    .map(({ source }) => `.{0,40}(?:${source}).{0,40}`)
    .join("|"),
  "g",
);
const NEW_MARKUP = /\s(popover(target)?[\s=>]|commandfor=|closedby=)/g;

const tooNewIn = (styles) => styles.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "").match(NEW_STYLES);

test("the styles use what the oldest browsers lack only inside @supports, and the pages not at all", () => {
  for (const unguarded of ["a:has(b){top:0}", "@supports (top:1lh){a{top:0}}a{top:round(1vw,2px)}"]) {
    expect(tooNewIn(unguarded), "the search finds a fault").toHaveLength(1);
  }
  expect(tooNewIn(read("style.css").toString())).toBeNull();
  for (const name of PAGES) expect(read(name).toString().match(NEW_MARKUP), name).toBeNull();
});

test("the Brotli and the gzip copy of each file hold that very file", () => {
  const files = readdirSync(DIST, { recursive: true }).flatMap((name) => name.match(/.*(?=\.br$)/) ?? []);
  expect(files).toEqual(expect.arrayContaining([...PAGES, "seabattle_bg.wasm", "lang/ru.json"]));
  for (const file of files) {
    expect(brotliDecompressSync(read(`${file}.br`)).equals(read(file)), file).toBe(true);
    expect(gunzipSync(read(`${file}.gz`)).equals(read(file)), file).toBe(true);
  }
});

test("a catalogue such as pt-BR.json is chosen by the browser, the address and the button", async ({
  browser,
}) => {
  test.setTimeout(600_000);
  const site = test.info().outputPath("site");
  cpSync(join(ROOT, "www"), site, { recursive: true });
  cpSync(join(ROOT, "index.html"), join(site, "index.html"));
  for (const file of ["seabattle.js", "seabattle_bg.wasm"]) writeFileSync(join(site, file), read(file));
  for (const tag of ["es-419", "pt-BR", "pt-PT"]) {
    const catalogue = { ...JSON.parse(read("lang/en.json")), "common.sea-battle": `In ${tag}` };
    writeFileSync(join(site, `lang/${tag}.json`), JSON.stringify(catalogue));
  }
  const env = { ...process.env, TRUNK_STAGING_DIR: site };
  execFileSync("cargo", ["run", "--quiet", "--package", "xtask"], { cwd: ROOT, env });
  const server = await serve(site);

  const page = await browser.newPage({ locale: "pt-PT", baseURL: server.url, serviceWorkers: "block" });
  const expectLanguage = (tag) => expect(page.locator(`html[lang=${tag}] h1`)).toHaveText(`In ${tag}`);
  await open(page, "./");
  await expectLanguage("pt-PT");
  for (const [asked, tag] of Object.entries({ pt_br: "pt-BR", pt: "pt-BR", "es-419": "es-419" })) {
    await open(page, `./?lang=${asked}`);
    await expectLanguage(tag);
  }
  await expect(page.locator(".to-record")).toHaveAttribute("href", "record.html?lang=es-419");

  for (const tag of ["pt-BR", "pt-PT"]) {
    await page.locator("#switch-language").click();
    await expectLanguage(tag);
    await reload(page);
    await expectLanguage(tag);
  }
  await page.close();
  await server.close();
});
