// Storage or sound that fails, values that are damaged or too new, and a second tab.

import { Sea, decksIn, test, waterIn } from "../support/sea.js";
import { expect, open, reload, stopClock } from "../support/test.js";

const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

/** Changes a stored value from another page, and comes back. */
async function alter(sea, name, change) {
  await open(sea.page, "tic-tac-toe.html");
  const key = `seabattle.${name}`;
  const text = change((await stored(sea.page))[key]);
  await sea.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  await sea.open();
  return text;
}

const BROKEN_STORAGE = {
  denied: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [fault, cause] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${fault} the game plays on, and says once that it cannot save`, async ({
    page,
    sea,
  }) => {
    await page.addInitScript(cause);
    await sea.quickBattle();
    await expect(sea.notices).toHaveText([fault === "full" ? /full.*not being saved/ : /cannot save/]);
    await sea.fire("A1", "J10");
    await sea.press("Dismiss", "Daily", "Computer");
    await expect(sea.log.filter({ hasText: "You" })).toHaveCount(2);
    await sea.resign();
    await sea.press("Play again", "Quick start");
    await sea.expectScreen("battle");
    await expect(sea.notices).toHaveCount(0);
  });
}

const NOTICE_WINDOWS = [
  [1366, 768],
  [1180, 690],
  [390, 664],
  [360, 560],
  [844, 390],
  [568, 320],
];

// The longest notice is the Russian one that offers an export.
for (const [language, fault] of Object.entries({ en: "denied", ru: "full" })) {
  test(`a notice hides no row of a board, in ${language} @layout`, async ({ page, sea }) => {
    const expectInView = async (board) => {
      await expect(sea.notices).toBeVisible();
      for (const [width, height] of NOTICE_WINDOWS) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => scrollTo(0, 0));
        await expect.soft(board, `${width}×${height}`).toBeInViewport({ ratio: 0.999 });
        const [notice, { y }] = [await page.locator("#notices").boundingBox(), await board.boundingBox()];
        expect.soft(notice.y + notice.height, `${width}×${height}`).toBeLessThan(y);
      }
    };
    await page.addInitScript(BROKEN_STORAGE[fault]);
    await sea.open(`./?lang=${language}`);
    await sea.click(sea.own, "A1");
    await expectInView(sea.own);
    await page.locator("#quick-start").click();
    await expectInView(sea.enemy);
    await open(page, `tic-tac-toe.html?lang=${language}`);
    await page.keyboard.press("5");
    await expectInView(page.locator("canvas#board"));
  });
}

test("no notice blocks play, even on a phone @layout", async ({ page, sea }) => {
  await page.addInitScript(BROKEN_STORAGE.denied);
  await sea.open();
  await sea.setting("skip-wait", true);
  for (const [width, height] of [
    [1366, 768],
    [390, 664],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await sea.press("Quick start");
    await expect(sea.notices).toBeVisible();
    await sea.fire("A1", "J1", "A10", "J10");
    await expect(sea.log.filter({ hasText: "You" })).toHaveCount(4);
    await sea.resign();
    await sea.press("Play again");
  }
});

test("on a phone a notice leaves the status in view @layout", async ({ page, sea }) => {
  await sea.open();
  await alter(sea, "computer", () => '{"version":99}');
  for (const language of ["en", "ru"]) {
    await sea.open(`./?lang=${language}`);
    for (const [width, height] of [
      [360, 640],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const [notice, status] = await Promise.all([
        page.locator("#notices").boundingBox(),
        sea.status.boundingBox(),
      ]);
      expect(notice.y + notice.height).toBeLessThanOrEqual(status.y);
    }
  }
});

const DAMAGE = {
  "cut short": (text) => text.slice(0, 80),
  "of the wrong shape": () => '{"version":1,"value":[]}',
  "against the rules": (text) => text.replace('"moves":"E5', '"moves":"Z99'),
};

for (const [kind, damage] of Object.entries(DAMAGE)) {
  test(`a game that is ${kind} is set aside, and all else is kept`, async ({ page, sea }) => {
    await sea.quickBattle();
    await sea.fire("E5");
    await sea.press("Daily");
    await sea.fire("B2");
    await sea.press("Computer");
    const damaged = await alter(sea, "computer", damage);
    await expect(sea.notices).toHaveText([/damaged/]);
    await sea.press("Quick start", "Daily");
    await expect(sea.log).toHaveText([/B2/]);
    await expect(page.locator("#skip-wait")).toBeChecked();
    await reload(page);
    await expect(sea.notices).toHaveCount(0);
    expect(Object.values(await stored(page))).toContain(damaged);
  });
}

test("damaged settings cost no game", async ({ sea }) => {
  await sea.quickBattle();
  await sea.fire("E5");
  await alter(sea, "settings", () => "\u0000");
  await expect(sea.notices).toHaveText([/damaged/]);
  await expect(sea.log.first()).toContainText("E5");
});

for (const name of ["computer", "settings"]) {
  test(`a later version's ${name} value is never overwritten`, async ({ page, sea }) => {
    await sea.quickBattle();
    await sea.resign();
    await sea.press("Play again");
    const later = await alter(sea, name, () => '{"version":99,"shape":"unknown"}');
    await expect(sea.notices).toHaveText([/later version/]);
    await sea.setting("sound", false);
    await sea.press("Quick start");
    await sea.fire("E5");
    await expect(sea.log.first()).toContainText("E5");
    expect((await stored(page))[`seabattle.${name}`]).toBe(later);
  });
}

