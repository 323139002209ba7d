// Random clicks, keys, resizes and reloads, from a seed. MONKEY_STEPS and MONKEY_SEED change the run.

import { Fleet, Referee } from "../node/module.js";
import { PAGES, expect, open, painted, reload } from "./support/test.js";
import { test } from "./support/sea.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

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

/** Runs in the page: a point on one of the elements in view that match, or else anywhere. */
function aim([selector, which, x, y]) {
  const within = document.querySelector("dialog[open]") ?? document;
  const boxes = [...within.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  const inView = boxes.filter((box) => box.width > 0 && box.bottom > 0 && box.top < innerHeight);
  const box = inView[Math.floor(which * inView.length)] ?? new DOMRect(0, 0, innerWidth, innerHeight);
  return [box.x + x * box.width, box.y + y * box.height];
}

/** What the monkey can do, each as often as its weight. */
function antics(page, { next, pick }) {
  const { mouse, keyboard } = page;
  const on = (selector) => page.evaluate(aim, [selector, next(), next(), next()]);
  const drag = async () => {
    await mouse.move(...(await on("canvas, .berth")));
    await mouse.down();
    await mouse.move(...(await on("canvas, main")), { steps: 2 });
    await mouse.up();
  };
  const resize = () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(WINDOWS)));
  return [
    [70, async () => mouse.click(...(await on("canvas")))],
    [6, async () => mouse.click(...(await on("canvas")), { button: "right" })],
    [6, async () => mouse.dblclick(...(await on("canvas, button")))],
    [
      30,
      async () =>
        mouse.click(...(await on("main :is(button, label, summary, li), dialog :is(button, label)"))),
    ],
    [4, async () => mouse.click(...(await on("header button")))],
    [6, async () => mouse.click(...(await on("body")))],
    [6, drag],
    [40, () => keyboard.press(pick(KEYS))],
    [28, () => keyboard.press(pick(ARROWS))],
    [2, resize],
    [1, () => mouse.wheel(0, pick([-400, 400]))],
  ].flatMap(([weight, antic]) => Array(weight).fill(antic));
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
async function holdings(page) {
  const browser = await page.context().newCDPSession(page);
  await painted(page);
  await page.requestGC();
  const { nodes, jsEventListeners: listeners } = await browser.send("Memory.getDOMCounters");
  const { usedSize: heap } = await browser.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(
    async () => (await (await import("./seabattle.js")).default()).memory.buffer.byteLength,
  );
  return { nodes, listeners, heap, wasm };
}

for (const name of PAGES) {
  test(`${name} stays legal and throws nothing`, async ({ page, sea, faults }) => {
    test.setTimeout(60_000 + STEPS * 200);
    await page.addInitScript(() => {
      // The monkey stays on its page. A click on a link is the browser's business.
      addEventListener("click", (event) => event.target.closest("a[href]") && event.preventDefault(), true);
    });
    page.on("filechooser", () => {});
    await sea.quickBattle();
    await sea.fire("A1", "C3", "E5", "G7", "I9");
    await sea.resign();
    await sea.filed();
    await open(page, name === "review.html" ? await page.locator("#review").getAttribute("href") : name);

    const chance = dice(SEED * 7919);
    const choices = antics(page, chance);
    const run = async (steps, reloads) => {
      for (let step = 1; step <= steps; step++) {
        await (reloads && chance.next() < 0.01 ? reload(page) : chance.pick(choices)());
        if (step % 100 === 0) await expectLegal(page);
        expect(faults).toEqual([]);
      }
    };
    // A reload would hide a leak, so the second half has none.
    await run(STEPS / 2, true);
    await run(STEPS / 4, false);
    const before = await holdings(page);
    await run(STEPS / 4, false);
    const after = await holdings(page);
    if (process.env.MONKEY_STEPS) console.log(name, before, after);
    expect(after.listeners).toBeLessThanOrEqual(before.listeners + 10);
    expect(after.wasm).toBeLessThan(16 * 2 ** 20);
  });
}
