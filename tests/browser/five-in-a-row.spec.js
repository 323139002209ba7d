import { download, upload } from "./support/record.js";
import {
  PHONE,
  controlsInView,
  cutOff,
  expect,
  expectAccessible,
  open,
  overflow,
  pointOf,
  reload,
  test,
} from "./support/test.js";
import { readRecord, test as online } from "./support/visits.js";

/** O leaves an open three alone, and X makes five across the far corner's columns. */
const X_WINS = "K12 A1 L12 C1 M12 E1 N12 J12 O12";

const status = (page) => page.locator("#status");
const log = (page) => page.locator("#log li");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const square = (page, cell) => page.locator(`[role=gridcell][aria-label^="${cell},"]`);
const point = (page, cell) => pointOf(page.locator("canvas#board"), cell, { size: 15 });

async function click(page, cells) {
  for (const cell of cells.split(" ")) await page.mouse.click(...(await point(page, cell)));
}

async function openFive(page, address = "tic-tac-toe.html") {
  await open(page, address);
  await page.locator("#five-in-a-row").click();
  await expect(page.getByRole("gridcell")).toHaveCount(225);
}

test("two friends play to five, and each game keeps its own round and score", async ({ page }) => {
  await open(page, "tic-tac-toe.html");
  await page.keyboard.type("5");
  await button(page, "Five in a row").click();
  await expect(page.locator("h1")).toHaveText("Five in a row");
  await page.keyboard.type("5q");
  await expect(status(page)).toHaveText("X's turn.");
  await click(page, X_WINS);
  await expect(status(page)).toHaveText("X wins!");
  await expect(square(page, "O12")).toHaveAccessibleName("O12, X, last move, winning line");
  await reload(page);
  await expect(page.locator("#score b")).toHaveText(["1", "0", "0"]);
  await expectAccessible(page);
  await button(page, "Three in a row").click();
  await expect(log(page)).toHaveText(["X B2"]);
  await expect(page.locator("#score b")).toHaveText(["0", "0", "0"]);
  await button(page, "Five in a row").click();
  await button(page, "Undo").click();
  await expect(log(page)).toHaveCount(8);
});