test("two tabs follow each other, lose no move and count a result once", async ({ context, sea }) => {
  await sea.open();
  const tabs = [sea, await new Sea(await context.newPage()).open()];
  await sea.place("A1-D1");
  await expect(tabs[1].cell(tabs[1].own, "A1")).toHaveAccessibleName(/battleship/);
  await tabs[1].press("Quick start");
  await sea.expectScreen("battle");
  for (const [at, deck] of decksIn(await sea.hiddenFleet()).entries()) await tabs[at % 2].fire(deck);
  for (const tab of tabs) {
    await expect(tab.status).toHaveText(/You win/);
    await expect(tab.log).toHaveCount(20);
    await tab.filed();
  }
  await sea.expectRecorded(1);
});

test("a question about a game is withdrawn when another tab ends that game", async ({
  page,
  context,
  sea,
}) => {
  await sea.quickBattle();
  const other = await new Sea(await context.newPage()).open();
  await sea.press("Resign");
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await other.resign();
  await expect(page.getByRole("alertdialog")).toBeHidden();
});

test("with two tabs open the computer still fires once", async ({ page, context, sea }) => {
  await stopClock(page);
  await sea.open();
  // Each tab's clock is moved on by itself, so under the classic rules a hit could earn a second shot in time.
  await sea.choose("Board game");
  await sea.press("Quick start");
  const other = await new Sea(await context.newPage()).open();
  await sea.fire(waterIn(await sea.hiddenFleet())[0]);
  await expect(other.log).toHaveCount(1);
  await sea.letComputerFire();
  for (const tab of [sea, other]) await expect(tab.log).toHaveCount(2);
  expect(await other.shots()).toEqual(await sea.shots());
});

test("a tab closed on the last shot still gets the game into the record", async ({ page, context, sea }) => {
  await sea.quickBattle();
  await sea.win();
  await page.close();
  const again = await new Sea(await context.newPage()).open();
  await expect(again.status).toHaveText(/You win/);
  await again.filed();
  await again.expectRecorded(1);
});

test("a sound device that will not start is passed over in silence", async ({ page, sea }) => {
  await page.addInitScript(() => {
    window.refusals = 0;
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => Promise.reject(new Error(`refusal ${++window.refusals}`));
  });
  await sea.quickBattle();
  await sea.fire(decksIn(await sea.hiddenFleet())[0]);
  await expect(sea.log).toHaveCount(1);
  expect(await page.evaluate(() => window.refusals)).toBeGreaterThan(0);
});
