// Times a first visit to the site in dist/, and to other builds, on a slow phone with a slow connection. The relay
// serves them. The builds take turns, so that other work on the machine slows them alike.
// Usage: node tests/browser/start-bench.js [--runs 9] [FOLDER...]

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { Relay } from "./support/relay.js";
import { DIST } from "./support/server.js";
import { PHONE } from "./support/test.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;

const { values, positionals } = parseArgs({
  options: { runs: { type: "string", default: "9" } },
  allowPositionals: true,
});

/** Runs in the page, which spares Playwright's round trips: presses Quick start and fires as soon as it can. */
function playFirstShot() {
  const frame = () => new Promise(requestAnimationFrame);
  const shown = async (selector) => {
    while (!document.querySelector(selector)) await frame();
    await frame();
    return performance.now();
  };
  globalThis.times = (async () => {
    const ready = await shown("html[data-ready]");
    document.querySelector("#quick-start").click();
    await shown("body[data-turn=mine]");
    const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(enter);
    const shot = await shown("#log li");
    const firstPaint = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
    while (!firstPaint()) await frame();
    return [firstPaint(), ready, shot];
  })();
}

async function visit(browser, { relay }) {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(playFirstShot);
  await page.goto(relay.url, { waitUntil: "commit" });
  const times = await page.evaluate(() => globalThis.times);
  await page.close();
  return times;
}

const copies = mkdtempSync(join(tmpdir(), "seabattle-start-"));

/** A copy that the relay will serve, even of a build from before sites listed their files. */
function copyOf(folder, filter) {
  const copy = mkdtempSync(join(copies, "site-"));
  cpSync(folder, copy, { recursive: true, filter });
  writeFileSync(join(copy, "site-files.txt"), readdirSync(copy, { recursive: true }).join("\n"));
  return copy;
}

/** The relay of such a build compressed each file as it sent it. */
function withGzip(folder) {
  for (const file of readdirSync(folder, { recursive: true }).filter((it) =>
    /\.(html|js|css|json|wasm|svg)$/.test(it),
  ))
    writeFileSync(join(folder, `${file}.gz`), gzipSync(readFileSync(join(folder, file))));
  return folder;
}

const builds = [
  { name: "dist", site: DIST },
  // Some hosts have no Brotli, and browsers take none over plain HTTP.
  { name: "dist, gzip only", site: copyOf(DIST, (file) => !file.endsWith(".br")) },
  ...positionals.map((name) => ({ name, site: withGzip(copyOf(name)) })),
].map((build) => ({ ...build, visits: [] }));

const browser = await chromium.launch(config.use.launchOptions);
try {
  for (const build of builds) build.relay = await Relay.start({ site: build.site });
  for (let run = 0; run < Number(values.runs); run++) {
    for (const build of run % 2 ? builds.toReversed() : builds)
      build.visits.push(await visit(browser, build));
  }
} finally {
  await browser.close();
  for (const { relay } of builds) await relay?.stop();
  rmSync(copies, { recursive: true });
}

/** The median, then the range, in seconds. */
function summary(times) {
  const sorted = times.toSorted((one, other) => one - other).map((time) => (time / 1000).toFixed(2));
  return `${sorted[sorted.length >> 1]} (${sorted[0]}–${sorted.at(-1)})`;
}

console.log("| Build | First paint, s | Ready, s | First shot, s |");
console.log("| --- | --- | --- | --- |");
for (const { name, visits } of builds) {
  const columns = visits[0].map((_, at) => summary(visits.map((times) => times[at])));
  console.log(`| ${name} | ${columns.join(" | ")} |`);
}
