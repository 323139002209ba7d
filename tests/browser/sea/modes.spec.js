// Two friends at one screen, the daily fleet and challenge links.

import { holdHistory } from "../support/history.js";
import { FLEET, SHIP, Sea, decksIn, test, waterIn } from "../support/sea.js";
import { expect, expectAccessible, reload, started } from "../support/test.js";

const OTHER_FLEET = "G10-J10 A10-C10 A8-C8 E8-F8 H8-I8 A6-B6 D6 F6 H6 J6";

async function shared(sea, button) {
  await sea.press(button);
  const text = await sea.page.locator("#share-text").inputValue();
  await sea.page.keyboard.press("Escape");
  return text;
}

/** Signs and sends what the button `opener` offers, once it `says` so. It gives the message and the link. */
async function sent(sea, opener, name = "", says = "") {
  await sea.page.locator(opener).click();
  await expect(sea.page.locator("#message")).toContainText(says);
  await sea.page.getByRole("textbox", { name: "Your name" }).fill(name);
  return (await shared(sea, "Send")).split("\n");
}

async function challengeLink(sea, fleet, name) {
  await sea.press("Friend", "Challenge");
  await sea.clear();
  await sea.place(fleet);
  return (await sent(sea, "#dare", name)).at(-1);
}

test("two friends place in private, and see neither fleet in the battle", async ({ page, sea }) => {
  const name = "<b>Ann</b> & co";
  const shipsShown = async () => [...(await sea.cells(sea.own, SHIP)), ...(await sea.cells(sea.enemy, SHIP))];
  await sea.open();
  await sea.press("Friend", "Two players");
  await page.getByLabel("First player").fill(name);
  for (const [placer, fleet, done] of [
    [name, FLEET, "Done"],
    ["Player 2", OTHER_FLEET, "Start the battle"],
  ]) {
    await expect(sea.status).toContainText(`${placer} places ships`);
    await sea.press("Place my ships");
    await sea.expectFleet("");
    await sea.place(fleet);
    await reload(page);
    await sea.expectScreen("cover");
    expect(await shipsShown()).toEqual([]);
    await sea.press("Place my ships");
    await sea.expectFleet(fleet);
    await sea.press(done);
  }
  expect(await shipsShown()).toEqual([]);
  await expect(sea.status).toHaveText(`${name}'s turn.`);
  await sea.fire("A1");
  await expect(sea.status).toContainText("Player 2's turn.");
  await sea.fire("A2");
  await reload(page);
  for (const cell of decksIn(FLEET)) await sea.click(sea.own, cell);
  await expect(sea.status).toContainText("Player 2 wins");
  await expect(sea.log).toHaveCount(21);
  await expect(sea.log.first()).toHaveText(`${name} A1 Miss`);
  expect(await sea.cells(sea.enemy, SHIP)).toHaveLength(20);
});

test.describe("the daily fleet", () => {
  // Here the first day is still the day before in UTC.
  test.use({ timezoneId: "Asia/Vladivostok" });
  const morningOf = (day) => new Date(`2027-03-${day}T07:00:00+10:00`);

  test("is the same all day, has one try, resumes and keeps a streak", async ({ page, sea }) => {
    await page.clock.setFixedTime(morningOf(14));
    await sea.open();
    await sea.press("Daily");
    await expect(page.locator("#brief")).toHaveText(/^No.\s438 · March 14$/);
    await expect(page.locator("#score-to-beat")).toHaveText(/^To beat: \d\d\sshots \(Admiral\)/);
    await expect(page.locator("#race dd")).toHaveText(["0", "0"]);
    const fleet = await sea.hiddenFleet("daily");
    await sea.fire(waterIn(fleet)[0]);
    await page.clock.setFixedTime(new Date("2027-03-14T23:50:00+10:00"));
    await reload(page);
    await sea.press("Computer", "Daily");
    await sea.fire(...decksIn(fleet));
    await expect(sea.status).toHaveText(/Sunk in 21\sshots. You beat the Admiral/);
    await expect(page.locator("#countdown")).toHaveText(/in 10\smin/);
    await sea.filed();
    await sea.press("Computer", "Daily");
    await sea.expectScreen("result");
    await expect(sea.button("Play again")).toBeHidden();

    await page.clock.setFixedTime(morningOf(15));
    await reload(page);
    expect(await sea.hiddenFleet("daily")).not.toBe(fleet);
    await sea.win("daily");
    await expect(page.locator("#brief")).toHaveText(/streak: 2\sdays/);
    const lines = await shared(sea, "Share");
    expect(lines).toMatch(/439 · 2027-03-15\n20\sshots · admiral:\s\d\d · streak: 2\sdays/);
    expect(lines).not.toMatch(/\b[A-J]\d/);
    expect(lines.split("\n").at(-1)).toBe(`${page.url()}#daily`);

    await page.clock.setFixedTime(morningOf(17));
    await reload(page);
    await sea.resign();
    await expect(page.locator("#brief")).toHaveText(/March 17$/);
    await sea.expectRecorded(3);
  });

  test("has a calendar, whose past days are played outside the streak", async ({ page, sea }) => {
    await page.clock.setFixedTime(morningOf(14));
    await sea.open("./#daily");
    await sea.press("Calendar");
    await expect(sea.button("15")).toBeDisabled();
    await sea.press("13");
    await expect(page.locator("#brief")).toHaveText(/March 13, not today’s fleet · outside the streak/);
    await sea.win("daily");
    await sea.filed();
    await sea.press("Calendar");
    await expect(page.getByTitle(/March 13: sunk in 20/)).toBeVisible();
    await expect(page.locator("#calendar-note")).toContainText("You can play past days");
    await expectAccessible(page);
  });

  test("gives way to the next day's in a tab left open, if it is untouched", async ({ page, sea }) => {
    await page.clock.install({ time: morningOf(14) });
    await sea.open();
    await sea.press("Daily");
    await page.clock.fastForward("24:00:00");
    await expect(page.locator("#brief")).toContainText("March 15");
  });

  test("is not lost when midnight passes in the middle of it", async ({ page, sea }) => {
    await page.clock.setFixedTime(morningOf(14));
    await sea.open();
    await sea.press("Daily");
    await sea.fire("E5");
    await page.clock.setFixedTime(morningOf(15));
    await sea.press("Computer", "Daily");
    await expect(sea.log).toHaveCount(0);
    await sea.resign();
    await sea.press("Resume the earlier game");
    await expect(sea.log).toHaveText([/E5/]);
  });
});

