// What every spec imports in place of @playwright/test. Open a page by its file name: `page.goto("review.html")`.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { lagBrowser } from "./lag.js";
import { seedBrowser } from "./seed.js";
import { DIST, serve } from "./server.js";

export { expect };

export const PAGES = ["index.html", "tic-tac-toe.html", "review.html", "analysis.html", "record.html"];
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Adds each uncaught error in `context` to `faults`. One that the browser itself raises has no stack. */
export function noteUncaught(context, faults) {
  context.on("weberror", (report) => {
    const error = report.error();
    faults.push(`uncaught: ${error.stack || error} on ${report.page()?.url()}`);
  });
}

export const test = base.extend({
  site: [
    async ({}, use) => {
      const server = await serve(DIST);
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],

  browser: [
    ({ browser }, use) => {
      if (process.env.LAG) lagBrowser(browser, Number(process.env.LAG));
      return use(browser);
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** The test's name decides its games, so a failure repeats. `--repeat-each` plays other games. */
  seeded: [
    async ({ browser }, use, { titlePath, repeatEachIndex }) => {
      const restore = seedBrowser(browser, [...titlePath, repeatEachIndex].join("/"));
      await use();
      restore();
    },
    { auto: true },
  ],

  /** Whatever went wrong in any tab. It fails the test, so a test that expects a fault empties it. */
  faults: [
    async ({ context }, use) => {
      const faults = [];
      noteUncaught(context, faults);
      context.on("console", (message) => {
        if (message.type() === "error") faults.push(`console: ${message.text()} ${message.location().url}`);
      });
      context.on("dialog", (dialog) => {
        faults.push(`a native dialog: ${dialog.message()}`);
        return dialog.dismiss();
      });
      context.on("request", (request) => {
        if (request.serviceWorker() || request.isNavigationRequest()) return;
        const [asked, own] = [request.url(), request.frame().url()].map((url) => new URL(url));
        if (asked.protocol !== "data:" && asked.origin !== own.origin)
          faults.push(`foreign request: ${asked}`);
      });
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => {
          console.error(`${event.violatedDirective} blocked ${event.blockedURI}`);
        });
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Runs axe-core on the page as it stands. */
export async function expectAccessible(page) {
  // Legacy mode runs in the page itself, which is all that a page with no frames needs.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
  expect.soft(found).toEqual([]);
}

/** The point in the window at a cell such as "B7" of a board's canvas: its middle, or `within` it from 0 to 1. */
export async function pointOf(canvas, cell, { size = 10, within = [0.5, 0.5] } = {}) {
  await canvas.waitFor();
  const box = await canvas.boundingBox();
  const [column, row] = [cell.charCodeAt(0) - "A".charCodeAt(0), cell.slice(1) - 1];
  return [box.x + (box.width * (column + within[0])) / size, box.y + (box.height * (row + within[1])) / size];
}

/** Waits until the module has started the page. */
export const started = (page) => page.locator("html[data-ready]").waitFor({ state: "attached" });

export async function open(page, address) {
  await page.goto(address);
  await started(page);
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** Waits for two frames, by which time the page has been laid out and painted. */
export const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Stops time in every tab, so that a timer fires only on `page.clock.runFor`. Call it before opening a page. */
export async function stopClock(page, now = new Date()) {
  await page.clock.install({ time: now - 60_000 });
  await page.clock.pauseAt(now);
}

/** How far the page can scroll, across and down. */
export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });

/** What reaches past either side of the window. The sheet clips it, so no scroll bar gives it away. */
export const cutOff = (page) =>
  page.locator(".sheet :visible, dialog :visible").evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < -1 || right > document.documentElement.clientWidth + 1;
      })
      .map((element) => element.outerHTML.slice(0, 60)),
  );

/** The controls on show but for the boards, those that reach out of the window, and the squares under anything. */
export const controlsInView = (page) =>
  page.evaluate(() => {
    const name = (it) => it.id || it.textContent.trim() || it.getAttribute("aria-label") || it.value;
    const controls = [...document.querySelectorAll(".sheet :is(button, a, input)")].filter(
      (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest("dialog"),
    );
    const isOutside = (it) => {
      const { left, top, right, bottom } = it.getBoundingClientRect();
      return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    };
    const over = [
      ...document.querySelectorAll("main [role=note], #notices:not([data-empty]), .sheet button"),
    ];
    const coversABoard = (it) =>
      [...document.querySelectorAll(".sheet main canvas")].some((board) => {
        const [a, b] = [it, board].map((element) => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      });
    return {
      names: controls.map(name),
      outside: controls.filter(isOutside).map(name),
      covered: over.filter(coversABoard).map(name),
    };
  });

/** The words in Latin letters that a page shows or holds, hidden nodes and labels included. */
export const englishIn = (page) =>
  page.evaluate(() => {
    const skipped = "script, noscript, kbd, code, pre, textarea, [lang=en], [translate=no]";
    const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
    const texts = [...document.querySelectorAll("*")]
      .filter((element) => !element.closest(skipped))
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...attributes.map((name) => element.getAttribute(name)),
        element.matches("meta[name=description]") ? element.content : null,
      ]);
    // Keys, formats, programs, and a line of the revealed commitment.
    const names = /\b(Enter|Tab|Esc|Delete|Home|End|JSON|SHA|QR|Wi-Fi|sha256sum|play --address|habits)\b/g;
    return texts.filter((text) => /[a-z]{2}/i.test(text?.replace(names, "") ?? ""));
  });
