// How many controls each screen has on a phone, and that nothing pushes one out of view or covers a square.

import { test as online } from "../support/online.js";
import { test, waterIn } from "../support/sea.js";
import { PHONE, controlsInView, expect, expectAccessible, open, overflow } from "../support/test.js";

const cellSize = async (board) => (await board.boundingBox()).width / 10;

async function expectRoomy(page, most) {
  await expect.poll(() => overflow(page)).toEqual([0, 0]);
  const { names, outside, covered } = await controlsInView(page);
  expect(names.length, names.join(", ")).toBeLessThanOrEqual(most);
  expect([...outside, ...covered]).toEqual([]);
}

for (const [width, height, least, language] of [
  [360, 640, 31, "ru"],
  [390, 664, 34, "en"],
]) {
  test.describe(`${width}×${height} in ${language}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("a first game has few controls and large squares @layout", async ({ page, sea }) => {
      await sea.open(`./?lang=${language}`);
      await expectRoomy(page, 16);
      await sea.setting("skip-wait", true);
      await page.locator("#quick-start").tap();
      await expectRoomy(page, 10);
      await sea.fire(waterIn(await sea.hiddenFleet())[0]);
      await page.locator("#hints").tap();
      await expect(page.locator("#technique")).not.toBeEmpty();
      await expectRoomy(page, 10);
      expect(await cellSize(sea.enemy)).toBeGreaterThanOrEqual(least);
      expect(await cellSize(sea.own)).toBeGreaterThanOrEqual(14);
      expect((await page.locator("#enemy-sea .ship").first().boundingBox()).height).toBeGreaterThan(13);
      await expectAccessible(page);
      await sea.win();
      await sea.filed();
      await expectRoomy(page, 10);
    });

    test("so has a salvo @layout", async ({ page, sea }) => {
      await sea.open(`./?lang=${language}`);
      await page.locator("#choose-rules").tap();
      await page.locator("#presets .card").nth(3).tap();
      await page.locator("#quick-start").tap();
      await page.locator("#hints").tap();
      await expect(page.locator("#technique")).not.toBeEmpty();
      await expectRoomy(page, 10);
      expect(await cellSize(sea.enemy)).toBeGreaterThanOrEqual(least);
    });

    test("neither enlarged text nor a notice pushes a button out of view @layout", async ({ page, sea }) => {
      await sea.open(`./?lang=${language}`);
      await sea.setting("skip-wait", true);
      // The fifth game brings the notice about exporting.
      for (let game = 1; game < 5; game += 1) {
        await page.locator("#quick-start").tap();
        await sea.resign();
        await sea.filed();
        await page.locator("#again").tap();
      }
      await page.locator("html").evaluate((root) => (root.style.fontSize = "150%"));
      await expectRoomy(page, 16);
      await page.locator("#quick-start").tap();
      await expectRoomy(page, 10);
      await sea.win();
      await expect(page.locator("#shot-like")).not.toBeEmpty({ timeout: 60_000 });
      await expect(page.locator("#rescue")).toBeVisible();
      await expectRoomy(page, 10);
    });

    test("tic-tac-toe has few controls, before a round, in it and after it @layout", async ({ page }) => {
      await open(page, `tic-tac-toe.html?lang=${language}`);
      await expectRoomy(page, 11);
      await page.keyboard.type("74859");
      await expect(page.locator("#again")).toBeVisible();
      await expectRoomy(page, 11);
      await page.locator("#again").tap();
      await page.keyboard.type("5");
      await expect(page.locator("#again")).toBeHidden();
      await expectRoomy(page, 11);
    });

    test("so has five in a row, with its text twice as large @layout", async ({ page }) => {
      await open(page, `tic-tac-toe.html?lang=${language}`);
      for (const id of ["#five-in-a-row", "#mode-computer"]) await page.locator(id).tap();
      await page.locator("html").evaluate((root) => (root.style.fontSize = "200%"));
      await page.getByRole("gridcell").first().press("Enter");
      await expect(page.locator("#log li")).toHaveCount(2);
      await expectRoomy(page, 11);
      for (const id of ["#resign", "#confirm-yes"]) await page.locator(id).tap();
      await expect(page.locator("#replay")).toBeVisible();
      await expectRoomy(page, 11);
    });

    online(
      "the invite and an online battle have few controls, whatever the names @layout",
      async ({ relay, device }) => {
        const phone = { ...PHONE, viewport: { width, height } };
        const [host, guest] = [await device(phone), await device(phone)];
        await host.open(relay.url);
        const invite = await host.invite("W".repeat(20));
        await expectRoomy(host.page, 11);
        await expect(host.page.locator(".primary:visible")).toHaveText(["Send link"]);
        await guest.join(invite, "Ш".repeat(20));
        for (const friend of [host, guest]) await friend.setFleet();
        await guest.expectTurn("mine");
        if (await guest.page.locator("#dismiss").isVisible()) await guest.page.locator("#dismiss").tap();
        await expectRoomy(guest.page, 10);
        expect(await cellSize(guest.enemy)).toBeGreaterThanOrEqual(least);
        expect(await cellSize(guest.own)).toBeGreaterThanOrEqual(14);
        expect((await host.page.locator("#friend-bar").innerText()).match(/Ш{20}/g)).toHaveLength(1);
      },
    );
  });
}
