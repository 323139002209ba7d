// A browser's storage and its export, from each release: all of it opens, and each game in play goes on to its end.

import { Relay } from "../support/relay.js";
import { FLEET, decksIn, test } from "../support/sea.js";
import { expect, open, pointOf } from "../support/test.js";
import { expectLog, keyOf, pathOf, restore, sample, verify, words } from "./samples.js";

/** What the first release's `seen.json` leaves out. */
const FIRST_SEEN = { ticTacToe: { friend: { score: "1 1 0", before: "B2 A1" } } };
/** The buttons that lead to a mode, by its key in storage. */
const MODES = {
  friend: ["Friend", "Two players"],
  daily: ["Daily"],
  challenge: ["Friend", "Challenge"],
  computer: ["Computer"],
};

test.use({
  timezoneId: "UTC",
  // A profile that has played online asks for a relay.
  baseURL: async ({}, use) => {
    const relay = await Relay.start();
    await use(relay.url);
    await relay.stop();
  },
});
test.describe.configure({ timeout: 180_000 });

const expectScore = (page, score) => expect(page.locator("#score b")).toHaveText(words(score));

async function chooseMarksOpponent(sea, opponent) {
  await sea.press(...(opponent === "friend" ? MODES.friend : MODES.computer));
  if (opponent === "friend") return;
  await sea.page.locator("#choose-level").click();
  await sea.page.locator("#levels").getByRole("button", { name: opponent }).click();
}

/** Fires at each deck of `fleet` that is still whole, and gives their number. */
async function sinkTheRest(sea, board, fleet) {
  const untried = await sea.cells(board, /not fired at/);
  const decks = decksIn(fleet).filter((deck) => untried.includes(deck));
  for (const deck of decks) await sea.click(board, deck);
  return decks.length;
}

/** The links and the text of the record's list, over all its pages. */
async function listed(page, count) {
  const [links, rows] = [page.locator("#games a[href*='#game=']"), new Map()];
  const older = page.getByRole("button", { name: "Older games" });
  const read = (all) => all.map((link) => [link.getAttribute("href"), link.textContent]);
  await expect(async () => {
    for (const [href, text] of await links.evaluateAll(read)) rows.set(href, text);
    if (rows.size > 0 && rows.size < count) await older.click({ timeout: 1000 });
    expect(rows.size).toBe(count);
  }).toPass({ timeout: 20_000 });
  return rows;
}

