// Every argument of every call, given every kind of wrong JavaScript value.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AI, Fleet, Referee, memory } from "./module.js";
import { refused, toTheEnd } from "./support.js";

const HUGE = "A".repeat(4 * 2 ** 20 + 1);
const fleet = Fleet.random("classic", "whole");
const part = Fleet.parse("A1");
const game = Referee.seaBattle(fleet, fleet);
const view = game.view(0);
const record = toTheEnd(Referee.solo(fleet)).save();
const ai = new AI("mate", "seed");

const boom = () => {
  throw new Error("a caller's own error");
};

function freed(object) {
  object.free();
  return object;
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

/** Right for no argument. */
const STRANGE = {
  null: null,
  true: true,
  false: false,
  fraction: 1.5,
  NaN,
  Infinity,
  negative: -1,
  two: 2,
  "a byte too far": 256,
  "a word too far": 2 ** 32,
  bigint: 1n,
  symbol: Symbol("A1"),
  function: boom,
  object: {},
  "bare object": Object.create(null),
  "boxed string": new String("A1"),
  "boxed number": new Number(0),
  "array of null": [null],
  "array-like": { length: 0 },
  "typed array": new Uint8Array(2),
  "throwing conversions": { toString: boom, valueOf: boom, toJSON: boom },
  "throwing getters": new Proxy({}, { get: boom, getPrototypeOf: boom }),
  "revoked proxy": revoked([]),
  "freed fleet": freed(Fleet.random()),
  "hollow fleet": Object.create(Fleet.prototype),
  "cloned fleet": structuredClone(fleet),
  referee: game,
};

const withView = (call) => (gameName, player, board) => call({ game: gameName, player, board });

/** Each call, arguments that it takes, and how many of them it needs. */
const CALLS = {
  "new Fleet": [(...values) => new Fleet(...values), ["classic"], 0],
  "Fleet.random": [Fleet.random, ["classic", "seed"], 0],
  "Fleet.parse": [Fleet.parse, ["A1", "classic"], 1],
  "fleet.place": [(ship) => part.place(ship), ["J10"], 1],
  "fleet.remove": [(cell) => part.remove(cell), ["A1"], 1],
  "Referee.seaBattle": [Referee.seaBattle, [fleet, fleet, 1], 2],
  "Referee.solo": [Referee.solo, [fleet], 1],
  "Referee.ticTacToe": [Referee.ticTacToe, [1], 0],
  "Referee.load": [Referee.load, [record], 1],
  "referee.play": [(cell) => game.play(cell), ["A1"], 1],
  "referee.playSalvo": [(cells) => game.playSalvo(cells), [["B1"]], 1],
  "referee.playSalvo's list": [(cell) => game.playSalvo([cell]), ["C1"], 1],
  "referee.view": [(player) => game.view(player), [1], 1],
  "referee.resign": [(player) => game.resign(player), [1], 1],
  "new AI": [(...values) => new AI(...values), ["mate", "seed", AI.habits([record], 1)], 1],
  "ai.placeFleet": [(rules) => ai.placeFleet(rules), ["classic"], 0],
  "ai.chooseMove": [(value) => ai.chooseMove(value), [view], 1],
  "ai.chooseMove's view": [withView((value) => ai.chooseMove(value)), [view.game, 0, view.board], 3],
  "ai.chooseSalvo": [(value) => ai.chooseSalvo(value), [view], 1],
  "ai.chooseSalvo's view": [withView((value) => ai.chooseSalvo(value)), [view.game, 0, view.board], 3],
  "AI.odds": [AI.odds, [view], 1],
  "AI.odds's view": [withView(AI.odds), [view.game, 0, view.board], 3],
  "AI.habits": [AI.habits, [[record], 1], 2],
  "AI.habits's list": [(one, other) => AI.habits([one, other], 1), [record, record], 2],
  "AI.review": [AI.review, [record, 0], 2],
};

const everything = () => [String(fleet), String(part), game.save()];

for (const [name, [call, right, needed]] of Object.entries(CALLS)) {
  test(`${name} refuses every wrong value and changes nothing`, () => {
    const before = everything();
    for (const [at, value] of right.entries()) {
      const wrong = { ...STRANGE, ...(typeof value === "string" ? { number: 0, fleet } : { string: "0" }) };
      if (at < needed) wrong.undefined = undefined;
      for (const [kind, strange] of Object.entries(wrong)) {
        refused("bad-input", () => call(...right.with(at, strange)), `${kind} as argument ${at}`);
      }
      if (typeof value === "string") {
        const amongFaults = right.map(() => null).with(at, HUGE);
        refused("too-large", () => call(...right.with(at, HUGE)), `argument ${at}`);
        refused("too-large", () => call(...amongFaults), `argument ${at} among other faults`);
      }
    }
    assert.deepEqual(everything(), before);
    call(...right);
  });
}

test("the foremost fault wins, whichever argument has it", () => {
  const impossible = { ...view, board: view.board.replace(/^.{9}/, "1.1.1.1.1") };
  refused("bad-input", () => Fleet.parse("A11", "chess"));
  refused("bad-input", () => Referee.seaBattle(new Fleet(), new Fleet(), 2));
  refused("bad-input", () => Referee.seaBattle(new Fleet(), new Fleet("international")));
  refused("impossible-board", () => AI.odds(impossible));
  refused("bad-input", () => AI.odds({ ...impossible, player: 2 }));
  refused("bad-input", () => AI.review("{", 2));
  refused("bad-input", () => AI.habits(["{", null], 0));
  refused("too-large", () => AI.habits(["{", HUGE], 2));
  refused("too-large", () => new AI("general", "seed", HUGE));
  refused("bad-input", () => Referee.load(record).resign(2));
});

test("a view whose getter throws is bad input", () => {
  for (const field of Object.keys(view)) {
    refused("bad-input", () => ai.chooseMove(Object.defineProperty({ ...view }, field, { get: boom })));
  }
});

test("a lone surrogate is no cell, but will do for a seed", () => {
  refused("bad-input", () => Referee.ticTacToe().play("A\ud8001"));
  assert.deepEqual(Fleet.random("classic", "\ud800").unplaced(), []);
});

test("the limit counts bytes of UTF-8", () => {
  assert.equal(String(Fleet.parse("A1".padEnd(4 * 2 ** 20))), "A1");
  refused("too-large", () => Fleet.parse("\u00a0".repeat(2 * 2 ** 20 + 1)));
});

test("huge values are refused without being read", () => {
  const before = memory.buffer.byteLength;
  refused("too-large", () => Referee.load("x".repeat(2 ** 28)));
  refused("bad-input", () => AI.habits(Object.assign([], { length: 2 ** 32 - 1 }), 0));
  assert.equal(memory.buffer.byteLength, before);
});

test("refusals use up neither memory nor stack", () => {
  const before = memory.buffer.byteLength;
  for (let count = 0; count < 30_000; count++)
    refused("bad-input", () => Referee.solo(STRANGE["freed fleet"]));
  assert.equal(Referee.solo(fleet).legalMoves().length, 100);
  assert.equal(memory.buffer.byteLength, before);
});
