// A person at a tab of any engine (see engines.js), with no more than WebDriver can do.

import { expect } from "@playwright/test";
import { CELLS } from "./sea.js";

export class Player {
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

  /** An `expect` of the text of each element that matches, with plain spaces. */
  texts(selector) {
    return this.sees(textsOf, selector);
  }

  status() {
    return this.sees(() => document.querySelector("#status").textContent.replaceAll(/\s+/g, " "));
  }

  read(selector) {
    return this.tab.evaluate(textsOf, selector);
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

  /** Moves the focus by Tab or Shift+Tab to the first stop whose name begins with the pattern `name`. */
  async tabTo(name) {
    const step = async () => {
      const key = await this.tab.evaluate(keyTowards, name);
      if (key?.endsWith("Tab")) await this.tab.type(key);
      return key;
    };
    await expect.poll(step, { timeout: 30_000, intervals: [0], message: name }).toBe("none");
  }

  async pressByKeys(name) {
    await this.tabTo(name);
    // Two Enters with no key between would be a double press, whose second half is ignored.
    await this.tab.type("Shift", "Enter");
  }

  /** Walks to a cell of the board that has the focus, and presses Enter there. */
  async playByKeys(cell) {
    const focused = await this.tab.evaluate(() => document.activeElement.getAttribute("aria-label"));
    const [from, to] = [focused.split(",")[0], cell].map((name) => CELLS.indexOf(name));
    const down = Math.floor(to / 10) - Math.floor(from / 10);
    const rows = Array(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown");
    await this.tab.type("Home", ...Array(to % 10).fill("ArrowRight"), ...rows, "Enter");
  }

  /**
   * `lines` gives each line of the page's charts by its selector, and how many points it must have. Each must
   * leave ink on the screen, and no chart may lie over other text.
   */
  async expectCharts(lines) {
    // A review fills its charts as it goes.
    await this.count("#working:not([hidden])").toBe(0);
    await this.sees(pointsOf, Object.keys(lines)).toEqual(lines);
    expect.soft(await this.tab.evaluate(textUnderCharts, Object.keys(lines))).toEqual([]);
    for (const line of Object.keys(lines)) {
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
      await expect(blink, `${line} leaves ink`).toPass({ timeout: 60_000 });
      expect.soft(path, "Safari draws no dot of no length").not.toMatch(/[hv]0(?![.\d])/);
    }
  }
}

/** Runs in the page. */
function textsOf(selector) {
  return [...document.querySelectorAll(selector)].map((it) => it.textContent.replaceAll(/\s+/g, " ").trim());
}

/** Runs in the page: the key that brings the focus nearer to a stop, "none" once it is there, or null if there is none. */
function keyTowards(name) {
  const isNamed = (it) => (it.getAttribute("aria-label") ?? it.textContent).trim().match(`^${name}`);
  const stops = [...document.querySelectorAll("button, [tabindex='0']")];
  const stop = stops.find((it) => it.offsetWidth > 0 && isNamed(it));
  if (!stop) return null;
  if (stop === document.activeElement) return "none";
  const isAhead = document.activeElement.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
  return isAhead ? "Tab" : "Shift+Tab";
}

/** Runs in the page: how many places each line's pen is moved to. */
function pointsOf(lines) {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  const points = (line) => document.querySelector(line)?.getAttribute("d")?.match(/[ML]/g)?.length ?? 0;
  return Object.fromEntries(lines.map((line) => [line, points(line)]));
}

/** Runs in the page. */
function showLine({ line, visibility }) {
  const path = document.querySelector(line);
  // A scroll bar that fades would pass for ink.
  document.documentElement.style.overflow = "hidden";
  path.closest("svg").scrollIntoView({ block: "center" });
  path.style.visibility = visibility;
  return path.getAttribute("d");
}

/** Runs in the page: the text that a chart lies over, but for its own labels. */
function textUnderCharts(lines) {
  const charts = new Set(lines.map((line) => document.querySelector(line).closest("svg")));
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const covered = [];
  while (walker.nextNode()) {
    const words = document.createRange();
    words.selectNode(walker.currentNode);
    const { x, y, width, height } = words.getBoundingClientRect();
    if (width === 0 || !walker.currentNode.data.trim()) continue;
    const [across, down] = [x + width / 2, y + height / 2];
    for (const chart of charts) {
      const { left, right, top, bottom } = chart.getBoundingClientRect();
      const within = left < across && across < right && top < down && down < bottom;
      if (within && !chart.parentElement.contains(walker.currentNode)) covered.push(walker.currentNode.data);
    }
  }
  return covered;
}
