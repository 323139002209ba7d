// Online games that dea8e66 began go on to their end. Each sample holds both devices' storage, the fleets and the
// moves so far. Its host is Аня and its guest Boris, and the relay's two databases hold the same rooms.

import { execFile } from "node:child_process";
import { copyFile } from "node:fs/promises";
import { promisify } from "node:util";
import { inTurnOrder, test as base } from "../support/online.js";
import { Relay, postgresDatabase } from "../support/relay.js";
import { SHIP, decksIn, waterIn } from "../support/sea.js";
import { expect } from "../support/test.js";
import { expectLog, keyOf, pathOf, restore, sample, words } from "./samples.js";

const NAMES = { host: "Аня", guest: "Boris" };
const YEAR = 365 * 24 * 60 * 60 * 1000;
/** The rooms would have expired by the real clock, which is the relay's. */
const NO_EXPIRY = ["--expiry", "36500d", "--unjoined-expiry", "36500d"];

const DATABASES = {
  async SQLite(testInfo) {
    const file = testInfo.outputPath("rooms.db");
    await copyFile(pathOf("dea8e66/online/sqlite.db"), file);
    return `sqlite://${encodeURI(file)}`;
  },
  async PostgreSQL() {
    const address = await postgresDatabase();
    const dump = pathOf("dea8e66/online/postgres.sql");
    await promisify(execFile)("psql", [address, "--set", "ON_ERROR_STOP=1", "--file", dump]);
    return address;
  },
  "an empty database": () => "sqlite",
};

const test = base.extend({
  database: ["SQLite", { option: true }],

  relay: async ({ database }, use, testInfo) => {
    const relay = await Relay.start({ database: await DATABASES[database](testInfo), flags: NO_EXPIRY });
    await use(relay);
    await relay.stop();
  },

  /** Opens a sample's link on its `role`'s device, or on a new one, at the time that the sample was made. */
  visit: ({ device, relay }, use) =>
    use(async (game, role, { link = game.invite, later = 0 } = {}) => {
      const person = await device();
      await person.page.clock.setSystemTime(Date.parse(game.now) + later);
      if (role) await restore(person.page, game.profiles[role], relay.url);
      person.name = NAMES[role];
      person.fleet = game.fleets?.[role];
      return person.open(relay.url + link);
    }),
});

test.describe.configure({ timeout: 180_000 });

const room = (name) => sample(`dea8e66/online/${name}`);
const inOrder = ({ first }) => (first === "host" ? ["host", "guest"] : ["guest", "host"]);

/** Both players come back, and each finds the friend, the moves and their own fleet. The one who opened is first. */
async function resume(visit, game, moves, options) {
  const players = [];
  for (const role of inOrder(game)) players.push(await visit(game, role, options));
  for (const [at, player] of players.entries()) {
    await expect(player.presence).toContainText(players[1 - at].name);
    await expectLog(player, moves);
    if (player.fleet) await player.expectFleet(player.fleet);
  }
  return players;
}

async function expectGamesInRecord(player, count) {
  await player.open(new URL("record.html", player.page.url()).href);
  await expect(player.page.locator("a[href*='#game=']")).toHaveCount(count);
}

/** Each device must have checked the other's fleet, and have `recorded` games in its record. */
async function expectWon(winner, loser, moves, recorded = 1) {
  await expect(winner.status).toHaveText(/^You win/);
  await expect(loser.status).toHaveText(new RegExp(`^${winner.name} wins`));
  await expect
    .poll(async () => (await loser.cells(loser.enemy, SHIP)).toSorted())
    .toEqual(decksIn(winner.fleet).toSorted());
  for (const player of [winner, loser]) {
    await player.expectResult(player === winner ? "won" : "lost");
    await expectLog(player, moves);
    await player.filed();
    await expectGamesInRecord(player, recorded);
  }
}

/** The first player has hit the first `hits` decks, and is to move. After a miss each, they sink the rest. */
async function finish([first, second], moves, hits, recorded) {
  const lastWater = (player, target) =>
    player.cells(player.enemy, /not fired at/).then((cells) => {
      return cells.findLast((cell) => waterIn(target.fleet).includes(cell));
    });
  const misses = [await lastWater(first, second), await lastWater(second, first)];
  const decks = decksIn(second.fleet).slice(hits);
  await first.shoot(misses[0]);
  await second.shoot(misses[1]);
  await first.shoot(...decks);
  await expectWon(first, second, [...words(moves), ...misses, ...decks].join(" "), recorded);
}

for (const database of ["SQLite", "PostgreSQL"]) {
  test.describe(database, () => {
    test.use({ database });

    // A player's device would refill the relay, so only a newcomer shows what the database kept.
    test("a newcomer finds every room", async ({ visit }) => {
      for (const game of ["unanswered", "unsent", "salvo", "placing", "rematch", "tic-tac-toe"].map(room)) {
        const watcher = await visit(game);
        await watcher.expectTurn("watching");
        await expectLog(watcher, game.moves);
        await watcher.page.close();
      }
      await expect((await visit(room("unjoined"))).status).toContainText("Аня invites you");
    });

    test("a shot that was left unanswered is answered, and the game is won", async ({ visit }) => {
      const game = room("unanswered");
      const moves = `${game.moves} ${game.pending}`;
      await finish(await resume(visit, game, moves), moves, 5);
    });
  });
}

test.describe("a year later, when the relay has dropped the room", () => {
  test.use({ database: "an empty database" });

  test("the devices bring it back, and a shot that was never sent is fired", async ({ visit }) => {
    const game = room("unsent");
    const moves = `${game.moves} ${game.pending}`;
    await finish(await resume(visit, game, moves, { later: YEAR }), moves, 5);
  });
});

