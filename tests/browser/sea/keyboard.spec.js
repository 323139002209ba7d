// The page without a pointer, and as a screen reader gets it.

import { CELLS, FLEET, decksIn, test, waterIn } from "../support/sea.js";
import { expect } from "../support/test.js";

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

async function tabTo(page, name) {
  for (let stops = 0; stops < 30 && !name.test(await focused(page)); stops++) await type(page, "Tab");
  expect(await focused(page)).toMatch(name);
}

async function enterAt(page, cell) {
  const [from, to] = [(await focused(page)).split(",")[0], cell].map((name) => CELLS.indexOf(name));
  const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
  await type(page, ...steps((to % 10) - (from % 10), "ArrowLeft", "ArrowRight"));
  await type(page, ...steps(Math.floor(to / 10) - Math.floor(from / 10), "ArrowUp", "ArrowDown"), "Enter");
}

/** Gathers all that the page's live regions say from now on. */
async function listen(page) {
  const heard = await page.evaluateHandle(() => {
    const lines = [];
    const note = (changes) =>
      lines.push(...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent)));
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert], [role=log]")) {
      new MutationObserver(note).observe(region, { childList: true, subtree: true });
    }
    return lines;
  });
  return () => heard.jsonValue();
}

test("a whole game is placed and won by keys, and each shot is announced once", async ({ page, sea }) => {
  await sea.open();
  const heard = await listen(page);
  await tabTo(page, /^A1, water/);
  for (const ship of FLEET.split(" ")) await enterAt(page, ship.split("-")[0]);
  await sea.expectFleet(FLEET);
  await tabTo(page, /Start the battle/);
  await type(page, "Enter", "Enter");
  await expect(sea.cell(sea.enemy, "A1")).toBeFocused();
  await expect(sea.log, "the second Enter fires nothing").toHaveCount(0);
  await type(page, "Home");

  const fleet = await sea.hiddenFleet();
  for (const miss of waterIn(fleet).slice(0, 2)) {
    await enterAt(page, miss);
    await expect(sea.status).toHaveText(/Mate .*Your turn/, { timeout: 30_000 });
    await expect(sea.cell(sea.enemy, miss)).toBeFocused();
    await expect(sea.cell(sea.enemy, miss)).toHaveAccessibleName(`${miss}, miss, last shot`);
  }
  for (const deck of decksIn(fleet)) await enterAt(page, deck);

  const lines = await heard();
  const shots = lines.flatMap(
    (line) =>
      line
        .match(/(You|Mate): (\w+) — (\w+)/)
        ?.slice(1)
        .join(" ") ?? [],
  );
  expect(shots).toEqual((await sea.shots()).map((shot) => shot.join(" ")));
  expect(lines.at(-1)).toContain("You win");
  await tabTo(page, /Play again/);
  await type(page, "Enter");
  await expect(page.locator("#own-sea [role=gridcell]:focus")).toBeVisible();
});

test("a placed ship is lifted, moved, turned, put back and removed by keys", async ({ page, sea }) => {
  await sea.open();
  await tabTo(page, /^A1/);
  await type(page, "Enter", "Enter", "ArrowDown", "ArrowRight", "r", "Enter");
  await sea.expectFleet("B2-B5");
  await type(page, "Enter", "End", "Escape");
  await sea.expectFleet("B2-B5");
  await type(page, "Home", "ArrowRight", "Delete");
  await sea.expectFleet("");
});

test("the placing buttons are announced, and a cell says whether the ship fits there", async ({
  page,
  sea,
}) => {
  await sea.open();
  const heard = await listen(page);
  for (const name of ["Random", "Random", "Clear", "destroyer (2 squares), 3 to place"])
    await sea.button(name).press("Enter");
  expect(await heard()).toEqual([
    expect.stringMatching(/at random.*ready/),
    expect.stringMatching(/at random.*ready/),
    expect.stringMatching(/cleared/),
    expect.stringMatching(/destroyer/),
  ]);
  await sea.cell(sea.own, "A1").focus();
  await type(page, "Enter", "ArrowDown");
  expect(await focused(page)).toBe("A2, water, does not fit at A2–D2");
  await type(page, "ArrowDown");
  expect(await focused(page)).toBe("A3, water, fits at A3–D3");
});

