// Every screen at every size, and by touch.

import { decksIn, test } from "../support/sea.js";
import { PHONE, expect, overflow, painted, pointOf } from "../support/test.js";

const cellSize = async (board) => (await board.boundingBox()).width / 10;

/** A window, and the least size of a cell on the board that is played on, and on the one for placing if less. */
const SIZES = [
  [390, 844, 35],
  [390, 664, 34, 32],
  [360, 640, 31, 30],
  [360, 560, 25, 22],
  [568, 270, 18],
  [844, 390, 28],
  [820, 1180, 60],
  [1180, 820, 45],
  [1366, 768, 40],
  [1920, 1080, 58],
];

for (const [width, height, least, leastPlacing = least] of SIZES) {
  for (const language of ["en", "ru"]) {
    test.describe(`${width}×${height} in ${language}`, () => {
      test.use({ ...(width < 1200 && PHONE), viewport: { width, height } });

      test("a battle and its result are in view with no scrolling @layout", async ({ page, sea }) => {
        const expectInView = async (...parts) => {
          for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        };
        await sea.open(`./?lang=${language}`);
        expect(await cellSize(sea.own)).toBeGreaterThanOrEqual(leastPlacing);
        await expectInView("#own-board", "#status", "#quick-start");
        expect((await overflow(page)).slice(0, width > 1200 ? 2 : 1)).toEqual(width > 1200 ? [0, 0] : [0]);

        await page.locator("#quick-start").click();
        const decks = decksIn(await sea.hiddenFleet());
        await sea.fire(...decks.slice(0, -1));
        await page.locator("#hints").click();
        expect(await cellSize(sea.enemy)).toBeGreaterThanOrEqual(least);
        expect(await cellSize(sea.own)).toBeGreaterThanOrEqual(height === 844 ? 21 : 11);
        await expectInView(
          "#own-board",
          "#enemy-board",
          "#status",
          "#own-sea .owner",
          "#enemy-sea .squadron",
          "#resign",
        );
        expect(await overflow(page)).toEqual([0, 0]);
        // A title that is one pixel wide is there for screen readers alone.
        const isCut = (name) => name.parentElement.clientWidth > 1 && name.scrollWidth > name.clientWidth;
        for (const name of await page.locator(".sea .owner").all())
          expect(await name.evaluate(isCut)).toBe(false);

        await sea.fire(decks.at(-1));
        await expectInView("#enemy-board", "#status", "#stamp", "#again");
        expect(await overflow(page)).toEqual([0, 0]);
      });
    });
  }
}

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });

  test("a game can be played @layout", async ({ sea }) => {
    await sea.open();
    await sea.press("Quick start");
    await sea.win();
    await expect(sea.status).toHaveText(/You win/);
  });
});

test.describe("by touch", () => {
  test.use(PHONE);

  /** Gives a function that puts fingers on the screen, moves them or lifts them. */
  async function fingers(page) {
    const browser = await page.context().newCDPSession(page);
    return async (type, ...points) => {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      await browser.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
      await painted(page);
    };
  }

  test("a tap places a ship, one chooses it and the next turns it, even at an edge, or says why not", async ({
    sea,
  }) => {
    await sea.open();
    await sea.place("A10-D10");
    await sea.click(sea.own, "A10");
    await sea.expectFleet("A10-D10");
    await sea.click(sea.own, "A10");
    await sea.expectFleet("A7-A10");
    await sea.press("Clear");
    await sea.place("A1-D1 A3-C3");
    for (const cell of ["B1", "C1"]) await sea.click(sea.own, cell);
    await expect(sea.status).toHaveText(/No room to rotate: the red ship/);
    await sea.expectFleet("A1-D1 A3-C3");
    await sea.press("Clear", "Rotate");
    await sea.place("J1-J4");
    await sea.expectFleet("J1-J4");
  });

  test("a dragged ship keeps its place under the finger, and the page stays still", async ({ page, sea }) => {
    await sea.open();
    await sea.place("A9-D9");
    const touch = await fingers(page);
    await touch("Start", await pointOf(sea.own, "A9"));
    for (const cell of ["B8", "C6"]) await touch("Move", await pointOf(sea.own, cell));
    await touch("End");
    await sea.expectFleet("C6-F6");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a ship can be dragged to the last row where the board ends at the screen's edge", async ({
    page,
    sea,
  }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await sea.open();
    await sea.place("A1-D1");
    const touch = await fingers(page);
    await touch("Start", await pointOf(sea.own, "A1"));
    for (const cell of ["B5", "C10"]) await touch("Move", await pointOf(sea.own, cell));
    await touch("End");
    await sea.expectFleet("C10-F10");
  });

  test("the dock is no part of the board, and a swipe over open water scrolls", async ({ page, sea }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await sea.open();
    await sea.place("A1-D1 A3-C3");
    // As a notice or a larger font would.
    await page.locator("body").evaluate((body) => (body.style.paddingBottom = "50vh"));
    const touch = await fingers(page);
    const { x, y, width } = await page.locator("#dock").boundingBox();
    const inDock = (share) => [x + width * share, y + 12];
    const at = (cell) => pointOf(sea.own, cell);
    for (const [path, fleet] of [
      [[inDock(0.9), inDock(0.7), inDock(0.5)], "A1-D1 A3-C3"],
      [[await at("A1"), await at("E6"), inDock(0.5)], "A3-C3"],
      [[await at("A3"), await at("E6"), await at("A10")], "A10-C10"],
      [[await at("F8"), await at("F6"), await at("F3")], "A10-C10"],
    ]) {
      for (const [step, point] of path.entries()) await touch(step ? "Move" : "Start", point);
      await touch("End");
      await sea.expectFleet(fleet);
    }
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test("two quick taps on neighbouring cells both count", async ({ sea }) => {
    await sea.open();
    await sea.press("Quick start");
    const decks = decksIn(await sea.hiddenFleet()).slice(0, 2);
    for (const [before, cell] of decks.entries()) {
      const [clientX, clientY] = await pointOf(sea.enemy, cell);
      await sea.enemy.dispatchEvent("click", { clientX, clientY, detail: before + 1 });
    }
    await expect(sea.log).toHaveCount(2);
  });

  test("a scroll or a pinch never fires, and a tap does", async ({ page, sea }) => {
    await sea.open();
    await sea.press("Quick start");
    const touch = await fingers(page);
    const at = (...cells) => Promise.all(cells.map((cell) => pointOf(sea.enemy, cell)));
    for (const path of [
      [["E8"], ["E6"], ["E3"]],
      [
        ["B5", "I5"],
        ["C5", "H5"],
        ["E5", "F5"],
      ],
      [["C3", "G7"]],
    ]) {
      for (const [step, cells] of path.entries())
        await touch(step ? "Move" : "Start", ...(await at(...cells)));
      await touch("End");
    }
    await sea.fire("J10");
    await expect(sea.log.first()).toContainText("You J10");
  });
});
