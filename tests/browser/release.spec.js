// What players stored with the release 5c2f8f5 must open, whole. The files in release/ were made by playing that
// build in Chromium, and are never edited: `seen.json` is what it showed, and how its admiral went on.

import { readFileSync } from "node:fs";
import { FLEET, decksIn, test } from "./support/sea.js";
import { expect, open } from "./support/test.js";

const sample = (name) => readFileSync(new URL(`release/5c2f8f5/${name}.json`, import.meta.url));
const [profile, firstFriend, seen] = ["profile", "first-friend", "seen"].map((name) =>
  JSON.parse(sample(name)),
);
const games = Object.values(seen.games);

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(seen.now)));

/** Fills the browser's storage from an empty page at the site's address. */
async function restore(page, values = profile.localStorage) {
  await page.route("**/empty", (route) =>
    route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:," />` }),
  );
  await page.goto("empty");
  await page.evaluate(
    async ([values, { name, version, stores }]) => {
      Object.assign(localStorage, values);
      const opening = indexedDB.open(name, version);
      opening.addEventListener("upgradeneeded", () => {
        for (const [store, texts] of Object.entries(stores)) {
          const made = opening.result.createObjectStore(store);
          for (const [key, text] of Object.entries(texts)) made.put(text, key);
        }
      });
      await new Promise((opened) => opening.addEventListener("success", opened));
      opening.result.close();
    },
    [values, profile.database],
  );
}

const expectLog = (sea, cells) =>
  expect(sea.log).toHaveText(cells.split(" ").map((cell) => new RegExp(`${cell}(?!\\d)`)));

async function verify(page) {
  await page.getByRole("button", { name: "Fair play" }).click();
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.locator("#conclusion")).toHaveText(/\.$/, { timeout: 60_000 });
  return page.locator("#conclusion").textContent();
}

async function expectEverything(page, sea) {
  await open(page, "record.html");
  await expect(page.locator("#games a[href*='#game=']")).toHaveCount(games.length);
  for (const { stored } of games) await expect(page.locator(`#games a[href='${stored}']`)).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await open(page, "tic-tac-toe.html");
  await expect(page.locator("#score b")).toHaveText(["1", "1", "0"]);
  await expect(sea.log).toHaveText([/Аня.*B2/, /Boris.*A1/]);

  await open(page, "analysis.html");
  await expect(page.locator("#text")).toHaveValue(/^xo\.{8}\n(\.{10}\n){3}\.{4}333\.{3}\n/);
  await expect(sea.status).toContainText("A2");

  await sea.open();
  for (const [mode, cells] of [
    ["Two players", "G10 A1 A1"],
    ["Daily", "E5 B2"],
    ["Challenge", "J1 A1 G10"],
    ["Computer", seen.admiral.before],
  ]) {
    await sea.press(mode);
    await expectLog(sea, cells);
  }
  await expect(sea.notices).toHaveCount(0);
}

test("a profile opens whole", async ({ page, sea }) => {
  await restore(page);
  await expectEverything(page, sea);
});

test("an export imports whole", async ({ page, sea }) => {
  await open(page, "record.html");
  await page.setInputFiles("#file", {
    name: "export.json",
    mimeType: "application/json",
    buffer: sample("export"),
  });
  await expect(page.locator("#games li")).toHaveCount(games.length);
  await expectEverything(page, sea);
});

test("an admiral in mid-game fires the shots that the release would, and is verified", async ({
  page,
  sea,
}) => {
  const { before, misses, after } = seen.admiral;
  await restore(page);
  await sea.open();
  const shots = `${before} ${after}`.split(" ");
  for (const miss of misses.split(" ")) {
    await expect(sea.log).toHaveCount(shots.indexOf(miss));
    await expect(sea.status).toContainText("Your turn");
    await sea.fire(miss);
  }
  await expectLog(sea, shots.join(" "));
  await sea.resign();
  await sea.filed();
  await page.locator("#review").click();
  expect(await verify(page)).toMatch(/^Verified/);
});

test("the first friend's fleet is still placed", async ({ page, sea }) => {
  await restore(page, { ...profile.localStorage, ...firstFriend });
  await sea.open();
  await sea.press("Two players");
  await expect(sea.status).toContainText("Boris");
  await sea.press("Place my ships", "Random", "Start the battle");
  await sea.fire(...(await sea.cells(sea.enemy, /not fired at/)).slice(0, 1));
  await sea.resign();
  expect(await sea.cells(sea.own, /squares?\)/)).toEqual(expect.arrayContaining(decksIn(FLEET)));
});

test("every finished game is reviewed, from the history and from its link", async ({ page, sea }) => {
  test.slow();
  await restore(page);
  for (const [name, { stored, shared, shots }] of Object.entries(seen.games)) {
    for (const address of [stored, shared]) {
      await page.goto("about:blank");
      await open(page, address);
      await expect(sea.log, name).toHaveCount(shots);
      if (!/^(cadet|mate|captain|admiral)/.test(name)) continue;
      const lacksHabits = name === "admiral" && address === shared;
      expect(await verify(page), name).toMatch(lacksHabits ? /Not checked: Habits, Shots/ : /^Verified/);
    }
  }
});

test("a challenge link hides the fleet that it did", async ({ page, sea }) => {
  for (const [link, fleet] of Object.entries(seen.challenges)) {
    await page.goto("about:blank");
    await sea.open(`./${link}`);
    await sea.fire(...decksIn(fleet));
    await expect(sea.status).toContainText(new RegExp(`${decksIn(fleet).length}\\sshots`));
  }
});
