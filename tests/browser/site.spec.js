// What holds on every page and screen.

import { FLEET, decksIn, pixelsOf, test, waterIn } from "./support/sea.js";
import { PAGES, cutOff, englishIn, expect, expectAccessible, open, painted, reload } from "./support/test.js";

/** Walks through every screen of the site, in any language, and calls `look` on each. */
async function tour(sea, look) {
  test.setTimeout(400_000);
  const { page } = sea;
  const after = async (screen, ...selectors) => {
    for (const selector of selectors) await page.locator(selector).first().click();
    // The record shows nothing until it has read the history.
    await expect(page.locator("main")).not.toHaveAttribute("hidden");
    await test.step(screen, look);
  };
  const dialog = async (screen, ...openers) => {
    for (const opener of openers) await page.locator(opener).click();
    await expect(page.locator("dialog[open]")).toBeVisible();
    await after(screen);
    await page.keyboard.press("Escape");
  };
  for (const name of PAGES.slice(1)) {
    await open(page, name);
    await after(`${name}, empty`);
  }
  await sea.open("./#cut-short");
  await after("placing, with a notice");
  await page.locator("#dismiss").click();
  await after("the opponents", "#choose-level");
  await page.locator("#level-dialog .card").last().click();
  await after("the rules", "#choose-rules");
  await after("your own rules", "#own-rules");
  while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  await page.locator("#choose-level").click();
  await dialog("the seal", "#placing-seal");
  await dialog("the help", "#open-help");
  await after("practice", "#open-help", "[data-practice=fit]");
  while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
  await dialog("the menu", "#open-menu");
  await dialog("the ways to play a friend", "#mode-friend");
  await after("the cover", "#mode-friend", "#two-players");
  await after("two friends' battle", "#uncover", "#random", "#start", "#uncover", "#random", "#start");
  await after("the daily fleet", "#mode-daily");
  await dialog("the calendar", "#open-calendar");
  await after("its result", "#resign", "#confirm-yes");
  await dialog("sharing", "#share-result");
  await after("a challenge", "#mode-friend", "#mode-challenge");
  await sea.setting("skip-wait", true);
  for (const button of ["#mode-computer", "#quick-start"]) await page.locator(button).click();
  const fleet = await sea.hiddenFleet();
  await sea.fire(...waterIn(fleet).slice(0, 3), ...decksIn(fleet).slice(0, 5));
  await after("a battle with hints", "#hints");
  await page.locator("#open-menu").click();
  await dialog("the log", "#open-log");
  await dialog("resigning", "#resign");
  await after("the result", "#resign", "#confirm-yes");
  await sea.filed();
  await page.locator("#review").click();
  await expect(page).toHaveURL(/review/);
  await sea.log.first().waitFor({ state: "attached" });
  await after("the review");
  await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await after("the review, unfolded");
  await open(page, "record.html");
  await page.locator("a[href*='#game=']").first().waitFor();
  await after("the record");
  await after("its stats", "#stats summary");
}

for (const [colorScheme, locale] of [
  ["light", "en-GB"],
  ["dark", "ru-RU"],
]) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale });

    test("axe finds nothing on any screen", ({ page, sea }) => tour(sea, () => expectAccessible(page)));
  });
}

// Laptops at 200% zoom, and the smallest phones.
for (const [width, height] of [
  [683, 384],
  [640, 360],
  [512, 384],
  [320, 568],
]) {
  test.describe(`${width}×${height}, with the longer Russian text`, () => {
    test.use({ viewport: { width, height }, locale: "ru-RU" });

    test("nothing is cut off at the side on any screen @layout", ({ page, sea }) =>
      tour(sea, async () => expect.soft(await cutOff(page)).toEqual([])));
  });
}

test("in forced colours no text has the colour of the plate that is drawn behind it", async ({
  page,
  sea,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  const unreadable = (elements) => {
    const plate = getComputedStyle(document.body).backgroundColor;
    return elements.filter((it) => getComputedStyle(it).color === plate).map((it) => it.textContent);
  };
  await tour(sea, async () =>
    expect.soft(await page.locator("body :visible").evaluateAll(unreadable)).toEqual([]),
  );
});

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("no English is left on any screen", ({ page, sea }) =>
    tour(sea, async () => expect.soft(await englishIn(page)).toEqual([])));

  test("boards are lettered А to К, and the game says Мимо, Ранен and Потоплен", async ({ page, sea }) => {
    await sea.quickBattle();
    await expect(page.locator("#enemy-sea .columns")).toHaveText("АБВГДЕЖЗИК");
    const fleet = await sea.hiddenFleet();
    await sea.fire(waterIn(fleet)[0], decksIn(fleet)[0], decksIn(fleet).at(-1));
    await expect(sea.log.filter({ hasText: "Вы" })).toHaveText([/Мимо/, /Ранен/, /Потоплен/]);
  });

  test("the switch is remembered, and the address overrides both", async ({ page, sea }) => {
    await sea.open();
    await page.locator("#switch-language").click();
    await reload(page);
    await expect(sea.button("Quick start")).toBeVisible();
    for (const name of PAGES) {
      await open(page, `${name}?lang=ru`);
      await expect(page.locator("html")).toHaveAttribute("lang", "ru");
      expect(await englishIn(page)).toEqual([]);
    }
  });
});

