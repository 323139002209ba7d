// The calls that docs/api.md promised in the releases 5c2f8f5 and dea8e66, made as another program would make them.
// Seeded play is left out, because AI.version may rise.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Fleet, Referee } from "./module.js";
import { played, read, refused, toTheEnd } from "./support.js";

const FLEET = "A1-A4 A6-A8 J8-J10 A10-B10 D10-E10 G10-H10 F2 E4 I6 G7";
const battle = () => Referee.seaBattle(Fleet.parse(FLEET), Fleet.parse(FLEET, "classic"));

test("the types that the docs name are declared", () => {
  const types = read("dist/seabattle.d.ts");
  for (const name of ["Player", "Rules", "Level", "View", "Status", "Refusal"]) {
    assert.match(types, new RegExp(`export (type|interface) ${name}\\b`));
  }
});

test("Fleet keeps its calls", () => {
  const fleet = new Fleet("international");
  fleet.place("A1-E1");
  fleet.place("A2-B2");
  fleet.remove("C1");
  assert.deepEqual([fleet.toString(), fleet.unplaced()], ["A2-B2", [5, 4, 3, 3]]);
  assert.equal(new Fleet().unplaced().length, 10);
  assert.deepEqual(Fleet.random().unplaced(), []);
  for (const rules of ["classic", undefined])
    assert.equal(String(Fleet.random(rules, "seed")), "E10-H10 G1-I1 C2-E2 H3-I3 D4-D5 J8-J9 B7 D7 F8 C9");
  fleet.free();
});

test("Referee keeps its calls", () => {
  const referee = battle();
  assert.deepEqual([referee.play("A1"), referee.play("F2"), referee.play("B1")], ["hit", "sunk", "miss"]);
  assert.deepEqual(referee.status(), { over: false, turn: 1 });
  assert.deepEqual(referee.moves(), ["A1", "F2", "B1"]);
  assert.equal(referee.legalMoves().length, 100);
  const board = `xo......../.....1....${"/..........".repeat(8)}`;
  assert.deepEqual(referee.view(0), { game: "classic", player: 0, board });
  referee.resign(1);
  assert.deepEqual(Referee.load(referee.save()).status(), { over: true, winner: 0 });
  const { game, fleets, first, moves, resigned } = JSON.parse(referee.save());
  assert.deepEqual([game, fleets, first, moves, resigned], ["classic", [FLEET, FLEET], 0, "A1 F2 B1", 1]);
  referee.undo();
  assert.equal(referee.status().over, false);
  referee.free();

  assert.equal(Referee.seaBattle(Fleet.random(), Fleet.random(), 1).status().turn, 1);
  assert.equal(played(Referee.solo(Fleet.parse(FLEET)), "B1").status().turn, 0);
  assert.equal(Referee.ticTacToe().play("B2"), "marked");
  const drawn = played(Referee.ticTacToe(1), "B3 C3 C1 B2 C2 A3 A1 B1 A2");
  assert.deepEqual(drawn.status(), { over: true, winner: null });
  assert.deepEqual(drawn.view(1), { game: "tic-tac-toe", player: 1, board: "OXO/OXO/XOX" });
});

test("AI keeps its calls", () => {
  assert.ok(Number.isInteger(AI.version) && AI.version >= 2);
  const record = toTheEnd(battle()).save();
  const view = played(battle(), "A1").view(0);
  for (const level of ["cadet", "mate", "captain", "admiral"]) {
    const ai = new AI(level, "seed", AI.habits([record], 0));
    assert.deepEqual([ai.placeFleet().unplaced(), ai.placeFleet("international").unplaced()], [[], []]);
    assert.match(ai.chooseMove(view), /^[A-J]\d+$/);
    assert.match(
      new AI(level).chooseMove({ game: "tic-tac-toe", player: 0, board: "XOX/OXO/O.." }),
      /^[BC]3$/,
    );
    ai.free();
  }
  const odds = AI.odds(view);
  assert.ok(odds instanceof Float64Array);
  assert.deepEqual([odds.length, odds[0]], [100, 0]);

  const { shots, skill, luck } = AI.review(record, 0);
  const [{ cell, chance, best, bestChance }] = shots;
  assert.equal(cell, "A1");
  assert.match(best, /^[A-J]\d+$/);
  assert.ok([skill, luck, chance, bestChance].every(Number.isFinite));
});

test("the rule sets and salvos of dea8e66 keep their calls", () => {
  const presets = {
    classic: "10x10 4,3,3,2,2,2,1,1,1,1 apart again",
    international: "10x10 5,4,3,3,2 touching single",
    quick: "8x8 4,3,2,2,1 apart again",
    salvo: "10x10 5,4,3,3,2 touching salvo",
  };
  for (const [name, description] of Object.entries(presets)) {
    assert.equal(Referee.solo(Fleet.random(description)).view(0).game, name);
  }

  const fleet = Fleet.parse("A1-B1 C2", "6×6 1,2 CORNERS salvo");
  const referee = Referee.seaBattle(fleet, fleet);
  assert.deepEqual(referee.playSalvo(["C2", "A1"]), ["sunk", "hit"]);
  const view = referee.view(0);
  assert.deepEqual([view.game, view.board], ["6x6 2,1 corners salvo", `x...../..1...${"/......".repeat(4)}`]);
  assert.equal(AI.odds(view).length, 36);
  referee.undo();
  assert.deepEqual([referee.moves(), referee.view(0).shots], [[], 2]);
  assert.equal(new Set(new AI("admiral", "seed").chooseSalvo(referee.view(0))).size, 2);
});

test("the record of each finished game that a release stored is loaded", () => {
  for (const release of ["5c2f8f5", "dea8e66"]) {
    const { games } = JSON.parse(read(`tests/browser/release/${release}/export.json`));
    assert.ok(games.length >= 8);
    for (const record of games.map((entry) => entry.game.referee)) {
      const referee = Referee.load(JSON.stringify(record));
      assert.deepEqual([referee.moves().join(" "), referee.status().over], [record.moves, true]);
    }
  }
});

test("each error code keeps its cause", () => {
  const causes = {
    "too-large": () => Fleet.parse(" ".repeat(4 * 2 ** 20 + 1)),
    "bad-input": () => new Fleet(null),
    "off-board": () => battle().play("K1"),
    "no-such-ship": () => Fleet.parse("A1-E1"),
    overlap: () => Fleet.parse("A1-B1 B1"),
    touching: () => Fleet.parse("A1 B2"),
    "fleet-incomplete": () => Referee.solo(new Fleet()),
    "game-over": () => toTheEnd(Referee.ticTacToe()).play("C3"),
    "already-played": () => played(battle(), "A1 A1"),
    "nothing-to-undo": () => battle().undo(),
    "not-finished": () => AI.review(battle().save(), 0),
    "impossible-board": () => AI.odds({ game: "classic", player: 0, board: "oooooooooo/".repeat(10) }),
    "impossible-rules": () => new Fleet("6x6 6,6,6,6 apart again"),
    "bad-record": () => Referee.load("{}"),
    "newer-record": () => Referee.load('{"version":999}'),
  };
  for (const [code, call] of Object.entries(causes)) refused(code, call);
});
