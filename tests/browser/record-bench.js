// Times the record page of the site in dist/ with 5,000 games, and checks that their export imports.
// Usage: node tests/browser/record-bench.js

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import config from "./playwright.config.js";
import { exportOf, fileOf, manyGames } from "./support/record.js";
import { DIST, serve } from "./support/server.js";

const GAMES = 5000;
const OPENINGS = 15;

const server = await serve(DIST);
const browser = await chromium.launch(config.use.launchOptions);

/** A device of its own, with `contents` imported. */
async function deviceWith(contents) {
  const page = await browser.newPage({ viewport: config.use.viewport, locale: "en-GB" });
  await page.goto(`${server.url}record.html`);
  await page.locator("#empty").waitFor();
  console.time("import");
  await page.setInputFiles("#file", fileOf(contents));
  await page.getByText(`New games: ${GAMES}.`).waitFor({ timeout: 120_000 });
  console.timeEnd("import");
  return page;
}

/** Runs in the page: notes the time from the start of navigation to the first frame with the list in it. */
function noteOpening() {
  globalThis.opened = new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("#games li")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
}

const page = await deviceWith(exportOf(manyGames(GAMES, { distinct: 50 })));
await page.addInitScript(noteOpening);
const times = [];
while (times.length < OPENINGS) {
  await page.reload();
  times.push(Math.round(await page.evaluate(() => globalThis.opened)));
}
times.sort((one, other) => one - other);
console.log(`opening: median ${times[OPENINGS >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);

console.time("export");
const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#export").click()]);
const file = await readFile(await download.path());
console.timeEnd("export");
console.log(`the export has ${file.length} bytes`);
await deviceWith(file);

await browser.close();
await server.close();
