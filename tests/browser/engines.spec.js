// The main jobs, in Chromium, Firefox and WebKit. They go by the page hooks, and know little else of the pages.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Fleet } from "../node/module.js";
import { ENGINES } from "./support/engines.js";
import { exportOf, manyGames } from "./support/record.js";
import { decksIn } from "./support/sea.js";
import { seedPage } from "./support/seed.js";
import { DIST, serve } from "./support/server.js";

/** Runs in the page, before anything else: keeps what goes wrong where it outlives a reload. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    // Playwright adds a <style> for each picture in Firefox. The other specs watch for one of the page's own.
    if (violatedDirective !== "style-src-elem") note(`${violatedDirective} ${blockedURI}`);
  });
  console.error = note;
}

/** WebDriver has no script that runs first, so the server puts one at the top of boot.js. */
function servePrepared(seed) {
  const prelude = `(${noteFaults})(); (${seedPage})(${JSON.stringify(seed)});\n`;
  return serve(DIST, (request, response, files) => {
    if (!request.url.startsWith("/boot.js")) return files(request, response);
    response.writeHead(200, { "Content-Type": "text/javascript; charset=utf-8" });
    response.end(prelude + readFileSync(join(DIST, "boot.js")));
  });
}

class Player {
  constructor(tab, site) {
    this.tab = tab;
    this.site = site;
  }

  /** An `expect` of what `script` returns in the page, which waits for it. */
  sees(script, argument) {
    return expect.poll(() => this.tab.evaluate(script, argument), { timeout: 30_000 });
  }

  count(selector) {
    return this.sees((selector) => document.querySelectorAll(selector).length, selector);
  }

  async open(address) {
    await this.tab.goto(new URL(address, this.site).href);
    await this.count("html[data-ready]").toBe(1);
  }

  /** Clicks a point of the first element that is on show and reads `text`, once nothing covers that point. */
  async click(selector, { text = "", across = 0.5, down = 0.5 } = {}) {
    const find = ({ selector, text, across, down }) => {
      const named = (it) =>
        [it.textContent, it.getAttribute("aria-label")].some((name) => name?.includes(text));
      const element = [...document.querySelectorAll(selector)].find((it) => it.offsetWidth > 0 && named(it));
      if (!element) return null;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const spot = [x + width * across, y + height * down];
      return element.parentElement.contains(document.elementFromPoint(...spot)) ? spot : null;
    };
    let point;
    const look = async () => (point = await this.tab.evaluate(find, { selector, text, across, down }));
    await expect.poll(look, { timeout: 30_000 }).not.toBeNull();
    await this.tab.click(...point);
  }

  press(text) {
    return this.click("button", { text });
  }

  play(canvas, cell, size = 10) {
    const [column, row] = [cell.charCodeAt(0) - "A".charCodeAt(0), cell.slice(1) - 1];
    return this.click(canvas, { across: (column + 0.5) / size, down: (row + 0.5) / size });
  }

  /** Each line of each chart must leave ink on the screen, and no chart may lie over other text. */
  async expectCharts() {
    await this.sees(markCharts).toBeGreaterThan(0);
    // A review fills its charts as it goes.
    await this.count("#working:not([hidden])").toBe(0);
    const lines = await this.tab.evaluate(markCharts);
    expect.soft(await this.tab.evaluate(textUnderCharts)).toEqual([]);
    for (let line = 0; line < lines; line++) {
      const show = (visibility) => this.tab.evaluate(showLine, { line, visibility });
      const path = await show("");
      // WebKit's pictures can lag behind the page, so a first change might be the scrolling.
      const blink = async () => {
        await show("");
        let picture = await this.tab.picture();
        const hasChanged = async () => picture !== (picture = await this.tab.picture());
        for (const visibility of ["hidden", "", "hidden", ""]) {
          await show(visibility);
          await expect.poll(hasChanged, { timeout: 5000 }).toBe(true);
        }
      };
      await expect(blink, `${path.slice(0, 60)} leaves ink`).toPass({ timeout: 60_000 });
      expect.soft(path, "Safari draws no dot of no length").not.toMatch(/[hv]0(?![.\d])/);
    }
  }
}

/** Runs in the page: marks the wide pictures and their lines, and counts the lines. */
function markCharts() {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  const charts = [...document.querySelectorAll("main svg")].filter(
    (svg) => svg.getBoundingClientRect().width > 150,
  );
  for (const chart of charts) chart.dataset.chart = "";
  const lines = charts.flatMap((chart) => [...chart.querySelectorAll('path[d]:not([d=""])')]);
  for (const [at, line] of lines.entries()) line.dataset.line = at;
  return lines.length;
}

