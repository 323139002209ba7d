import { truncate, writeFile } from "node:fs/promises";
import { againstComputer, shelf } from "./support/history.js";
import { betweenFriends, daily, download, exportOf, manyGames, upload } from "./support/record.js";
import { Sea, decksIn, test } from "./support/sea.js";
import { PHONE, expect, expectAccessible, open, overflow, reload } from "./support/test.js";

const games = (page) => page.locator("#games li");
const report = (page) => page.locator("#report");
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openWith(page, entries) {
  await open(page, "record.html");
  await upload(page, exportOf(entries));
  await expect(report(page)).toContainText(`New games: ${entries.length}.`);
}

/** From now on, the history's disk is full. */
const fillDisk = (page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });

test("an empty record fills in when another tab finishes a game, which opens its review", async ({
  page,
  context,
}) => {
  await open(page, "record.html");
  await expect(page.getByRole("link", { name: "Play" })).toBeVisible();
  const sea = new Sea(await context.newPage());
  await sea.quickBattle();
  await sea.win();
  await expect(games(page)).toHaveText([/Mate Won .* 20.shots · shot like an? \w+/]);
  await expect(page.locator("#wins dd")).toHaveText(["—", "1 of 1", "—", "—"]);
  await games(page).getByRole("link").click();
  await expect(page.locator("#log li")).toHaveCount(20);
});

test("the list is paged, newest first, and Back returns to the same page", async ({ page }) => {
  await openWith(page, manyGames(21));
  await expect(games(page).first().getByRole("link")).toHaveAttribute("href", "review.html#game=game-20");
  await button(page, "Oldest games").click();
  await games(page).getByRole("link").click();
  await expect(page).toHaveURL(/#game=game-0$/);
  await page.goBack();
  await expect(page.locator("#page")).toHaveText("Page 3 of 3");
  await button(page, "Newer games").click();
  await expect(games(page)).toHaveCount(10);
});

test("after five games it charts skill, and maps the habits until they are forgotten", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  const entries = manyGames(2, { distinct: 1 });
  await openWith(page, [...entries, daily("2026-12-22"), daily("2026-12-24")]);
  await page.getByText("Stats", { exact: true }).click();
  await expect(page.locator("#charts-due")).toHaveText(/^One more game/);
  await expect(page.locator("#progress")).toBeHidden();
  await expect(games(page).filter({ hasText: /Dec 22|22 Dec/ })).toContainText("Daily fleet");

  await upload(page, exportOf([daily("2026-12-25")]));
  await expect(page.locator("#streak")).toHaveText(/^2.days/);
  await expect(page.locator("#prize")).toHaveText("You have won a ship’s bell");
  await expect(page.locator("#skill").getByRole("img")).toHaveAccessibleName("From the oldest: 60, 67");
  const shipCells = page.getByRole("gridcell", { name: "a ship in 100%" });
  const cells = await shipCells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(",")[0]));
  expect(cells.toSorted()).toEqual(decksIn(entries[0].game.referee.fleets[0]).toSorted());

  await page.clock.setFixedTime(new Date(2020, 0, 1));
  for (const id of ["#open-menu", "#forget", "#confirm-yes"]) await page.locator(id).click();
  await expect(page.locator("#habits")).toBeHidden();
});

test("each rule set has its own figures", async ({ page }) => {
  await openWith(page, [...manyGames(5), againstComputer({ level: "admiral", rules: "international" })]);
  await page.getByText("Stats", { exact: true }).click();
  const tallies = page.locator("#wins dd");
  await expect(tallies).toHaveText(["—", "—", "—", /of 1/]);
  await page.getByRole("combobox", { name: "Stats for this game" }).selectOption("classic");
  await expect(tallies).toHaveText([/of 2/, /of 2/, /of 1/, "—"]);
  await expect(page.locator("#progress")).toBeVisible();
});

test("an export imports elsewhere however an editor saved it, and twice is once", async ({
  page,
  browser,
  site,
}) => {
  await openWith(page, [...manyGames(2), betweenFriends(["<img src=x>", "Борис"])]);
  await page.locator("#switch-language").click();
  const file = await download(page, "Сохранить в файл");
  const edited = `\ufeff${JSON.stringify(JSON.parse(file), null, "\t").replaceAll("\n", "\r\n")}`;

  const elsewhere = await browser.newPage();
  await open(elsewhere, `${site}record.html`);
  await upload(elsewhere, Buffer.from(edited, "utf16le"));
  await expect(report(elsewhere)).toContainText("Новых игр: 3.");
  await upload(elsewhere, edited);
  await expect(report(elsewhere)).toContainText("Новых игр: 0. Уже были здесь: 3.");
  await expect(games(elsewhere).first()).toContainText("<img src=x> – Борис");
  expect(await download(elsewhere, "Сохранить в файл")).toEqual(file);
  await elsewhere.close();
});

