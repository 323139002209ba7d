// The main jobs, in Chromium, Firefox and WebKit. They go by the page hooks, and know little else of the pages.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { AI, Fleet, Referee } from "../node/module.js";
import { ENGINES } from "./support/engines.js";
import { againstComputer } from "./support/history.js";
import { Friend } from "./support/online.js";
import { Player } from "./support/player.js";
import { exportOf, manyGames } from "./support/record.js";
import { Relay } from "./support/relay.js";
import { FLEET, decksIn, decksOf } from "./support/sea.js";
import { seedPage } from "./support/seed.js";
import { DIST, serve } from "./support/server.js";

/** Runs in the page, before anything else: keeps what goes wrong where it outlives a reload. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    // Playwright adds a <style> for each picture in Firefox. The other specs watch for one of the page's own.
    if (violatedDirective !== "style-src-elem") note(`${violatedDirective} ${blockedURI}`);
  });
  console.error = note;
}

/** WebDriver has no script that runs first, so this copies the site with one at the top of boot.js. */
function prepareSite(folder, seed) {
  cpSync(DIST, folder, { recursive: true, filter: (file) => !/boot\.js\.(br|gz)$/.test(file) });
  const prelude = `(${noteFaults})(); (${seedPage})(${JSON.stringify(seed)});\n`;
  writeFileSync(join(folder, "boot.js"), prelude + readFileSync(join(DIST, "boot.js")));
}

/** Runs in the page. */
function importFile(text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], "export.json"));
  const input = document.querySelector("input[type=file]");
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

const test = base.extend({
  engine: ["", { option: true }],
  isOnline: [false, { option: true }],

  site: async ({ isOnline }, use, { title }) => {
    const folder = mkdtempSync(join(tmpdir(), "seabattle-site-"));
    prepareSite(folder, title);
    const server = isOnline ? await Relay.start({ site: folder }) : await serve(folder);
    await use(server.url);
    await (isOnline ? server.stop() : server.close());
    rmSync(folder, { recursive: true });
  },

  player: async ({ engine, site, browser, playwright }, use, testInfo) => {
    const tab = await ENGINES[engine]({ browser, playwright, home: testInfo.outputPath("home") });
    try {
      await use(new Player(tab, site));
      writeFileSync(testInfo.outputPath("last.png"), await tab.picture(), "base64");
      expect(await tab.evaluate(() => sessionStorage.faults ?? "")).toBe("");
    } finally {
      await tab.close();
    }
  },
});

/** The log's lines for `name` sinking a whole fleet without a miss. */
const sinking = (name, fleet) =>
  fleet.split(" ").flatMap((ship) => {
    const decks = decksOf(ship);
    return decks.map((deck) =>
      expect.stringMatching(`^${name} ${deck} ${deck === decks.at(-1) ? "Sunk" : "Hit"}`),
    );
  });

/** The winner of an entry's game, and each player's shots and sinkings. */
function tally({ game }) {
  const referee = Referee.load(JSON.stringify({ ...game.referee, moves: "" }));
  const [shots, sunk] = [
    [0, 0],
    [0, 0],
  ];
  for (const cell of game.referee.moves.split(" ")) {
    const { turn } = referee.status();
    shots[turn]++;
    if (referee.play(cell) === "sunk") sunk[turn]++;
  }
  return { winner: referee.status().winner, shots, sunk };
}

