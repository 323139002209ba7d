import {
  PHONE,
  expect,
  expectAccessible,
  open,
  overflow,
  pointOf,
  reload,
  stopClock,
  test,
} from "./support/test.js";

const PAGE = "tic-tac-toe.html";
const KEY = "seabattle.tic-tac-toe";
const X_WINS = "74859";
const DRAW = "789546213";
const SCREENS = ["1366x768", "768x1024", "844x390", "390x664", "360x640"].map((size) => {
  const [width, height] = size.split("x").map(Number);
  return { width, height };
});

const status = (page) => page.locator("#status");
const log = (page) => page.locator("#log li");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const square = (page, cell) => page.getByRole("gridcell", { name: cell });
const point = (page, cell) => pointOf(page.locator("canvas#board"), cell, { size: 3 });
const expectScore = (page, x, draws, o) =>
  expect(page.locator("#score b")).toHaveText([x, draws, o].map(String));

async function click(page, cells) {
  for (const cell of cells.split(" ")) await page.mouse.click(...(await point(page, cell)));
}

/** Opens the page with its timers held, so that the test says when the computer's pause ends. */
async function openAgainst(page, level) {
  await stopClock(page);
  await open(page, PAGE);
  await button(page, "Computer").click();
  await page.locator("#choose-level").click();
  await page.locator("#levels").getByRole("button", { name: level }).click();
}

test("two friends play a round by mouse, and the other one opens the next", async ({ page }) => {
  await open(page, PAGE);
  await expect(status(page)).toHaveText("X's turn.");
  await click(page, "A1 A2 B1 B2 C1");
  await expect(status(page)).toHaveText("X wins!");
  await expect(square(page, "B1")).toHaveAccessibleName("B1, X, winning line");
  await click(page, "C3");
  await expect(log(page)).toHaveText(["X A1", "O A2", "X B1", "O B2", "X C1"]);
  await button(page, "Play again").dblclick();
  await expect(status(page)).toHaveText("O's turn.");
  await expectScore(page, 1, 0, 0);
});

test("a draw, then a win with the ninth mark, undo and a reset", async ({ page }) => {
  await open(page, PAGE);
  await page.keyboard.type(DRAW);
  await expect(status(page)).toHaveText("It's a draw.");
  await button(page, "Play again").click();
  await page.keyboard.type("781694325");
  await expect(status(page)).toContainText("O wins");
  await reload(page);
  await expect(status(page)).toContainText("O wins");
  await expectScore(page, 0, 1, 1);
  await button(page, "Undo").click();
  await expectScore(page, 0, 1, 0);
  await button(page, "Reset score").click();
  await expectScore(page, 0, 0, 0);
  await expect(log(page)).toHaveCount(8);
  await button(page, "Undo").click();
  await expectScore(page, 0, 1, 0);
});

test("a taken square or a wrong key gets a reminder and keeps the turn", async ({ page }) => {
  await open(page, PAGE);
  await page.mouse.dblclick(...(await point(page, "B2")));
  await expect(status(page)).toHaveText("That square is taken. O's turn.");
  for (const key of ["0", "Numpad0", "q"]) {
    await page.keyboard.press("5");
    await page.keyboard.press(key);
    await expect(status(page)).toHaveText("Press a key from 1 to 9. O's turn.");
  }
  await expect(log(page)).toHaveCount(1);
});

test("the keypad marks squares with NumLock off, wherever the focus is", async ({ page }) => {
  await open(page, PAGE);
  // Playwright's keypad has NumLock off: these keys arrive as ArrowDown, Home and ArrowRight.
  await button(page, "Computer").focus();
  await page.keyboard.press("Numpad2");
  await square(page, "A1").focus();
  await page.keyboard.press("Numpad7");
  await page.keyboard.press("Numpad6");
  await expect(log(page)).toHaveText(["X B3", "O A1", "X C2"]);
  await expect(square(page, "C2")).toBeFocused();
  await expect(button(page, "Friend")).toHaveAttribute("aria-current", "true");
});