test("a bad file changes nothing and names the cause", async ({ page }) => {
  const [first, second, third] = manyGames(3);
  await openWith(page, [first]);
  for (const [contents, cause] of [
    ["", "The file is empty."],
    [JSON.stringify(exportOf([second])).slice(0, -9), "cut short"],
    ["{\n\nnonsense}", "not JSON from line 3"],
    [{ games: [] }, "not a Sea Battle export"],
    [{ ...exportOf([second]), version: 99 }, "later version"],
    [{ ...exportOf([second]), values: [["settings", "{"]] }, "The file is damaged"],
    [exportOf([second, { ...third, skill: 101 }]), "Game 2 of the file"],
  ]) {
    await upload(page, contents);
    await expect(report(page)).toContainText(cause);
  }
  await page.evaluate(() => delete FileReader.prototype.readAsText);
  const huge = test.info().outputPath("huge.json");
  await writeFile(huge, "");
  await truncate(huge, 128 * 2 ** 20 + 1);
  await page.setInputFiles("#file", huge);
  await expect(report(page)).toHaveText("The file is over 128 MB. Nothing was changed.");
  await page.locator("#switch-language").click();
  await expect(report(page)).toHaveText("Файл больше 128 МБ. Ничего не изменилось.");
  await reload(page);
  await expect(games(page)).toHaveCount(1);
});

test("deleting asks first", async ({ page }) => {
  await openWith(page, manyGames(3));
  for (const opener of [games(page).nth(1).getByRole("button"), button(page, "Delete all")]) {
    await opener.click();
    await button(page, "Cancel").click();
  }
  await reload(page);
  await expect(games(page).locator("b")).toHaveText(["Captain", "Mate", "Cadet"]);
  await page.getByRole("button", { name: "Delete: Mate" }).click();
  await button(page, "Delete").click();
  await expect(games(page).locator("b")).toHaveText(["Captain", "Cadet"]);
  await button(page, "Delete all").click();
  await button(page, "Delete").click();
  await expect(page.locator("#empty h2")).toBeFocused();
  expect(await shelf(page, "games")).toEqual([]);
});

test("a damaged game and one from a later version are owned up to, and the rest are listed", async ({
  page,
}) => {
  await openWith(page, manyGames(3));
  for (const name of ["games", "summaries"])
    await shelf(page, name, { "game-0": "{", "game-1": '{"version":99}' });
  await reload(page);
  await expect(games(page)).toHaveCount(1);
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(page.locator("#unlisted")).toContainText("from a later version");
});

test("a later version's database is not passed off as an empty record", async ({ page }) => {
  await open(page, "tic-tac-toe.html");
  await page.evaluate(
    () => new Promise((done) => (indexedDB.open("seabattle", 99).onsuccess = () => done())),
  );
  await open(page, "record.html");
  await expect(page.getByRole("alert")).toContainText("later version");
  await expect(page.locator("#empty h2")).toHaveText("Your games cannot be shown", { useInnerText: true });
});

test("when storage is full, the notice offers an export that holds the unfiled game too", async ({
  page,
  sea,
}) => {
  await openWith(page, manyGames(1));
  await fillDisk(page);
  await upload(page, exportOf(manyGames(2)));
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await expect(button(page, "Export everything")).toBeVisible();

  await sea.quickBattle();
  await fillDisk(page);
  await sea.resign();
  const file = JSON.parse(await download(page, "Export everything"));
  expect(file.games).toHaveLength(1);
  expect(JSON.parse(new Map(file.values).get("computer")).value.unfiled).toHaveLength(1);
});

test("with the history denied it says so", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await open(page, "record.html");
  await expect(page.getByRole("alert")).toContainText("does not let the page read your record");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("a full record is accessible and no wider than the screen @layout", async ({ page }) => {
    await openWith(page, [...manyGames(12), betweenFriends(["W".repeat(20), "Ш".repeat(20)])]);
    await expect(report(page)).toBeInViewport();
    await expect(games(page).first().getByRole("button")).toBeVisible();
    expect((await overflow(page))[0]).toBe(0);
    await expectAccessible(page);
  });
});
