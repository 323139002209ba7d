// Fleet and Referee as JavaScript sees them. The rules themselves are tested in crates/engine/tests/rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Fleet, Referee } from "./module.js";
import { played, read, refused, toTheEnd } from "./support.js";

const FLEET = "A1-A4 A6-A8 J8-J10 A10-B10 D10-E10 G10-H10 F2 E4 I6 G7";

test("a fleet is built ship by ship", () => {
  const fleet = new Fleet();
  assert.deepEqual(fleet.unplaced(), [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
  assert.equal(fleet.place("к10"), undefined);
  fleet.place("d1 – a1");
  assert.equal(`${fleet}`, "A1-D1 J10");
  refused("off-board", () => fleet.place("J10-J11"));
  refused("no-such-ship", () => fleet.place("A5-D5"));
  refused("no-such-ship", () => fleet.remove("E5"));
  refused("overlap", () => fleet.place("B1-B2"));
  refused("touching", () => fleet.place("E2"));
  refused("fleet-incomplete", () => Referee.solo(fleet));
  assert.equal(fleet.remove("C1"), undefined);
  assert.deepEqual(fleet.unplaced(), [4, 3, 3, 2, 2, 2, 1, 1, 1]);
  assert.deepEqual(Fleet.parse("A1-E1 A2-B2", "international").unplaced(), [4, 3, 3]);
});

test("a seeded fleet is the same as on the host, and an unseeded one is new each time", () => {
  for (const [rules, seed, fleet] of JSON.parse(read("crates/engine/tests/rules/random-fleets.json"))) {
    assert.equal(String(Fleet.random(rules, seed)), fleet);
  }
  assert.equal(String(Fleet.random(undefined, "1")), String(Fleet.random("classic", "1")));
  assert.notEqual(String(Fleet.random()), String(Fleet.random()));
});

test("a sea battle is answered, shown and taken back", () => {
  const referee = Referee.seaBattle(Fleet.parse(FLEET), Fleet.parse(FLEET), 1);
  assert.deepEqual(referee.status(), { over: false, turn: 1 });
  assert.deepEqual(
    ["A1", "F2", "J1"].map((cell) => referee.play(cell)),
    ["hit", "sunk", "miss"],
  );
  assert.deepEqual(referee.status(), { over: false, turn: 0 });
  const board = `x........o/.....1....${"/..........".repeat(8)}`;
  assert.deepEqual(referee.view(1), { game: "classic", player: 1, board });
  assert.doesNotMatch(referee.view(0).board, /[^./]/);
  referee.undo();
  refused("already-played", () => referee.play("a1"));
  assert.deepEqual(referee.moves(), ["A1", "F2"]);
  assert.deepEqual(referee.legalMoves().slice(0, 2), ["B1", "C1"]);
  referee.resign(1);
  assert.deepEqual(referee.status(), { over: true, winner: 0 });
  assert.deepEqual(referee.legalMoves(), []);
  refused("game-over", () => referee.play("B1"));
});

test("a game keeps its own copy of a fleet, and the fleet stays usable", () => {
  const fleet = Fleet.parse(FLEET);
  const referee = Referee.seaBattle(fleet, fleet);
  fleet.remove("F2");
  assert.deepEqual(fleet.unplaced(), [1]);
  fleet.free();
  assert.equal(referee.play("F2"), "sunk");
});

test("in a solo game a miss keeps the turn", () => {
  const referee = Referee.solo(Fleet.parse(FLEET));
  assert.equal(referee.play("J1"), "miss");
  assert.deepEqual(referee.status(), { over: false, turn: 0 });
  assert.deepEqual(toTheEnd(referee).status(), { over: true, winner: 0 });
});

test("tic-tac-toe has the same methods", () => {
  const referee = Referee.ticTacToe();
  refused("nothing-to-undo", () => referee.undo());
  refused("off-board", () => referee.play("D1"));
  assert.equal(referee.play("A1"), "marked");
  played(referee, "B2 C1 B1 B3 A2 C2 C3 A3");
  assert.deepEqual(referee.view(1), { game: "tic-tac-toe", player: 1, board: "XOX/OOX/XXO" });
  assert.deepEqual(referee.status(), { over: true, winner: null });
  assert.equal(played(Referee.ticTacToe(1), "B2").view(0).board, ".../.O./...");
});

test("records of version 1 load, and damaged or later ones say so", () => {
  for (const record of read("crates/engine/tests/rules/records-v1.jsonl").trim().split("\n")) {
    assert.equal(Referee.load(`\ufeff${record}\r\n`).moves().join(" "), JSON.parse(record).moves);
    refused("bad-record", () => Referee.load(record.slice(0, -1)));
    refused("newer-record", () => Referee.load(record.replace('"version":1', '"version":99')));
  }
  refused("bad-record", () => Referee.load(`{"version":1,"game":${"[".repeat(1_000_000)}`));
});

test("the classes are declared with real types", () => {
  const classes = read("dist/seabattle.d.ts").match(/^export class .*?^}/gms);
  assert.equal(classes.length, 3);
  assert.doesNotMatch(classes.join("").replace(/\/\*\*.*?\*\//gs, ""), /\bany\b/);
});