test("dismissing a notice gives the focus back", async ({ page, sea }) => {
  await sea.open("./#cut-short");
  await sea.cell(sea.own, "A1").focus();
  await sea.button("Dismiss").press("Enter");
  await expect(page.locator("#own-sea [role=gridcell]:focus")).toBeVisible();
});

test("each board is one tab stop, with arrows, Home and End", async ({ page, sea }) => {
  await sea.quickBattle();
  for (const grid of await page.getByRole("grid").all()) {
    await expect(grid).toHaveAccessibleName(/fleet/);
    await expect(grid.getByRole("gridcell", { name: /^[A-J]\d+, \w/ })).toHaveCount(100);
  }
  const walk = { ArrowUp: "A1", ArrowLeft: "A1", ArrowDown: "A2", End: "J2", ArrowRight: "J2", Home: "A2" };
  for (const [key, cell] of Object.entries(walk)) {
    await type(page, key);
    await expect(sea.cell(sea.enemy, cell)).toBeFocused();
  }
  await type(page, "Shift+Tab");
  await expect(sea.cell(sea.own, "A1")).toBeFocused();
  await type(page, "Tab");
  await expect(sea.cell(sea.enemy, "A2")).toBeFocused();
  await type(page, "Tab");
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(0);
});

test("the same refusal is announced each time", async ({ page, sea }) => {
  await sea.quickBattle();
  const heard = await listen(page);
  await type(page, "Enter");
  await sea.myTurn();
  await type(page, "Enter", "Enter");
  expect((await heard()).filter((line) => line.includes("already fired at A1"))).toHaveLength(2);
});

test("the focus stays where a screen reader put it", async ({ page, sea }) => {
  await sea.quickBattle();
  const miss = waterIn(await sea.hiddenFleet()).at(-1);
  await sea.cell(sea.enemy, miss).focus();
  await type(page, "Enter");
  await sea.myTurn();
  await expect(sea.cell(sea.enemy, miss)).toBeFocused();
  await type(page, "Tab", "Shift+Tab");
  await expect(sea.cell(sea.enemy, miss)).toBeFocused();
});

test("R turns a ship on any layout, and Enter and Esc leave a name field", async ({ page, sea }) => {
  await sea.open();
  await sea.place("A1-D1");
  for (const [key, ship] of Object.entries({ ρ: "A1-A4", ר: "A1-D1", ق: "A1-A4", к: "A1-D1" })) {
    await sea.click(sea.own, "A1");
    await page.locator("body").dispatchEvent("keydown", { key, code: "KeyR" });
    await sea.expectFleet(ship);
  }
  await sea.press("Friend", "Two players");
  for (const key of ["Enter", "Escape"]) {
    await page.getByLabel("First player").press(key);
    await expect(page.getByLabel("First player")).not.toBeFocused();
  }
});

test("no cursor, label or announcement crosses a handover", async ({ page, sea }) => {
  await sea.open();
  await sea.press("Friend", "Two players");
  for (const done of ["Done", "Start the battle"]) {
    await sea.press("Place my ships");
    await expect(sea.cell(sea.own, "A1")).toBeFocused();
    await sea.place(FLEET);
    await sea.press(done);
    expect(await page.content()).not.toMatch(/H3–I3|J5, boat/);
  }
  await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveCount(2);
  await expect(sea.cell(sea.own, "A1")).toHaveAttribute("tabindex", "0");
});

test("How to play is one click away and lists the keys", async ({ page, sea }) => {
  await sea.open();
  await sea.press("How to play");
  await page.getByText("Keys", { exact: true }).click();
  const keys = await page.getByRole("dialog").locator("kbd:visible").allTextContents();
  expect(keys).toEqual(expect.arrayContaining(["Tab", "←", "Home", "End", "Enter", "R", "Delete"]));
  await type(page, "Escape");
  await expect(sea.button("How to play")).toBeFocused();
});