test("a private link takes its seat on a new device", async ({ visit }) => {
  const game = room("unanswered");
  const [moved, stayed] = inOrder(game);
  const first = await visit(game, null, { link: game.privateLink });
  Object.assign(first, { name: NAMES[moved], fleet: game.fleets[moved] });
  const second = await visit(game, stayed);
  const moves = `${game.moves} ${game.pending}`;
  await expectLog(first, moves);
  await first.expectFleet(first.fleet);
  await finish([first, second], moves, 5);
});

/** Version 1 signed no record, and the first signed one, whose lowest bit is set, seals the player's fleet anew. */
function hasResealed() {
  const rooms = Object.keys(localStorage).filter((key) => key.startsWith("seabattle.room."));
  const records = rooms.flatMap((key) => JSON.parse(localStorage.getItem(key)).value.log ?? []);
  return records.some(
    (record) => atob(record.slice(0, 4).replaceAll("-", "+").replaceAll("_", "/")).charCodeAt(0) & 1,
  );
}

test("a game goes on to its end though its players are never there together again", async ({ visit }) => {
  const game = room("unanswered");
  const [shooter, target] = inOrder(game);
  const first = await visit(game, shooter);
  const link = first.page.url();
  await expect(first.status).toHaveText(`The game goes on once ${NAMES[target]} has opened it again.`);
  await expect.poll(() => first.page.evaluate(hasResealed)).toBe(true);
  await first.page.goto("about:blank");

  const second = await visit(game, target);
  await expect(second.status).toContainText("is away");
  await expect.poll(() => second.page.evaluate(hasResealed)).toBe(true);
  await second.page.goto("about:blank");

  await first.open(link);
  const moves = `${game.moves} ${game.pending}`;
  await expectLog(first, moves);
  const decks = decksIn(second.fleet).slice(5);
  await first.shoot(...decks);
  await first.expectResult("won");
  await second.open(link);
  await expectWon(first, second, [moves, ...decks].join(" "));
});

test("a salvo game is won", async ({ visit }) => {
  const game = room("salvo");
  const [first, second] = await resume(visit, game, game.moves);
  // The first salvo sank the last ship, which took two shots.
  const [decks, water] = [decksIn(second.fleet).slice(0, -2), waterIn(first.fleet)];
  const salvos = [
    [first, decks.slice(0, 5)],
    [second, water.slice(0, 3)],
    [first, decks.slice(5, 10)],
    [second, water.slice(3, 5)],
    [first, decks.slice(10)],
  ];
  const moves = words(game.moves);
  for (const [player, cells] of salvos) {
    await player.expectTurn("mine");
    await player.fire(...cells);
    await player.page.locator("#fire").click();
    moves.push(...cells);
    await expectLog(player, moves.join(" "));
  }
  await expectWon(first, second, moves.join(" "));
});

test("a game in which only the host has placed begins, and is won", async ({ visit }) => {
  const game = room("placing");
  const [host, guest] = [await visit(game, "host"), await visit(game, "guest")];
  await expect(host.status).toContainText("Boris is placing");
  await expect(guest.button("Quick start")).toBeVisible();
  for (const player of [host, guest]) await player.expectFleet(player.fleet);
  await guest.setFleet();
  guest.fleet = guest.decks.join(" ");
  await finish(await inTurnOrder(host, guest), "", 0);
});

test("an invite that nobody had joined is joined, and the game is won", async ({ visit }) => {
  const game = room("unjoined");
  const [host, guest] = [await visit(game, "host"), await visit(game)];
  await expect(host.page.locator("input#invite")).toHaveValue(new RegExp(`/${game.invite}$`));
  guest.name = "Tom";
  await guest.giveName(guest.name);
  await guest.press("Join");
  await expect(host.presence).toContainText("Tom");
  for (const player of [host, guest]) {
    await player.setFleet();
    player.fleet = player.decks.join(" ");
  }
  await finish(await inTurnOrder(host, guest), "", 0);
});

test("a rematch keeps the score, and the game before it is not recorded twice", async ({ visit }) => {
  const game = room("rematch");
  const players = await resume(visit, game, game.moves);
  const scores = inOrder(game).map((role) => (role === game.earlier.winner ? "1 : 0" : "0 : 1"));
  for (const [at, { page }] of players.entries())
    await expect(page.locator("#online-score")).toHaveText(scores[at]);
  await finish(players, game.moves, 4, 2);
});

test("a second round of tic-tac-toe is won, and adds to the score", async ({ visit }) => {
  const game = room("tic-tac-toe");
  const [first, second] = await resume(visit, game, game.moves);
  expect([game.earlier.winner, game.first]).toEqual(["guest", "guest"]);
  await expect(first.page.locator("#score b")).toHaveText(["0", "0", "1"]);
  await second.expectTurn("mine");
  await second.page.keyboard.press(keyOf("C3"));
  await first.expectTurn("mine");
  await first.page.keyboard.press(keyOf("B3"));
  await expect(first.status).toContainText("You win");
  await expect(second.status).toContainText("Boris wins");
  for (const player of [first, second]) {
    await expectLog(player, `${game.moves} C3 B3`);
    await expect(player.page.locator("#score b")).toHaveText(["0", "0", "2"]);
    await player.expectResult(player === first ? "won" : "lost");
    await expect(player.page.locator("#replay")).toHaveAttribute("href", /#game=/);
    // That release recorded neither round.
    await expectGamesInRecord(player, 2);
  }
});
