// Random clicks, keys, resizes and reloads, from a seed. MONKEY_STEPS and MONKEY_SEED change the run.

import { Fleet, Referee } from "../node/module.js";
import { PAGES, expect, open, painted, reload } from "./support/test.js";
import { test } from "./support/sea.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 600);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const BURST = 10;
const SAMPLES = 5;

const TARGETS = {
  board: "canvas",
  control: "main :is(button, label, summary, li), dialog :is(button, label)",
  header: "header button",
  anywhere: "body",
};
const KEYS = [..."0123456789rhxo ", "Enter", "Enter", "Escape", "Tab", "Shift+Tab", "Delete", "Home", "End"];
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const WINDOWS = [
  [1366, 768],
  [390, 664],
  [844, 390],
  [820, 1180],
  [320, 480],
];

function dice(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return { next, pick: (choices) => choices[Math.floor(next() * choices.length)] };
}

/** Runs in the page: links lead nowhere, and nor does Play online, which has no relay here. */
function tame() {
  addEventListener("click", (event) => event.target.closest("#play-online") && event.stopPropagation(), true);
  addEventListener("click", (event) => event.target.closest("a[href]") && event.preventDefault(), true);
  // The browser's own drag of selected text, or its own menu, would take the mouse away.
  for (const type of ["dragstart", "contextmenu"]) addEventListener(type, (event) => event.preventDefault());
}

/** Runs in the page: the boxes in view of each kind of target, or else the whole window. */
function survey(targets) {
  const within = document.querySelector("dialog[open]") ?? document;
  const boxesOf = (selector) => {
    const boxes = [...within.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
    const inView = boxes.filter((box) => box.width > 0 && box.bottom > 0 && box.top < innerHeight);
    return inView.length > 0 ? inView : [new DOMRect(0, 0, innerWidth, innerHeight)];
  };
  return Object.fromEntries(Object.entries(targets).map(([kind, selector]) => [kind, boxesOf(selector)]));
}

/** Does `BURST` things. It waits for no frame between them, which is quicker and also ruder. */
async function burst(page, browser, { next, pick }) {
  const [boxes, sent] = [await page.evaluate(survey, TARGETS), []];
  const on = (kind) => {
    const { x, y, width, height } = pick(boxes[kind]);
    return { x: x + next() * width, y: y + next() * height };
  };
  const mouse = (type, event) => sent.push(browser.send("Input.dispatchMouseEvent", { type, ...event }));
  const press = (from, { to = from, button = "left", clickCount = 1 } = {}) => {
    mouse("mouseMoved", from);
    mouse("mousePressed", { ...from, button, clickCount });
    if (to !== from) mouse("mouseMoved", { ...to, button });
    mouse("mouseReleased", { ...to, button, clickCount });
  };
  const doubleClick = (point) => [1, 2].forEach((clickCount) => press(point, { clickCount }));
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  const antics = [
    [70, () => press(on("board"))],
    [30, () => press(on("control"))],
    [4, () => press(on("header"))],
    [6, () => press(on("anywhere"))],
    [6, () => press(on("board"), { button: "right" })],
    [6, () => doubleClick(on(pick(["board", "control"])))],
    [8, () => press(on(pick(["board", "control"])), { to: on(pick(["board", "anywhere"])) })],
    [1, () => mouse("mouseWheel", { ...on("anywhere"), deltaX: 0, deltaY: pick([-400, 400]) })],
    [40, () => page.keyboard.press(pick(KEYS))],
    [27, () => page.keyboard.press(pick(ARROWS))],
    [2, () => resize(pick(WINDOWS))],
  ].flatMap(([weight, antic]) => Array(weight).fill(antic));
  for (let step = 0; step < BURST; step++) await pick(antics)();
  await Promise.all(sent);
}

/** Every record and fleet in storage must get past the referee, and none may have been set aside. */
async function expectLegal(page) {
  for (const [key, text] of await page.evaluate(() => Object.entries(localStorage))) {
    expect(key).not.toContain("damaged");
    JSON.parse(text, (name, value) => {
      if (typeof value?.moves === "string") Referee.load(JSON.stringify(value)).free();
      if (name === "fleet" && Array.isArray(value)) Fleet.parse(value[1], value[0]).free();
      return value;
    });
  }
  await expect(page.locator("#failed")).toBeHidden();
}

/** What a page holds on to, once its garbage is collected. */
async function holdings(page, browser) {
  await painted(page);
  await page.requestGC();
  const { nodes, jsEventListeners: listeners } = await browser.send("Memory.getDOMCounters");
  const { usedSize: heap } = await browser.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(async () => {
    const [{ name }] = performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.includes("/seabattle.js"));
    const glue = await import(name);
    return (await glue.default()).memory.buffer.byteLength;
  });
  return { nodes, listeners, heap, wasm };
}

for (const name of PAGES) {
  test(`${name} stays legal and throws nothing`, async ({ page, context, sea, faults }) => {
    test.setTimeout(60_000 + STEPS * 200);
    await page.addInitScript(tame);
    page.on("filechooser", () => {});
    await sea.quickBattle();
    await sea.fire("A1", "C3", "E5", "G7", "I9");
    await sea.resign();
    await sea.filed();
    await open(page, name === "review.html" ? await page.locator("#review").getAttribute("href") : name);

    const chance = dice(SEED * 7919);
    const browser = await context.newCDPSession(page);
    // Outside a step, Playwright searches all earlier calls at each new one, and a long run crawls.
    const run = (steps, { reloads }) =>
      test.step(`${steps} antics`, async () => {
        for (let step = 0; step < steps; step += BURST) {
          await burst(page, browser, chance);
          if (reloads && chance.next() < 0.1) await reload(page);
          if (step % 100 === 0) await expectLegal(page);
          expect(faults).toEqual([]);
        }
      });
    // A reload would hide a leak, so the second half has none.
    await run(STEPS / 2, { reloads: true });
    const held = [];
    for (let sample = 0; sample < SAMPLES; sample++) {
      await run(STEPS / 2 / SAMPLES, { reloads: false });
      held.push(await holdings(page, browser));
    }
    if (process.env.MONKEY_STEPS) console.table(held);
    const [first, last] = [held[0], held.at(-1)];
    // A request to the history has listeners until it is answered. Those that leak stay. The practice board gets
    // its thirteen once, whenever it is first opened.
    const listeners = async () => (await holdings(page, browser)).listeners;
    await expect.poll(listeners).toBeLessThanOrEqual(first.listeners + 10 + 13);
    expect(last.heap).toBeLessThan(first.heap + 2 ** 20);
    expect(last.wasm).toBeLessThan(16 * 2 ** 20);
  });
}
