// Hints, clues, the verdict, the goal and practice.

import { CELLS, decksIn, test, waterIn } from "../support/sea.js";
import { expect, expectAccessible, pointOf, reload } from "../support/test.js";

test("a hint is one square, named after a technique, and lasts one shot", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.fire(decksIn(await sea.hiddenFleet())[1]);
  await sea.press("Hint");
  await expect(page.locator("#technique")).toHaveText("Finish the ship");
  const circled = await sea.cells(sea.enemy, /circled/);
  expect(circled).toHaveLength(1);
  await expect(page.locator("#coach-text")).toHaveText(`${circled[0]}: The best side to try.`);
  await expect(page.locator("#announcer p").last()).toContainText("The best side to try.");
  expect(await sea.cells(sea.enemy, /%/)).toEqual([]);
  await sea.fire(circled[0]);
  await expect(sea.button("Hint")).toHaveAttribute("aria-pressed", "false");
  expect(await sea.cells(sea.enemy, /circled/)).toEqual([]);
});

test("a run of misses among boats brings a clue, which is true, kept and counted as a hint", async ({
  page,
  sea,
}) => {
  await sea.quickBattle();
  const decks = decksIn(await sea.hiddenFleet());
  await sea.fire(...decks.slice(0, -1));
  const open = (await sea.cells(sea.enemy, /not fired at/)).filter((cell) => cell !== decks.at(-1));
  await sea.fire(...open.slice(0, 3));
  await expect(sea.button("Clue")).toBeHidden();
  await sea.fire(open[3]);
  await sea.press("Clue");
  await reload(page);
  await expect(page.locator("#coach-text")).toHaveText(`There is a boat in row ${decks.at(-1).slice(1)}.`);
  expect(await sea.cells(sea.enemy, /clue/)).toContain(decks.at(-1));
  await sea.fire(decks.at(-1));
  await expect(page.locator("#afterword")).toHaveText("Your first win! Well done!");
  await expect(page.locator("#shot-like")).toBeEmpty();
  await sea.press("Stats");
  await expect(page.locator("#hinted")).toBeVisible();
});

test("the review picks a technique, the next game carries it, and its result says how it went", async ({
  page,
  sea,
}) => {
  await sea.quickBattle();
  const fleet = await sea.hiddenFleet();
  const decks = decksIn(fleet);
  const isFar = (cell) => Math.abs(CELLS.indexOf(cell) - CELLS.indexOf(decks[1])) > 22;
  await sea.fire(decks[1], ...waterIn(fleet).filter(isFar).slice(0, 6), ...decks.toSpliced(1, 1));
  await expect(page.locator("#step")).toContainText("“Finish the ship”", { timeout: 60_000 });
  await expect(page.locator("#shot-like")).toHaveText(/^You shot like an? \w+$/);
  await expectAccessible(page);
  await page.locator("#review").click();
  await expect(page.locator("#practise")).toContainText("Finish the ship", { timeout: 60_000 });
  await page.locator("#practise").click();
  await expect(page.locator("#practice-title")).toHaveText("Finish the ship · 1 of 3");

  await sea.open();
  await sea.press("Play again", "Quick start");
  await expect(page.locator("#goal")).toHaveText("Goal: Finish the ship");
  await sea.win();
  await expect(page.locator("#goal-met")).toHaveText(/^Your goal, “Finish the ship”: 10\sof\s10$/, {
    timeout: 60_000,
  });
});

test("after a loss an easier opponent is offered", async ({ page, sea }) => {
  await sea.quickBattle();
  await sea.resign();
  await expect(sea.button("Play again")).toHaveClass("primary");
  await sea.press("Easier: Cadet");
  await expect(page.locator("#choose-level")).toContainText("Cadet");
});

test("the help leads to three boards for a technique, and two wrong tries show the way", async ({
  page,
  sea,
}) => {
  const [board, status] = [page.locator("#practice-board"), page.locator("#practice-status")];
  const cells = page.locator("#practice [role=gridcell]");
  const tap = async (cell) =>
    page.mouse.click(
      ...(await pointOf(board, await cell.getAttribute("aria-label").then((it) => it.split(",")[0]), {
        size: 6,
      })),
    );
  await sea.open();
  await sea.press("How to play");
  await page.locator("[data-practice=stripes]").click();
  for (const next of ["Next", "Next", "Done"]) {
    await expect(status).toHaveText("Pick a square with no miss above, below or next to it.");
    const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
    const wrong = cells.nth(
      labels.findIndex((label, at) => label.endsWith("not fired at") && labels[at + 6]?.endsWith("miss")),
    );
    await tap(wrong);
    await expect(status).toHaveText("Not quite. Try once more.");
    await tap(wrong);
    await tap(cells.and(page.getByLabel("circled")).first());
    await expect(status).toContainText("Yes!");
    await expectAccessible(page);
    await page.locator("#practice").getByRole("button", { name: next }).click();
  }
  await expect(board).toBeHidden();
});