test.describe.configure({ timeout: 180_000 });

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test("the computer answers, a reload keeps the battle, and the daily is won", async ({ player }) => {
      await player.open("./?lang=en");
      await player.press("Quick start");
      // Fire until a miss gives the computer its turn.
      let fired = 0;
      for (const cell of ["A1", "C3", "E5", "G7", "I9", "J1", "A10", "E1"]) {
        await player.play("#enemy-board", cell);
        await player.count("#log li").toBeGreaterThan(fired);
        const shot = (await player.read("#log li"))[fired++];
        expect(shot).toMatch(new RegExp(`^You ${cell} (Miss|Hit|Sunk)`));
        if (shot.endsWith("Miss")) break;
      }
      await player.texts("#log li").toContainEqual(expect.stringMatching(/^Mate [A-J]\d+ Miss$/));
      const cells = () =>
        [...document.querySelectorAll("main [role=gridcell]")].map((it) => it.getAttribute("aria-label"));
      await player.status().toContain("Your turn");
      const [shots, boards] = [await player.read("#log li"), await player.tab.evaluate(cells)];
      expect(boards).toHaveLength(200);
      await player.open("index.html?lang=en");
      await player.texts("#log li").toEqual(shots);
      await player.sees(cells).toEqual(boards);

      await player.press("Daily");
      const today = new Date().toLocaleDateString("sv");
      const fleet = `${Fleet.random("classic", `daily ${today}`)}`;
      for (const [at, deck] of decksIn(fleet).entries()) {
        await player.play("#enemy-board", deck);
        await player.count("#log li").toBe(at + 1);
      }
      await player.texts("#log li").toEqual(sinking("You", fleet));
      await player.status().toMatch(/^Sunk in 20 shots\. You beat the Admiral/);
      await player.count(`a[href$='#game=daily-${today}']`).toBe(1);
      await player.open("record.html?lang=ru");
      await player
        .texts(`a[href$='#game=daily-${today}']`)
        .toEqual([expect.stringContaining("20 выстрелов")]);
    });

    test("two friends place their ships and fight a battle by keys", async ({ player }) => {
      await player.open("./?lang=en");
      await player.pressByKeys("Friend");
      await player.pressByKeys("Two players");
      for (const done of ["Done", "Start the battle"]) {
        await player.pressByKeys("Place my ships");
        await player.tabTo("[A-J]\\d+, ");
        for (const ship of FLEET.split(" ")) await player.playByKeys(decksOf(ship)[0]);
        await player.pressByKeys(done);
      }
      await player.status().toBe("Player 1's turn.");
      for (const deck of decksIn(FLEET)) await player.playByKeys(deck);
      await player.texts("#log li").toEqual(sinking("Player 1", FLEET));
      await player.status().toMatch(/^Player 1 wins/);
    });

    test("tic-tac-toe is won by mouse and by keys, and the analysis board takes a mark", async ({
      player,
    }) => {
      await player.open("tic-tac-toe.html?lang=en");
      await player.press("Friend");
      await player.press("Two players");
      for (const cell of ["A1", "A2", "B1", "B2", "C1"]) await player.play("#board", cell, 3);
      await player.status().toBe("X wins!");
      await player.texts("#score b").toEqual(["1", "0", "0"]);
      await player.pressByKeys("Play again");
      await player.tab.type(..."57832");
      await player.texts("#log li").toEqual(["O B2", "X A1", "O B1", "X C3", "O B3"]);
      await player.status().toBe("O wins!");
      await player.texts("#score b").toEqual(["1", "0", "1"]);

      await player.open("analysis.html?lang=en");
      await player.play("main canvas", "E5");
      await player.count("[role=gridcell][aria-label*=E5][aria-label*=miss i]").toBe(1);
    });

    test("five in a row gives a hint, and is won along the edge", async ({ player }) => {
      await player.open("tic-tac-toe.html?lang=en");
      await player.press("Five in a row");
      await player.count("[role=gridcell]").toBe(225);
      for (const cell of "A1 A15 B1 C15 C1 E15 D1".split(" ")) await player.play("#board", cell, 15);
      await player.press("Hint");
      await player.status().toBe("E1: it blocks a four.");
      for (const cell of ["O15", "E1"]) await player.play("#board", cell, 15);
      await player.status().toBe("X wins!");
      await player.count("[aria-label*='winning line']").toBe(5);
    });

    test("an imported record and a review draw their charts clear of the text", async ({ player }) => {
      const reviewed = againstComputer({ id: "reviewed", level: "cadet", person: "mate" });
      const games = [...manyGames(7), { ...reviewed, skill: 70 }];
      await player.open("record.html?lang=en");
      await player.tab.evaluate(importFile, JSON.stringify(exportOf(games)));
      await player.count("a[href*='#game=']").toBe(8);
      const wins = games.filter((entry) => tally(entry).winner === 0).length;
      await player.expectCharts({
        "#shots .line": wins,
        "#shots .dots": wins,
        "#skill .line": 8,
        "#skill .dots": 8,
      });
      await player.open("review.html?lang=en#game=reviewed");
      await player.press("Shots");
      const { shots, sunk } = tally(reviewed);
      // A shot has a bar if the best one's whole percentage was higher.
      const bars = AI.review(JSON.stringify(reviewed.game.referee), 0).shots.filter(
        ({ chance, bestChance }) => Math.round(chance * 100) < Math.round(bestChance * 100),
      );
      // It is weak with under two thirds of that chance, unless the coach teaches it. The log marks the same shots.
      await player.count("#working:not([hidden])").toBe(0);
      const weak = (await player.read("#log [data-quality=weak]")).length;
      expect(weak).toBeGreaterThan(0);
      expect(weak).toBeLessThan(
        bars.filter(({ chance, bestChance }) => chance < (2 / 3) * bestChance).length,
      );
      await player.expectCharts({
        // These two begin at no shots.
        "#plot .own": shots[0] + 1,
        "#plot .other": shots[1] + 1,
        "#plot .sinkings:not(.filling)": sunk[0],
        "#plot .filling": sunk[0],
        "#plot .good": bars.length - weak,
        "#plot .weak": weak,
      });
    });
  });
}

// The friend is in Chromium, which has the specs in `online` to itself.
for (const engine of ["Firefox", "WebKit"]) {
  test.describe(engine, () => {
    test.use({ engine, isOnline: true, reducedMotion: "reduce" });

    test("an online game outlives a reload, and is won", async ({ player, page }) => {
      const turn = () => player.sees(() => document.body.dataset.turn);
      const invite = () => document.querySelector("input#invite")?.value ?? "";
      await player.open("./?lang=en");
      await player.press("Friend");
      await player.press("Play online");
      await player.sees(invite).toContain("#join=");
      const friend = new Friend(page);
      await friend.join(await player.tab.evaluate(invite), "Boris");
      await friend.place(FLEET);
      await friend.page.locator("#start").click();
      for (const ship of FLEET.split(" ")) await player.play("#own-board", decksOf(ship)[0]);
      await player.click("#start");

      await friend.expectScreen("battle");
      await expect(friend.status).toHaveText("Your turn.");
      await friend.shoot("A1", "A10");
      const opening = ["Boris A1 Hit", "Boris A10 Miss"];
      await player.texts("#log li").toEqual(opening);
      await player.open("index.html?lang=en" + new URL(page.url()).hash);
      for (const [at, deck] of decksIn(FLEET).entries()) {
        await player.count("#log li").toBe(opening.length + at);
        await turn().toBe("mine");
        await player.play("#enemy-board", deck);
      }
      await player.texts("#log li").toEqual([...opening, ...sinking("You", FLEET)]);
      await player.status().toMatch(/^You win/);
      await expect(friend.status).toContainText(" wins");
      await friend.filed();
      await player.count("a[href*='#game=']").toBe(1);
    });
  });
}