for (const release of ["5c2f8f5", "dea8e66"]) {
  const profile = sample(`${release}/profile`);
  const seen = { ...FIRST_SEEN, ...sample(`${release}/seen`) };
  const games = Object.values(seen.games);
  const inPlay = (mode) => JSON.parse(profile.localStorage[`seabattle.${mode}`]).value.games.at(-1).referee;

  async function expectRecord(page) {
    await open(page, "record.html");
    const rows = await listed(page, games.length);
    expect([...rows.keys()].toSorted()).toEqual(games.map((game) => game.stored).toSorted());
    if (!seen.record) return;
    // Who was played, how it ended, and in how many shots.
    const patterns = [
      /Cadet|Mate|Captain|Admiral|Tom|Boris|Daily/,
      /Won|Gave up|Sunk|left|0\s:\s1/,
      /\d+\sshots/,
    ];
    const facts = (text) => patterns.map((pattern) => text.replace("Solved", "Sunk").match(pattern)[0]);
    for (const game of games) expect(facts(rows.get(game.stored)), game.listed).toEqual(facts(game.listed));
    // Seven wins earned that release's rank, and earn this prize.
    await expect(page.locator("#prize")).toContainText({ Boatswain: "a compass" }[seen.record.rank]);
    await expect(page.locator("#streak")).toHaveText(seen.record.streak);
    await expect(page.locator("#wins dd")).toHaveText(seen.record.wins);
    await expect(page.locator("#fewest-shots")).toHaveText(seen.record.fewestShots);
  }

  async function expectEverything(page, sea) {
    await expectRecord(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

    await open(page, "tic-tac-toe.html");
    for (const [opponent, { score, before }] of Object.entries(seen.ticTacToe).toReversed()) {
      await chooseMarksOpponent(sea, opponent);
      await expectLog(sea, before);
      await expectScore(page, score);
    }
    for (const name of ["Аня", "Boris"]) await expect(sea.log.filter({ hasText: name })).toHaveCount(1);

    await open(page, "analysis.html");
    await expect(page.locator("#text")).toHaveValue(/^xo\.{8}\n(\.{10}\n){3}\.{4}333\.{3}\n/);
    await expect(sea.status).toContainText("A2");

    await sea.open();
    for (const [mode, buttons] of Object.entries(MODES)) {
      await sea.press(...buttons);
      await expectLog(sea, inPlay(mode).moves);
    }
    await sea.expectFleet(inPlay("computer").fleets[0]);
    expect(await sea.cells(sea.enemy, /pencil mark/)).toEqual(words(seen.admiral.pencil));
    await expect(sea.notices).toHaveCount(0);
  }

  test.describe(release, () => {
    test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(seen.now)));

    test("a profile opens whole", async ({ page, sea }) => {
      await restore(page, profile);
      await expectEverything(page, sea);
    });

    test("an export imports whole", async ({ page, sea }) => {
      await open(page, "record.html");
      await page.setInputFiles("#file", pathOf(`${release}/export.json`));
      await expect(page.locator("#report")).toContainText(`New games: ${games.length}.`);
      await expectEverything(page, sea);
    });

    test("the admiral fires the shots that the release would, loses, and is verified", async ({
      page,
      sea,
    }) => {
      const { before, misses, after } = seen.admiral;
      const shots = words(before);
      const rest = words(after);
      await restore(page, profile);
      await sea.open();
      for (const miss of words(misses)) {
        shots.push(...rest.splice(0, rest.indexOf(miss)));
        await expectLog(sea, shots.join(" "));
        await sea.myTurn();
        await sea.fire(miss);
      }
      await expectLog(sea, `${before} ${after}`);
      await sea.myTurn();
      await sinkTheRest(sea, sea.enemy, inPlay("computer").fleets[1]);
      await expect(sea.status).toContainText("You win");
      await sea.filed();
      await page.locator("#review").click();
      expect(await verify(page)).toMatch(/^Verified/);
    });

    test("the two friends' battle, the daily and the challenge are finished", async ({ page, sea }) => {
      await restore(page, profile);
      await sea.open();
      await sea.press(...MODES.friend);
      await expect(sea.status).toContainText(/Boris's turn|Boris fires again/);
      await sinkTheRest(sea, sea.own, inPlay("friend").fleets[0]);
      await expect(sea.status).toContainText("Boris wins");
      await sea.filed();

      for (const mode of ["daily", "challenge"]) {
        const { fleets, moves } = inPlay(mode);
        await sea.press(...MODES[mode]);
        await expectLog(sea, moves);
        await sinkTheRest(sea, sea.enemy, fleets[0]);
        const shots = new Set([...words(moves), ...decksIn(fleets[0])]).size;
        await expect(sea.status).toContainText(new RegExp(`${shots}\\sshots`));
        await sea.filed();
      }
      await open(page, "record.html");
      await listed(page, games.length + 3);
      await expect(page.locator("#streak")).toHaveText(/^2\sdays/);
    });

    test("the first friend's fleet is still placed", async ({ page, sea }) => {
      await restore(page, {
        localStorage: { ...profile.localStorage, ...sample(`${release}/first-friend`) },
      });
      await sea.open();
      await sea.press(...MODES.friend);
      await expect(sea.status).toContainText("Boris");
      await sea.press("Place my ships", "Random", "Start the battle");
      await sea.fire("A1");
      await sea.resign();
      await sea.expectFleet(FLEET);
    });

    test("the friends' round of tic-tac-toe is won, and adds to the score", async ({ page, sea }) => {
      const { before, score } = seen.ticTacToe.friend;
      await restore(page, profile);
      await open(page, "tic-tac-toe.html");
      await chooseMarksOpponent(sea, "friend");
      await expectLog(sea, before);
      const [winner, column] = (await sea.log.first().textContent()).includes("Аня")
        ? ["Аня", 0]
        : ["Boris", 2];
      await page.keyboard.type(words("B1 C3 B3").map(keyOf).join(""));
      await expect(sea.status).toContainText(`${winner} wins`);
      const scores = words(score).map((wins, at) => Number(wins) + (at === column));
      await expectScore(page, scores.join(" "));
    });
  });
}

test("dea8e66: each level ends its round of tic-tac-toe as the release would", async ({ page, sea }) => {
  const { ticTacToe } = sample("dea8e66/seen");
  await restore(page, sample("dea8e66/profile"));
  await open(page, "tic-tac-toe.html");
  for (const level of ["Cadet", "Mate", "Captain", "Admiral"]) {
    const { before, after, scoreAfter } = ticTacToe[level];
    const moves = words(`${before} ${after}`);
    await chooseMarksOpponent(sea, level);
    for (let made = words(before).length; made < moves.length; made += 2) {
      await expectLog(sea, moves.slice(0, made).join(" "));
      await page.keyboard.press(keyOf(moves[made]));
    }
    await expectLog(sea, moves.join(" "));
    await expectScore(page, scoreAfter);
  }
});

test("dea8e66: a salvo game by house rules keeps its pencil marks, and is won", async ({ page, sea }) => {
  const { profile, before, pencil, salvos, after } = sample("dea8e66/house-rules");
  await restore(page, profile);
  await sea.open();
  await expectLog(sea, before);
  const marks = page.getByRole("gridcell", { name: "pencil mark" });
  const cellsOf = (all) => all.map((cell) => cell.ariaLabel.split(",")[0]);
  expect(await marks.evaluateAll(cellsOf)).toEqual(words(pencil));

  for (const salvo of salvos) {
    await expectLog(sea, `${before} ${after.slice(0, after.indexOf(salvo))}`.trim());
    await sea.myTurn();
    for (const cell of words(salvo)) await page.mouse.click(...(await pointOf(sea.enemy, cell, { size: 9 })));
    await page.locator("#fire").click();
  }
  await expectLog(sea, `${before} ${after}`);
  await expect(sea.status).toContainText("You win");
  await sea.filed();
  await page.locator("#review").click();
  expect(await verify(page)).toMatch(/^Verified/);
});