test("a challenge hides its fleet in a link, and the result comes back in another", async ({ page, sea }) => {
  await sea.open();
  const link = await challengeLink(sea, FLEET, "<b>Ann");
  await page.locator("#dare").click();
  await expect(page.locator("#message")).toHaveText(/The Admiral needs \d\d\sshots/);
  await page.keyboard.press("Escape");
  await sea.open(link);
  await expect(page.locator("#brief")).toContainText("your own link");
  expect(link).toMatch(/\/#[\w-]+$/);
  expect(link).not.toContain("A1-D1");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await sea.open(link);
  expect(await sea.cells(sea.enemy, /not fired at/)).toHaveLength(100);
  await expect(page.locator("#brief")).toHaveText("<b>Ann hid this fleet · Classic rules");
  await sea.fire("J10", ...decksIn(FLEET));
  await expect(sea.status).toHaveText(/in 21\sshots/);
  await sea.filed();
  const [message, answer] = await sent(sea, "#share-result", "Tom");
  expect(message).toMatch(/^I sank your fleet in 21\sshots! — Tom$/);

  await page.goto(answer);
  await started(page);
  await expect(sea.log).toHaveCount(21);
  await expect(page.getByText(/21\sshots/).first()).toBeVisible();
  await page.locator("a[href$='#challenge']").click();
  await started(page);
  await sea.press("Random");
  const [dare, inReturn] = await sent(sea, "#dare", "Tom", /The Admiral needs/);
  expect(dare, "a score on one fleet is no par for another").not.toContain("21");
  await page.goto(inReturn);
  await expect(page.locator("#score-to-beat")).toHaveText(/^To beat: \d\d\sshots \(Admiral\)/);
});

test("a slow history holds up no dialog, and is taken up when it comes", async ({ context, page, sea }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 14, 12));
  await sea.open();
  const link = await challengeLink(sea, FLEET);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  for (const [mode, address] of Object.entries({ challenge: link, daily: "./#daily" })) {
    await sea.open(address);
    await sea.expectScreen("battle");
    await sea.win(mode);
    await sea.filed();
  }

  // By the next day, only the history knows of that fleet.
  await page.clock.setFixedTime(new Date(2027, 2, 15, 12));
  await reload(page);
  const release = await holdHistory(context);
  await reload(page);
  await sea.press("Calendar");
  await expect(sea.button("14")).toBeVisible();
  await release();
  await expect(page.getByTitle(/March 14: sunk in 20/)).toBeVisible();
});

test("a link still opens with what a messenger adds", async ({ page, sea }) => {
  await sea.open();
  const link = await challengeLink(sea, FLEET);
  for (const sent of [
    link.replace("#", "?utm_source=chat#"),
    `${link}?fbclid=1`,
    `${link}).`,
    `${link}%22,`,
  ]) {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await sea.open(sent);
    expect(await sea.hiddenFleet("challenge"), sent).toBe(FLEET);
  }
});

test("a cut or altered link says so, and leaves the game as it was", async ({ page, sea }) => {
  await sea.open();
  const link = await challengeLink(sea, FLEET);
  await sea.press("Computer", "Quick start");
  const altered = link.slice(0, -6) + (link.at(-6) === "A" ? "B" : "A") + link.slice(-5);
  for (const sent of [link.slice(0, -4), altered]) {
    await page.goto(sent);
    await expect(sea.notices).toHaveText([/link/]);
    await expect(sea.status).toHaveText("Your turn.");
  }
  await sea.press("Resign");
  await page.goto(link);
  await expect(sea.notices, "a good link takes the notice down").toHaveCount(0);
  await expect(page.getByRole("alertdialog"), "and the question about another game").toBeHidden();
});

test("no link or mode destroys a game in progress", async ({ context, sea }) => {
  await sea.quickBattle();
  await sea.fire("E5");
  const battle = await sea.shots();
  const links = [await challengeLink(sea, FLEET), await challengeLink(sea, OTHER_FLEET)];
  await sea.page.close();

  const later = new Sea(await context.newPage());
  await later.open(links[0]);
  await later.fire("A1");
  await later.open(links[1]);
  await expect(later.log).toHaveCount(0);
  await later.press("1 more challenge");
  await expect(later.log).toHaveText(["You A1 Hit"]);
  await later.press("Daily", "Friend", "Two players", "Computer");
  expect(await later.shots()).toEqual(battle);
});