test("arrows and Enter play, and a screen reader hears each mark once", async ({ page }) => {
  await open(page, PAGE);
  await square(page, "A1, empty, key 7").focus();
  for (const key of ["Enter", "End", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#announcer p")).toHaveText(["X: A1.", "O's turn.", "O: C2.", "X's turn."]);
  await button(page, "Undo").press("Enter");
  await page.keyboard.press("Enter");
  await expect(square(page, "C2, empty")).toBeFocused();
});

test("names are kept, stay text, and take digits without playing them", async ({ page }) => {
  await open(page, PAGE);
  await page.getByLabel("Name of X").pressSequentially("<b>R2 D2</b>");
  await expect(log(page)).toHaveCount(0);
  await reload(page);
  await click(page, "A1 A2 B1 B2 C1");
  await expect(status(page)).toHaveText("<b>R2 D2</b> wins!");
});

test("a hint names the block, the fork or the win, for one move", async ({ page }) => {
  await open(page, PAGE);
  for (const [keys, hint] of [
    ["785", "C3: a block. It stops their line."],
    ["3", "A2: a fork! It makes two threats at once."],
    ["46", "A3: a win! It finishes your line."],
  ]) {
    await page.keyboard.type(keys);
    await expect(status(page)).toHaveText(/turn\.$/);
    await button(page, "Hint").click();
    await expect(status(page)).toHaveText(hint);
    await expect(square(page, "the hint")).toHaveAccessibleName(new RegExp(`^${hint.slice(0, 2)}`));
  }
});

test("the computer answers after a pause, and neither Undo nor a reload changes its answer", async ({
  page,
}) => {
  await openAgainst(page, "Cadet");
  await page.keyboard.type("57");
  await page.clock.runFor(500);
  await expect(log(page)).toHaveText(["You (X) B2"]);
  await page.clock.runFor(100);
  await expect(log(page)).toHaveCount(2);
  const played = await log(page).allTextContents();
  await button(page, "Undo").click();
  await expect(log(page)).toHaveCount(0);
  await page.keyboard.type("5");
  await reload(page);
  await page.clock.resume();
  await expect(log(page)).toHaveText(played);
  await expect(page.locator("#choose-level")).toContainText("Cadet");
});

test("the computer's mark never lands in another round", async ({ page }) => {
  await openAgainst(page, "Mate");
  await page.keyboard.type("5");
  for (const name of ["Friend", "Two players"]) await button(page, name).click();
  await page.keyboard.type("1");
  await page.clock.runFor(1000);
  await expect(log(page)).toHaveText(["X A3"]);
  await button(page, "Computer").click();
  await page.clock.runFor(600);
  await expect(log(page)).toHaveText(["You (X) B2", /^Mate/]);
});

test("with the wait skipped, a round against the admiral needs no timer and is not won", async ({ page }) => {
  await openAgainst(page, "Admiral");
  await button(page, "Menu and settings").click();
  await page.locator("#skip-wait").check();
  await page.keyboard.press("Escape");
  await page.keyboard.type("123456789");
  await expect(status(page)).toHaveText(/computer wins|draw/);
});

test("as O, the computer opens, speaks, and its win is in the record with no figure of the sea", async ({
  page,
}) => {
  await openAgainst(page, "Admiral");
  await page.locator("#choose-level").click();
  await page.getByRole("radio", { name: "O", exact: true }).check();
  await page.keyboard.press("Escape");
  await page.clock.resume();
  await expect(log(page)).toHaveText([/^Admiral \(X\)/]);
  await expect(page.locator("#speech")).toHaveText("I have counted every move.");
  // Any square but the hint's loses sooner or later.
  while (await page.locator("#replay").isHidden()) {
    await button(page, "Hint").click();
    await expect(square(page, "the hint")).toHaveCount(1);
    await square(page, /empty, key \d$/)
      .first()
      .press("Enter");
    await expect(status(page)).toHaveText(/^(Your turn \(O\)|The computer wins)\.$/);
  }
  await expect(page.locator("#opponent")).toHaveAttribute("data-mood", "glad");
  await expectScore(page, 1, 0, 0);
  await expect(page.locator("#replay")).toHaveAttribute("href", /#game=/);
  await open(page, "record.html");
  await expect(page.locator("#games li")).toHaveText([/Admiral Lost .*Tic-tac-toe.*with.hints/]);
  await expect(page.locator("#wins dd").last()).toHaveText("0 of 1");
  for (const part of ["#best-game", "#charts-due", "#progress", "#habits"])
    await expect(page.locator(part)).toBeHidden();
});

test("Undo takes a finished round out of the record, and its next end says so", async ({ page, context }) => {
  const record = await context.newPage();
  await open(record, "record.html");
  await open(page, PAGE);
  await page.keyboard.type(DRAW);
  await expect(record.locator("#games li")).toHaveText([/Draw/]);
  await button(page, "Undo").click();
  await expect(record.locator("#games li")).toHaveCount(0);
  await page.keyboard.type(DRAW.at(-1));
  await expect(record.locator("#games li")).toHaveText([/Draw.*with undo/]);
});

test("the replay opens at the losing move, steps, and travels in a link", async ({ page, browser }) => {
  await open(page, PAGE);
  await page.keyboard.type(X_WINS);
  await page.getByRole("link", { name: "Review" }).click();
  const verdict = "The losing move O played A2. B2 would have held the draw.";
  await expect(status(page)).toHaveText(verdict);
  await expect(square(page, "B2")).toHaveAccessibleName("B2, empty, draws");
  await expectAccessible(page);
  await button(page, "Show how X wins").click();
  await expect(status(page)).toContainText("How the win goes");
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("X won");
  await button(page, "Step back").click();
  await expect(page.locator("#step")).toHaveText("Move 4 of 5");
  await log(page).first().click();
  await reload(page);
  await expect(page.locator("#step")).toHaveText("Move 1 of 5");

  await button(page, "Share").click();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await page.locator("#share-text").inputValue());
  await expect(status(elsewhere)).toHaveText(verdict);
  await elsewhere.close();
});

test("two tabs follow each other and count a result once", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await open(tab, PAGE);
  for (const [index, key] of [...X_WINS].entries()) {
    await tabs[index % 2].keyboard.press(key);
    await expect(log(tabs[1 - (index % 2)])).toHaveCount(index + 1);
  }
  // Both tabs write as the round is filed, and no person could press within those milliseconds.
  const unfiled = (key) => JSON.parse(localStorage.getItem(key)).value.unfiled;
  for (const tab of tabs) await expect.poll(() => tab.evaluate(unfiled, KEY)).toEqual([]);
  await button(tabs[1], "Play again").click();
  for (const tab of tabs) {
    await expect(log(tab)).toHaveCount(0);
    await expectScore(tab, 1, 0, 0);
  }
});

for (const [stored, notice, survivor] of [
  ['{"version":1,"val', "damaged", `${KEY}.damaged.`],
  ['{"version":99}', "later version", KEY],
]) {
  test(`a stored value is kept and play goes on: ${notice}`, async ({ page }) => {
    await page.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
    await open(page, PAGE);
    await page.keyboard.type(X_WINS);
    await expectScore(page, 1, 0, 0);
    await expect(page.getByRole("alert")).toContainText(notice);
    const entries = await page.evaluate(() => Object.entries(localStorage));
    expect(entries).toContainEqual([expect.stringContaining(survivor), stored]);
  });
}

test("with storage denied it says so once and plays on", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open(page, PAGE);
  await page.keyboard.type(X_WINS);
  await expectScore(page, 1, 0, 0);
  await expect(page.getByRole("alert").locator("p")).toHaveText([/cannot save/]);
});

for (const [lang, colorScheme, verdict] of [
  ["en", "light", "X wins"],
  ["ru", "dark", "Победили крестики"],
]) {
  test(`it fits each screen and is accessible: ${lang}, ${colorScheme} @layout`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await open(page, `${PAGE}?lang=${lang}`);
    await expectAccessible(page);
    await page.keyboard.type(X_WINS);
    await expect(status(page)).toContainText(verdict);
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      expect(await overflow(page), `${size.width}`).toEqual([0, 0]);
      await expect(page.locator("#controls")).toBeInViewport({ ratio: 1 });
    }
    await page.locator("#mode-computer").click();
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      expect(await overflow(page), `${size.width}`).toEqual([0, 0]);
      await expect(page.locator("#opponent")).toBeInViewport({ ratio: 1 });
    }
    await expectAccessible(page);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps play a round", async ({ page }) => {
    await open(page, PAGE);
    for (const cell of ["A1", "B1", "B2", "C1", "C3"])
      await page.touchscreen.tap(...(await point(page, cell)));
    await expect(status(page)).toContainText("X wins");
  });
});
