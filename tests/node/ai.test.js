// AI as JavaScript sees it. Its strength is measured by the benchmark.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Fleet, Referee } from "./module.js";
import { played, refused, toTheEnd } from "./support.js";

const LEVELS = ["cadet", "mate", "captain", "admiral"];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const indexOf = (cell) => (cell.slice(1) - 1) * 10 + "ABCDEFGHIJ".indexOf(cell[0]);
const classic = (top) => {
  const rows = top.split("/");
  return {
    game: "classic",
    player: 0,
    board: Array.from({ length: 10 }, (_, at) => (rows[at] ?? "").padEnd(10, ".")).join("/"),
  };
};

function duel(level, rules, seed) {
  const players = [new AI(level, seed), new AI("cadet", seed)];
  const fleets = rules && players.map((ai) => ai.placeFleet(rules));
  return toTheEnd(fleets ? Referee.seaBattle(...fleets) : Referee.ticTacToe(), players);
}

for (const level of LEVELS) {
  test(`the ${level} plays every game to its end, and the same again from a seed`, () => {
    for (const rules of ["classic", "international", undefined]) {
      assert.equal(duel(level, rules, "a").save(), duel(level, rules, "a").save());
    }
    assert.notEqual(String(new AI(level).placeFleet()), String(new AI(level).placeFleet()));
  });
}

test("an unseeded AI keeps the seed that it drew", () => {
  const ai = new AI(" Admiral ");
  assert.equal(String(ai.placeFleet()), String(ai.placeFleet("classic")));
});

test("its version is a whole number that cannot be changed", () => {
  assert.ok(Number.isInteger(AI.version) && AI.version >= 1);
  assert.throws(() => (AI.version = 0), TypeError);
});

test("it takes a view built by hand, as people type boards", () => {
  const view = { game: "tic-tac-toe", player: 1, board: "х х .\r\nо о .\r\nх . .\r\n", note: "ignored" };
  assert.equal(new AI("admiral").chooseMove(view), "C2");
  for (const level of LEVELS.slice(1)) assert.equal(new AI(level).chooseMove(classic("xx")), "C1");
});

test("a finished or impossible board gets no move", () => {
  const won = toTheEnd(Referee.solo(Fleet.random())).view(0);
  for (const ai of LEVELS.map((level) => new AI(level))) {
    refused("game-over", () => ai.chooseMove(won));
    refused("game-over", () => ai.chooseMove({ game: "tic-tac-toe", player: 1, board: "XXX/OO./..." }));
    for (const top of ["xo/o", "xxxx", "x/.x", "1.1.1.1.1"]) {
      refused("impossible-board", () => ai.chooseMove(classic(top)), top);
    }
  }
  assert.deepEqual(AI.odds(won), new Float64Array(100));
});

test("odds are 100 chances, row by row", () => {
  const opening = AI.odds(classic(""));
  assert.ok(opening instanceof Float64Array && opening.length === 100);
  assert.ok(Math.abs(opening[0] - 0.2363) < 0.01 && Math.abs(sum(opening) - 20) < 0.01);
  const wounded = AI.odds(classic("xo"));
  for (const cell of ["A1", "B1", "B2"]) assert.equal(wounded[indexOf(cell)], 0);
  assert.ok(Math.abs(wounded[indexOf("A2")] - 1) < 1e-9);
  assert.deepEqual(AI.odds(classic("xo")), wounded);
  refused("bad-input", () => AI.odds(Referee.ticTacToe().view(0)));
});

test("a review sets each of a player's shots against the odds as they stood", () => {
  const game = duel("mate", "classic", "review");
  const { shots, skill, luck } = AI.review(game.save(), 0);
  const replay = Referee.solo(Fleet.parse(JSON.parse(game.save()).fleets[1]));
  let hits = 0;
  for (const { cell, chance, best, bestChance } of shots) {
    const odds = AI.odds(replay.view(0));
    assert.deepEqual([chance, bestChance], [odds[indexOf(cell)], Math.max(...odds)]);
    assert.equal(odds[indexOf(best)], bestChance);
    hits += replay.play(cell) === "miss" ? 0 : 1;
  }
  assert.equal(replay.view(0).board, game.view(0).board);
  const total = (key) => sum(shots.map((shot) => shot[key]));
  assert.ok(Math.abs(skill - (100 * total("chance")) / total("bestChance")) < 1e-9);
  assert.ok(Math.abs(luck - (hits - total("chance"))) < 1e-9);
});

test("a review grades the play", () => {
  for (const level of ["cadet", "mate", "admiral"])
    assert.equal(AI.review(duel(level, "classic", "grade").save(), 0).level, level);
});

test("a salvo has as many different cells as the view has shots", () => {
  const view = Referee.solo(Fleet.random("salvo")).view(0);
  for (const ai of LEVELS.map((level) => new AI(level))) {
    assert.equal(new Set(ai.chooseSalvo(view)).size, 5);
    assert.equal(new Set(ai.chooseSalvo({ ...view, shots: 2 })).size, 2);
    assert.deepEqual(ai.chooseSalvo(classic("")), [ai.chooseMove(classic(""))]);
    for (const shots of [0, -1, 1.5, 6, 2 ** 40, NaN, "2", null]) {
      refused("bad-input", () => ai.chooseSalvo({ ...view, shots }), String(shots));
    }
    refused("bad-input", () => ai.chooseSalvo(null));
  }
});

test("a smaller board has odds for its own cells", () => {
  const board = "....../....../....../....../....../....ox";
  const odds = AI.odds({ game: "6x6 2 apart again", player: 0, board });
  assert.deepEqual([odds.length, odds.indexOf(1), sum(odds)], [36, 29, 1]);
});

test("only a finished sea battle has a review", () => {
  const game = played(Referee.seaBattle(Fleet.random(), Fleet.random()), "A1");
  refused("not-finished", () => AI.review(game.save(), 0));
  refused("bad-record", () => AI.review("{}", 0));
  refused("bad-input", () => AI.review(toTheEnd(Referee.ticTacToe()).save(), 0));
  game.resign(0);
  assert.deepEqual(AI.review(game.save(), 1), { shots: [], skill: 0, luck: 0, level: null });
});

test("habits come from finished battles alone", () => {
  const finished = duel("mate", "classic", "habits").save();
  const others = [Referee.seaBattle(Fleet.random(), Fleet.random()), toTheEnd(Referee.ticTacToe())];
  assert.equal(AI.habits([finished, ...others.map((game) => game.save())], 0), AI.habits([finished], 0));
  assert.equal(new Set([AI.habits([finished], 0), AI.habits([finished], 1), AI.habits([], 0)]).size, 3);
  refused("bad-record", () => AI.habits([finished, "{"], 0));
  refused("bad-input", () => new AI("admiral", "seed", "not habits"));
});

test("a fleet used three times running falls to the admiral in 30 shots", () => {
  const fleet = Fleet.random("classic", "a favourite");
  const record = toTheEnd(Referee.seaBattle(fleet, Fleet.random())).save();
  const admiral = new AI("admiral", "seed", AI.habits([record, record, record], 0));
  assert.ok(toTheEnd(Referee.solo(fleet), [admiral]).moves().length <= 30);
});
