// Ways in which a player could lose something between an import, two tabs and a full disk.

import { download, exportOf, daily, manyGames, upload } from "./support/record.js";
import { Sea, test } from "./support/sea.js";
import { expect, open } from "./support/test.js";

const games = (page) => page.locator("#games li");
const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`seabattle.${name}`))?.value, name);

async function exportFrom(page) {
  await open(page, "record.html");
  return download(page, "Export");
}

async function importInto(page, file) {
  await open(page, "record.html");
  await upload(page, file);
  await expect(page.locator("#report")).toContainText(/Imported|Файл загружен/);
  return page.locator("#report");
}

/** From now on, nothing more fits in `localStorage`. */
const fillLocalStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });

test("a device that was barely touched takes the file's settings and scores, in an open tab too", async ({
  page,
  context,
  browser,
}) => {
  // Of two wins, one is since the reset: the score needs both the file's games and its slot.
  const elsewhere = await browser.newPage();
  await open(elsewhere, "tic-tac-toe.html");
  await elsewhere.keyboard.type("74859");
  await elsewhere.locator("#reset").click();
  await elsewhere.keyboard.type("74859");
  await expect(elsewhere.locator("#replay")).toHaveAttribute("href", /#game=/);
  await elsewhere.locator("#open-menu").click();
  await elsewhere.locator("#sound").uncheck();
  const file = await exportFrom(elsewhere);
  await elsewhere.close();

  const tab = await context.newPage();
  await open(tab, "tic-tac-toe.html");
  await tab.keyboard.type("5");
  await tab.locator("#switch-language").click();
  await expect(await importInto(page, file)).toHaveText(
    "Файл загружен. Новых игр: 2. Ещё перенесено: настройки, начатые игры и счёт.",
  );
  await tab.keyboard.type("1");
  await expect(tab.locator("#score b")).toHaveText(["1", "0", "0"]);
  expect(await stored(page, "settings")).toMatchObject({ language: "ru", sound: false });
  expect(await stored(page, "tic-tac-toe")).toMatchObject({
    series: [{ opponent: null, number: 1 }],
    games: [{ series: 1, referee: { moves: "B2 A3" } }],
  });
});

test("a battle that was imported and finished does not come back", async ({ page, sea }) => {
  await sea.quickBattle();
  const file = await exportFrom(page);
  await page.evaluate(() => localStorage.clear());
  await expect(await importInto(page, file)).toContainText(/Also taken: .*games in progress/);
  await sea.open();
  await sea.resign();
  await sea.press("Play again");
  const { games: before } = await stored(page, "computer");
  await importInto(page, file);
  expect((await stored(page, "computer")).games).toEqual(before);
  await expect(games(page)).toHaveCount(1);
});

test("a game that the history missed is filed by the record page, and by an import on a used device", async ({
  page,
  sea,
  browser,
  site,
}) => {
  await sea.quickBattle();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await sea.resign();
  const rescued = await download(page, "Export everything");
  await open(page, "record.html");
  await expect(games(page)).toHaveCount(1);

  const used = new Sea(await browser.newPage({ baseURL: site }));
  await used.quickBattle();
  await expect(await importInto(used.page, rescued)).toContainText("New games: 1.");
  await used.page.close();
});

test("with localStorage full the export holds the latest moves, and a finished game stays finished", async ({
  page,
  sea,
}) => {
  await sea.quickBattle();
  await fillLocalStorage(page);
  await sea.resign();
  await expect(page.getByRole("alert")).toContainText("latest moves and settings are not being saved");
  await sea.filed();
  const file = JSON.parse(await download(page, "Export everything"));
  expect(JSON.parse(new Map(file.values).get("computer")).value.games[0].referee.resigned).toBe(0);
  await sea.open();
  await expect(page.getByRole("button", { name: "Play again" })).toBeVisible();
});

test("deleting today's daily gives no second try, and its review still opens", async ({ page, sea }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await importInto(page, exportOf([daily("2026-12-25")]));
  await games(page).getByRole("button").click();
  await page.locator("#confirm-yes").click();
  await expect(games(page)).toHaveCount(0);
  await sea.open();
  await sea.press("Daily");
  await page.locator("#review").click();
  await expect(sea.log.first()).toBeAttached();
});

for (const granted of [true, false]) {
  test(`persistent storage that is ${granted ? "granted needs no warning" : "refused is warned of, once"}`, async ({
    page,
    sea,
  }) => {
    await page.addInitScript((granted) => {
      StorageManager.prototype.persisted = async () => granted && sessionStorage.asked === "yes";
      StorageManager.prototype.persist = async () => ((sessionStorage.asked = "yes"), granted);
    }, granted);
    await importInto(page, exportOf(manyGames(4, { distinct: 1 })));
    await expect(page.locator("#where-kept")).toContainText(
      granted ? "One file carries it" : "may erase your games",
    );
    await sea.quickBattle();
    await sea.resign();
    await expect.poll(async () => (await stored(page, "settings"))?.askedToPersist).toBe(true);
    await expect(sea.notices).toHaveText(granted ? [] : [/may erase your games/]);
  });
}
