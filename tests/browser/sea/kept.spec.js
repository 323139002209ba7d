// What a player was in the middle of is not dropped.

import { daily, download, exportOf, upload } from "../support/record.js";
import { Sea, test } from "../support/sea.js";
import { expect, open, reload } from "../support/test.js";

test("a half-aimed salvo lasts through a reload and a look at another tab", async ({ page, sea }) => {
  await sea.open();
  await sea.choose("Salvo");
  await sea.press("Quick start");
  await sea.fire("A1", "C3");
  await reload(page);
  await sea.press("Daily", "Computer");
  expect(await sea.cells(sea.enemy, /aimed at/)).toEqual(["A1", "C3"]);
});

test("Undo and the pencil last through a reload", async ({ page, sea }) => {
  await sea.open();
  await sea.place("A1-D1");
  await sea.press("Clear");
  await reload(page);
  await sea.press("Undo");
  await sea.expectFleet("A1-D1");
  await sea.press("Quick start", "Pencil");
  await reload(page);
  await sea.fire("E5");
  await expect(sea.log).toHaveCount(0);
  expect((await sea.slot()).pencilMarks).toHaveLength(1);
});

test("the rules editor stays open after a tap outside, and Enter applies its edits", async ({
  page,
  sea,
}) => {
  await sea.open();
  await page.locator("#choose-rules").click();
  await sea.press("Your own rules…");
  const size = page.locator("#editor").getByRole("radio", { name: "9" });
  await size.check();
  await page.mouse.click(2, 2);
  await size.press("Enter");
  await expect(page.locator("#own-sea [role=gridcell]")).toHaveCount(81);
});

test("a language that could not be fetched is not kept", async ({ page, sea, faults }) => {
  await sea.open();
  await page.route(/lang\/ru/, (route) => route.abort());
  await page.locator("#switch-language").click();
  await expect(sea.notices).toHaveCount(1);
  await reload(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(sea.notices).toHaveCount(0);
  faults.length = 0;
});

test("signing a challenge renames neither of two players at one screen", async ({ page, sea }) => {
  await sea.open();
  await sea.press("Friend", "Two players");
  await page.getByLabel("First player").fill("Ann");
  await sea.press("Friend", "Challenge", "Random", "Send to a friend");
  await page.getByRole("textbox", { name: "Your name" }).fill("Captain Nemo");
  await sea.press("Send");
  await page.keyboard.press("Escape");
  await sea.press("Friend", "Two players");
  await expect(page.getByLabel("First player")).toHaveValue("Ann");
});

test("a day that was given up here and sunk elsewhere keeps the streak, and the import says so", async ({
  page,
  sea,
}) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 12));
  await sea.open("./#daily");
  await sea.resign();
  await sea.filed();
  await open(page, "record.html");
  await upload(page, exportOf(["2027-03-13", "2027-03-14"].map(daily)));
  await expect(page.getByText("Played on both devices")).toBeVisible();
  await sea.open("./#daily");
  await expect(page.locator("#brief")).toHaveText(/streak: 2\sdays/);
});

test("an imported battle can be taken up at once, with its pencil marks", async ({
  browser,
  page,
  sea,
  site,
}) => {
  const elsewhere = await browser.newContext({ baseURL: site });
  const other = new Sea(await elsewhere.newPage());
  await other.quickBattle();
  await other.fire("A1");
  await other.click(other.enemy, "J10", { button: "right" });
  await open(other.page, "record.html");
  const file = await download(other.page, "Export");
  await elsewhere.close();

  await sea.quickBattle();
  await sea.fire("E5");
  await open(page, "record.html");
  await upload(page, file);
  await expect(page.getByText("Also taken")).toBeVisible();
  await sea.open();
  await sea.press("Other game");
  await expect(sea.log.first()).toContainText("You A1");
  expect(await sea.cells(sea.enemy, /pencil/i)).toEqual(["J10"]);
});
