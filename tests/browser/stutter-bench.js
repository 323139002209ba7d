// Plays the admiral in the site in dist/ and reviews the game, as on a slow phone. It prints the page's long
// tasks in each job, and how long the worker took over its answers.
// Usage: node tests/browser/stutter-bench.js [SLOWDOWN]

import { chromium, expect } from "@playwright/test";
import config from "./playwright.config.js";
import { Sea } from "./support/sea.js";
import { DIST, serve } from "./support/server.js";
import { PHONE, painted, started } from "./support/test.js";

const slowdown = Number(process.argv[2] ?? 4);
const SHOTS = 15;

const server = await serve(DIST);
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
const session = await page.context().newCDPSession(page);

/** Runs in the page: notes the time from each question to the worker until its answer. */
function timeAnswers() {
  globalThis.answers = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const asked = performance.now();
    const note = ({ timeStamp }) => globalThis.answers.push(timeStamp - asked);
    if (typeof message === "string") this.addEventListener("message", note, { once: true });
    post.call(this, message);
  };
}

/** Runs in the page: notes the length of each task over 50 ms. */
function noteLongTasks() {
  globalThis.longTasks = [];
  const note = (list) => globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

const takeNotes = () => page.evaluate(() => [globalThis.longTasks.splice(0), globalThis.answers.splice(0)]);

async function measure(job, work) {
  // This loads Playwright's own script, which is no task of the page.
  await page.waitForFunction(() => true);
  await painted(page).then(takeNotes);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await work();
  const [tasks, answers] = await painted(page).then(takeNotes);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  answers.sort((one, other) => one - other);
  const figures = [tasks.length, tasks.length ? Math.max(...tasks) : undefined];
  figures.push(answers[answers.length >> 1], answers.at(-1));
  console.log(`| ${job} | ${figures.map((figure) => figure?.toFixed(0) ?? "").join(" | ")} |`);
}

/** Taps cells that were found beforehand, because Playwright's own searches would count as the page's tasks. */
async function planShots(sea, count) {
  const open = await sea.cells(sea.enemy, /not fired at/);
  const { x, y, width } = await sea.enemy.boundingBox();
  const middle = (cell) => [cell.charCodeAt(0) - 64.5, cell.slice(1) - 0.5].map((at) => (at * width) / 10);
  const points = open.filter((_, at) => at % 3 === 0).map(middle);
  return async () => {
    for (const [across, down] of points.slice(0, count)) {
      await page.touchscreen.tap(x + across, y + down);
      await page.waitForFunction(() => document.body.dataset.turn !== "theirs");
    }
  };
}

await page.addInitScript(timeAnswers);
await page.addInitScript(noteLongTasks);
const sea = await new Sea(page, { touch: true }).open(server.url);
await sea.choose("Admiral");
await sea.quickBattle(server.url);
await sea.myTurn();

console.log("| Job | Tasks over 50 ms | Longest, ms | Median answer, ms | Slowest, ms |");
console.log("| --- | --- | --- | --- | --- |");
await measure("Shots", await planShots(sea, SHOTS));
for (const control of ["#open-menu", "#show-odds", "#menu .close", "#hints"])
  await page.locator(control).tap();
await measure("Shots with hints", await planShots(sea, SHOTS));

if (await page.locator("#resign").isVisible()) await sea.resign();
await sea.filed();
await page.locator("#review").tap();
await expect(page).toHaveURL(/review/);
await started(page);
await measure("Judging a game", () => page.waitForFunction(() => document.querySelector("#working").hidden));
await measure("Stepping through it", async () => {
  for (let step = 0; step < SHOTS; step++) await page.keyboard.press("ArrowRight").then(() => painted(page));
});

await browser.close();
await server.close();
