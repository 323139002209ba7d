import { PHONE, expect, expectAccessible, open, overflow, pointOf, reload, test } from "./support/test.js";

/** A board from its first rows, each filled up with dots. */
const board = (...rows) =>
  Array.from({ length: 10 }, (_, row) => (rows[row] ?? "").padEnd(10, ".")).join("\n");

const status = (page) => page.locator("#status");
const field = (page) => page.locator("#text");
const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });

async function mark(page, tool, cells, { touch = false } = {}) {
  await page.getByRole("radio", { name: tool }).check();
  for (const name of cells.split(" ")) {
    const point = await pointOf(page.locator("#board"), name);
    await (touch ? page.touchscreen.tap(...point) : page.mouse.click(...point));
  }
}

async function chooseRules(page, name) {
  await page.locator("#rules").click();
  await page.locator(`#presets [value=${name}]`).click();
}

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test.beforeEach(({ page }) => open(page, "analysis.html"));

test("marks made by mouse give the odds and the best shot, and survive a reload", async ({ page }) => {
  await expect(page.getByText("The odds assume a random fleet")).toBeVisible();
  await mark(page, "Miss", "B1");
  await mark(page, "Hit", "A1 E5 F5");
  await mark(page, "Sunk", "G5");
  await reload(page);
  await expect(field(page)).toHaveValue(board("xo", "", "", "", "....333"));
  await expect(status(page)).toHaveText("Fire at A2 (100%). A wounded ship has to go on here.");
  await expect(cell(page, "A2")).toHaveAccessibleName(/100%, best/);
  await expect(cell(page, "D4")).toHaveAccessibleName(/water/);
  await expect(page.getByRole("img", { name: /9.ships left/ })).toBeVisible();
});

test("keys mark the board, and each mark is announced", async ({ page }) => {
  await cell(page, "A1").focus();
  for (const key of ["Enter", "ArrowDown", "h", "ArrowRight", "s", "End", "m", "Delete"]) {
    await page.keyboard.press(key);
  }
  await expect(field(page)).toHaveValue(board("o", "22"));
  await expect(page.locator("#announcer")).toContainText(/B2, .*sunk/);
});

test("a board can be pasted anywhere on the page, and replaces the text", async ({ page }) => {
  await paste(page, `\ufeff${board("Х О........").replaceAll("\n", "\r\n\r\n")}`);
  await expect(status(page)).toContainText("A2 (100%)");
  await field(page).focus();
  await paste(page, board("x", "o").replaceAll("\n", "/"));
  await expect(status(page)).toContainText("B1 (100%)");
});

test("an impossible board names the cause and is kept, and other rules may allow it", async ({ page }) => {
  await field(page).fill(board("333", "22"));
  await reload(page);
  await expect(status(page)).toHaveText("This board is impossible: the ships A2–B2 and A1–C1 touch.");
  await expect(field(page)).toHaveValue(board("333", "22"));
  await chooseRules(page, "international");
  await expect(status(page)).toContainText("Fire at");
  await chooseRules(page, "classic");
  await page.locator("#switch-language").click();
  await expect(status(page)).toHaveText("Так не бывает: корабли А2–Б2 и А1–В1 касаются.");
});

test("a malformed text names the cause, is kept, and leaves the board alone", async ({ page }) => {
  await mark(page, "Hit", "E5");
  await field(page).fill(board("", "..§"));
  await reload(page);
  await expect(status(page)).toContainText("Row 2 has “§”");
  await expect(field(page)).toHaveValue(board("", "..§"));
  await expect(cell(page, "E5")).toHaveAccessibleName("E5, hit");
  await paste(page, "x".repeat(5_000_000));
  await expect(status(page)).toContainText("over 5000 characters");
});

test("Undo takes back Clear, and a second tab follows", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "analysis.html");
  await mark(page, "Miss", "A1 B1");
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(field(page)).toHaveValue("");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(field(other)).toHaveValue(board("oo"));
});

test("the keys are the letters typed, or on another script the letters printed", async ({ page }) => {
  const layouts = {
    AZERTY: ["m", "Semicolon"],
    Dvorak: ["h", "KeyJ"],
    Colemak: ["s", "KeyD"],
    Greek: ["μ", "KeyM"],
  };
  await cell(page, "A1").focus();
  await page.keyboard.press("Home");
  for (const [key, code] of Object.values(layouts)) {
    await page.locator(":focus").dispatchEvent("keydown", { key, code });
    for (const step of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(step);
  }
  await expect(field(page)).toHaveValue(board("o.x.1.o"));
});

test("a sinking that could be two ships asks which", async ({ page }) => {
  await chooseRules(page, "international");
  await mark(page, "Hit", "C3 C4 C5 D3");
  await mark(page, "Sunk", "E3");
  await expect(status(page)).toHaveText("Which ship was sunk?");
  await expect(page.getByRole("button", { name: "C3–E3" })).toBeFocused();
  await page.getByRole("button", { name: "D3–E3" }).click();
  await expect(field(page)).toHaveValue(board("", "", "..x22", "..x", "..x"));
});

test("the board and its tools fit each screen @layout", async ({ page }) => {
  await open(page, "analysis.html?lang=ru");
  for (const size of ["1366x768", "768x1024", "844x390", "360x640"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    expect((await overflow(page))[0], size).toBe(0);
    for (const part of ["#board", "#undo"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps mark the board, and the text is one tap away", async ({ page }) => {
    await mark(page, "Sunk", "C1 D1", { touch: true });
    await page.getByText("Paste a board").tap();
    await expect(field(page)).toHaveValue(board("..22"));
    await field(page).fill("..22");
    await expect(page.locator("#text-fault")).toContainText("10 rows, and this text has 1.");
    await expectAccessible(page);
  });
});