test("arrows and Enter play, and the Russian columns go on to П", async ({ page }) => {
  await openFive(page, "tic-tac-toe.html?lang=ru");
  await expect(page.locator(".columns")).toHaveText("АБВГДЕЖЗИКЛМНОП");
  await square(page, "А1").focus();
  for (const key of ["Control+End", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(log(page)).toHaveText(["X П15", "O О15"]);
  await expect(page.locator("#announcer")).toContainText("X: П15.");
});

test("the opponent comes along from the small board, and the admiral blocks and wins", async ({ page }) => {
  await open(page, "tic-tac-toe.html");
  await button(page, "Computer").click();
  await page.locator("#choose-level").click();
  await page.locator("#levels").getByRole("button", { name: "Admiral" }).click();
  await button(page, "Five in a row").click();
  await expect(page.locator("#choose-level")).toContainText("Admiral");
  for (let moves = 2; await page.locator("#replay").isHidden(); moves += 2) {
    await page.locator("[role=gridcell][aria-label$=empty]").first().press("Enter");
    await expect(log(page)).toHaveCount(moves, { timeout: 30_000 });
  }
  await expect(status(page)).toHaveText("The computer wins.");
  await open(page, "record.html");
  await expect(page.locator("#games li")).toHaveText([/Admiral Lost .*Five in a row/]);
});

test("a hint is one square and its reason", async ({ page }) => {
  await openFive(page);
  for (const [cells, hint] of [
    ["A8 O1 B8 O5 C8 O9 D8", "E8: it blocks a four."],
    ["O13", "E8: a win! It finishes your line."],
  ]) {
    await click(page, cells);
    await button(page, "Hint").click();
    await expect(status(page)).toHaveText(hint);
    await expect(page.locator("[aria-label*='the hint']")).toHaveAccessibleName("E8, empty, the hint");
  }
});

test("the replay opens at the losing move, plays the win out, and travels in a link", async ({
  page,
  browser,
}) => {
  await openFive(page);
  await click(page, X_WINS);
  await page.getByRole("link", { name: "Review" }).click();
  const verdict = /^The losing move O played E1\. Now X can force a win\. [IJNO]12 was worth a try\.$/;
  await expect(status(page)).toHaveText(verdict);
  await expectAccessible(page);
  await button(page, "Show how X wins").click();
  for (const _ of [1, 2]) await button(page, "And then?").click();
  await expect(page.locator("[aria-label*='winning line']")).toHaveCount(5);
  await page.locator("#open-help").click();
  await expect(page.locator("#help .about-five")).toBeVisible();
  await expect(page.locator("#help-fleet")).toBeHidden();
  await page.keyboard.press("Escape");

  await button(page, "Share").click();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await page.locator("#share-text").inputValue());
  await expect(status(elsewhere)).toHaveText(verdict);
  await elsewhere.locator("#play").click();
  await expect(elsewhere.locator("h1")).toHaveText("Five in a row");
  await elsewhere.close();
});

test("a round can be resigned once it has begun, and Undo takes back only that", async ({ page }) => {
  await openFive(page);
  await expect(button(page, "Resign")).toBeHidden();
  await click(page, "H8 A1 I8");
  await button(page, "Resign").click();
  await expect(page.locator("dialog[open]")).toContainText("O, do you resign this game?");
  await button(page, "Yes, resign").click();
  await expect(status(page)).toHaveText("O resigned. X wins!");
  await reload(page);
  await expect(page.locator("#score b")).toHaveText(["1", "0", "0"]);
  await button(page, "Undo").click();
  await expect(page.locator("#score b")).toHaveText(["0", "0", "0"]);
  await expect(log(page)).toHaveCount(3);

  await button(page, "Computer").click();
  await click(page, "H8");
  for (const name of ["Resign", "Yes, resign"]) await button(page, name).click();
  await expect(status(page)).toHaveText("You resigned. The computer wins.");
  await expect(page.locator("#replay")).toHaveAttribute("href", /#game=/);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.locator("#facts")).toContainText("You resigned.");
});

test("an export carries a finished round and the one in play", async ({ page, browser, site }) => {
  await openFive(page);
  await click(page, X_WINS);
  await button(page, "Play again").click();
  await click(page, "H8 O15");
  await expect(log(page)).toHaveText(["O H8", "X O15"]);
  await open(page, "record.html");
  await expect(page.locator("#games li")).toHaveCount(1);
  const file = await download(page, "Export");

  const elsewhere = await browser.newPage({ baseURL: site });
  await open(elsewhere, "record.html");
  await upload(elsewhere, file);
  await expect(elsewhere.locator("#games li")).toHaveText([/Five in a row/]);
  await openFive(elsewhere);
  await expect(log(elsewhere)).toHaveText(["O H8", "X O15"]);
  await expect(elsewhere.locator("#score b")).toHaveText(["1", "0", "0"]);
  await elsewhere.close();
});

online("it plays online, whichever game the guest had open", async ({ device, relay }) => {
  const [host, guest] = [await device(), await device()];
  await openFive(host.page, `${relay.url}tic-tac-toe.html`);
  await guest.join(await host.invite("Anna"), "Boris");
  for (const [turn, cell] of X_WINS.split(" ").entries()) {
    const player = turn % 2 ? host : guest;
    await expect(player.log).toHaveCount(turn);
    await player.expectTurn("mine");
    await click(player.page, cell);
    if (turn === 3) await reload(guest.page);
  }
  await guest.expectResult("won");
  await host.expectResult("lost");
  await open(host.page, `${relay.url}record.html`);
  await expect(host.page.locator("#games li")).toHaveText([/Boris Lost .*Five in a row/]);
});

online(
  "on a phone the online board is as large, and a resignation is final @layout",
  async ({ device, relay }) => {
    const small = { ...PHONE, viewport: { width: 360, height: 640 } };
    const [host, guest] = [await device(small), await device()];
    await openFive(host.page, `${relay.url}tic-tac-toe.html`);
    const invite = await host.invite("Anna");
    await expect(host.page.locator("#invited-to")).toHaveText("Five in a row");
    await guest.join(invite, "Alexandra-Victoria");
    await guest.expectTurn("mine");
    await click(guest.page, "H8");
    await host.expectTurn("mine");
    expect((await host.page.locator("canvas#board").boundingBox()).width).toBeGreaterThanOrEqual(15 * 20);
    await host.press("Resign", "Yes, resign");
    await host.expectResult("lost");
    await expect(guest.status).toHaveText("X resigned. You win!");
    await expect(host.button("Undo")).toBeHidden();
    await expect(host.button("Play again")).toBeVisible();
    expect(await overflow(host.page)).toEqual([0, 0]);
  },
);

online("it takes a turn a visit, and both records hold one game", async ({ person }) => {
  online.slow();
  const [anna, boris] = [await person(), await person()];
  const invite = await anna.visit("tic-tac-toe.html", async (host) => {
    await host.press("Five in a row");
    return host.invite("Anna");
  });
  const cells = X_WINS.split(" ");
  for (const [turn, cell] of cells.entries()) {
    await (turn % 2 ? anna : boris).visit(invite, async (visitor) => {
      if (turn === 0) await visitor.press("Join");
      await visitor.expectTurn("mine");
      await click(visitor.page, cell);
      await visitor.expectLog(cells.slice(0, turn + 1));
    });
  }
  const seeEnd = (result) => async (visitor) => {
    await visitor.expectResult(result);
    await expect(visitor.page.getByRole("link", { name: "Review" })).toHaveAttribute("href", /#game=/);
    return readRecord(visitor);
  };
  const [lost, won] = [await anna.visit(invite, seeEnd("lost")), await boris.visit(invite, seeEnd("won"))];
  expect(lost.review).toBe(won.review);
  expect(lost.line).toMatch(/ Lost .*Five in a row/);
  expect(won.line).toMatch(/ Won .*Five in a row/);
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the first tap aims and the second marks, and all stays in view @layout", async ({ page }) => {
    await openFive(page);
    const tap = async (cell) => page.touchscreen.tap(...(await point(page, cell)));
    await tap("G8");
    await tap("H8");
    await expect(status(page)).toHaveText("Tap H8 again to mark it.");
    await expect(log(page)).toHaveCount(0);
    await tap("H8");
    await expect(log(page)).toHaveText(["X H8"]);
    await tap("H8");
    await expect(status(page)).toHaveText("That square is taken. O's turn.");

    const { names, outside, covered } = await controlsInView(page);
    expect(names.length, names.join(", ")).toBeLessThanOrEqual(11);
    expect([...outside, ...covered, ...(await cutOff(page))]).toEqual([]);
    expect(await overflow(page)).toEqual([0, 0]);
    expect((await page.locator("canvas#board").boundingBox()).width).toBeGreaterThanOrEqual(15 * 20);
  });

  test("the result has few controls, and no button slides under Undo @layout", async ({ page }) => {
    await openFive(page);
    await click(page, X_WINS);
    await expect(page.locator("#replay")).toBeVisible();
    const { names } = await controlsInView(page);
    expect(names.length, names.join(", ")).toBeLessThanOrEqual(11);

    const { x, y, width, height } = await button(page, "Undo").boundingBox();
    for (let left = 8; left >= -1; left--) {
      await page.mouse.click(x + width / 2, y + height / 2);
      await expect(log(page)).toHaveCount(Math.max(left, 0));
    }
    await expect(button(page, "Hint")).toHaveAttribute("aria-pressed", "false");
  });
});