test("an idle page draws no frame, and wakes only to look at the clock", async ({ page, sea }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.addInitScript(() => {
    globalThis.wakings = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
      const schedule = window[name];
      window[name] = (callback, delay) => {
        // The daily's countdown ticks once a minute.
        if (name === "setInterval" && delay === 60_000) return schedule(callback, delay);
        return schedule((time) => (globalThis.wakings++, callback(time)), delay);
      };
    }
  });
  const wakingsIn = async (time) => {
    const before = await page.evaluate(() => globalThis.wakings);
    await page.clock.runFor(time);
    return (await page.evaluate(() => globalThis.wakings)) - before;
  };
  await tour(sea, async () => {
    // Work such as grading a game may come first. A timer that repeats would never leave ten minutes quiet.
    await expect.poll(() => wakingsIn(600_000)).toBe(0);
    const running = () => document.getAnimations().filter(({ playState }) => playState === "running").length;
    await expect.poll(() => page.evaluate(running)).toBe(0);
  });
  await sea.open();
  await page.clock.pauseAt(Date.now() + 86_400_000);
  await sea.press("Play again");
  expect(await wakingsIn(1000), "the count does see a frame").toBeGreaterThan(0);
});

test("over plain HTTP a game is played, sealed, shared and reviewed", async ({ page, sea, site }) => {
  await sea.quickBattle(site.replace("127.0.0.1", "home-network.test"));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.locator("#fingerprint")).toHaveText(/^[0-9a-f]{16}/);
  await sea.win();
  await sea.press("Share");
  await expect(page.locator("#share-note")).toHaveText("Copy the selected text.");
  await open(page, (await page.locator("#share-text").inputValue()).match(/http\S+/)[0]);
  await expect(sea.log).toHaveCount(20);
  for (const name of PAGES) await open(page, new URL(name, page.url()).href);
});

test("with reduced motion a shot is drawn at once", async ({ page, sea }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await sea.quickBattle();
  await sea.fire("E5");
  await painted(page);
  const first = await pixelsOf(sea.enemy, "E5");
  for (let frames = 0; frames < 5; frames++) await painted(page);
  expect(await pixelsOf(sea.enemy, "E5")).toEqual(first);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("in forced colours each state of a cell has a shape of its own", async ({ page, sea }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await sea.open();
  await sea.press("Friend", "Challenge");
  await sea.place(FLEET);
  await sea.press("Send to a friend", "Send");
  await sea.open((await page.locator("#share-text").inputValue()).split("\n").at(-1));
  await page.keyboard.press("Escape");
  await sea.fire("B1", "D5", "B8", "E8");
  await sea.resign();
  await painted(page);
  const states = { open: "H8", miss: "B8", last: "E8", water: "D6", hit: "B1", sunk: "D5", revealed: "H5" };
  const shapes = [];
  for (const cell of Object.values(states)) {
    const pixels = await pixelsOf(sea.enemy, cell);
    shapes.push(pixels.filter((value, at) => at % 4 === 0 && value < 128).length);
  }
  expect(new Set(shapes).size, `inked pixels: ${shapes}`).toBe(shapes.length);
});

test("a shot makes a sound, unless the mute is on, which is remembered", async ({ page, sea }) => {
  await page.addInitScript(() => {
    globalThis.sounds = 0;
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...when) {
        globalThis.sounds++;
        start.apply(this, when);
      };
    }
  });
  await sea.quickBattle();
  await sea.fire("A1");
  await expect.poll(() => page.evaluate(() => globalThis.sounds)).toBeGreaterThan(0);
  await sea.setting("sound", false);
  await reload(page);
  await sea.fire("J10", "E5");
  await painted(page);
  expect(await page.evaluate(() => globalThis.sounds)).toBe(0);
});