/** Runs in the page. */
function showLine({ line, visibility }) {
  const path = document.querySelector(`[data-line="${line}"]`);
  // A scroll bar that fades would pass for ink.
  document.documentElement.style.overflow = "hidden";
  path.closest("svg").scrollIntoView({ block: "center" });
  path.style.visibility = visibility;
  return path.getAttribute("d");
}

/** Runs in the page: the text that a chart lies over, but for its own labels. */
function textUnderCharts() {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const covered = [];
  while (walker.nextNode()) {
    const words = document.createRange();
    words.selectNode(walker.currentNode);
    const { x, y, width, height } = words.getBoundingClientRect();
    if (width === 0 || !walker.currentNode.data.trim()) continue;
    const [across, down] = [x + width / 2, y + height / 2];
    for (const chart of document.querySelectorAll("[data-chart]")) {
      const { left, right, top, bottom } = chart.getBoundingClientRect();
      const within = left < across && across < right && top < down && down < bottom;
      if (within && !chart.parentElement.contains(walker.currentNode)) covered.push(walker.currentNode.data);
    }
  }
  return covered;
}

/** Runs in the page. */
function importFile(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], "export.json"));
  const input = document.querySelector("input[type=file]");
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

const test = base.extend({
  engine: ["", { option: true }],
  player: async ({ engine, browser, playwright }, use, testInfo) => {
    const server = await servePrepared(testInfo.title);
    const tab = await ENGINES[engine]({ browser, playwright, home: testInfo.outputPath("home") });
    try {
      await use(new Player(tab, server.url));
      expect(await tab.evaluate(() => sessionStorage.faults ?? "")).toBe("");
      writeFileSync(testInfo.outputPath("last.png"), await tab.picture(), "base64");
    } finally {
      await tab.close();
      await server.close();
    }
  },
});

test.describe.configure({ timeout: 180_000 });

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test("the computer answers, a reload keeps the battle, and the daily is won", async ({ player }) => {
      await player.open("./?lang=en");
      await player.press("Quick start");
      // Fire until a miss gives the computer its turn.
      const shots = () => player.tab.evaluate(() => document.querySelectorAll("#log li").length);
      let fired = 0;
      for (const cell of ["A1", "C3", "E5", "G7", "I9", "J1", "A10", "E1"]) {
        await player.play("#enemy-board", cell);
        await player.count("#log li").toBeGreaterThan(fired++);
        const last = await player.tab.evaluate(() => document.querySelector("#log").textContent);
        if (/miss/i.test(last)) break;
      }
      await player.count("#log li").toBeGreaterThan(fired);
      const before = await shots();
      await player.open("index.html?lang=en");
      await player.count("#log li").toBeGreaterThanOrEqual(before);

      await player.press("Daily");
      const today = new Date().toLocaleDateString("sv");
      for (const [at, deck] of decksIn(`${Fleet.random("classic", `daily ${today}`)}`).entries()) {
        await player.play("#enemy-board", deck);
        await player.count("#log li").toBe(at + 1);
      }
      await player.count("a[href*='#game=']").toBeGreaterThan(0);
      await player.open("record.html?lang=ru");
      await player.count("html[lang=ru] a[href*='#game=']").toBeGreaterThan(0);
    });

    test("tic-tac-toe is won, and the analysis board takes a mark", async ({ player }) => {
      await player.open("tic-tac-toe.html?lang=en");
      for (const cell of ["A1", "A2", "B1", "B2", "C1"]) await player.play("#board", cell, 3);
      await player.sees(() => document.querySelector("#status").textContent).toMatch(/\b(wins?|won)\b/i);

      await player.open("analysis.html?lang=en");
      await player.play("main canvas", "E5");
      await player.count("[role=gridcell][aria-label*=E5][aria-label*=miss i]").toBe(1);
    });

    test("an imported record and a review draw their charts clear of the text", async ({ player }) => {
      await player.open("record.html?lang=en");
      await player.tab.evaluate(importFile, JSON.stringify(exportOf(manyGames(8))));
      await player.count("a[href*='#game=']").toBeGreaterThan(4);
      await player.expectCharts();
      await player.open("review.html?lang=en#game=game-0");
      await player.press("Shots");
      await player.expectCharts();
    });
  });
}
