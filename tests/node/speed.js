// Times the admiral in the release build, and watches its memory: node tests/node/speed.js [GAMES]

import { AI, Fleet, memory, Referee } from "./module.js";

const games = Number(process.argv[2] ?? 200);
if (!Number.isInteger(games) || games < 1) throw new Error("the number of games must be a whole number");

/** One game in this many is also reviewed, and has the odds of each of its boards timed. */
const REVIEWED = 21;
const RULES = ["classic", "international", "classic", "quick", "salvo"];
/** So crowded that few sampled fleets fit, and so open that counting them all is slow. */
const CROWDED = [
  "ooo.o.....",
  "ooo....o..",
  "oooo.o..o.",
  ".o.o......",
  "....o....o",
  "o..oo...oo",
  "o.oooo..oo",
  "...ooo.o.o",
  "...ooo....",
  "o.ooooo...",
].join("/");
/** Fleets that barely fit their empty boards. */
const TIGHT = [
  "10x10 6,6,6,6,6,4,4,4,4,3 apart again",
  "9x9 4,4,4,4,4,4,4,4,4,4 apart again",
  "10x10 6,6,6,6,5,5,5,4,3,3 corners again",
  "8x8 6,5,5,5,4,4,3 corners again",
  "7x7 6,5,5,5,4,4,4,3,3,3 touching again",
  "8x8 4,3,3,2,2,2,1,1,1,1 apart again",
];
const times = new Map();

function timed(name, call) {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  const result = call();
  const { user, system } = process.cpuUsage(processor);
  // A busy machine inflates the clock, and the engine's other threads inflate the processor time.
  const taken = Math.min(performance.now() - clock, (user + system) / 1000);
  times
    .set(name, times.get(name) ?? [])
    .get(name)
    .push(taken);
  return result;
}

function play(game, records) {
  const rules = RULES[game % RULES.length];
  const ai = new AI("admiral", `speed ${game}`, game % 2 ? AI.habits(records, 0) : "");
  const fleet = Fleet.random(rules, `speed ${game}`);
  const battle = Referee.solo(fleet);
  while (!battle.status().over) {
    const view = battle.view(0);
    battle.playSalvo(timed(`A turn, ${rules}`, () => ai.chooseSalvo(view)));
    if (game % REVIEWED === 0) timed(`Odds, ${rules}`, () => AI.odds(view));
  }
  if (game % REVIEWED === 0) {
    timed("A whole review", () => AI.review(battle.save(), 0));
    timed("Odds, a crowded board", () => AI.odds({ game: "classic", player: 0, board: CROWDED }));
  }

  const lost = Referee.seaBattle(fleet, fleet);
  lost.resign(0);
  const record = lost.save();
  for (const object of [ai, fleet, battle, lost]) object.free();
  return [...records, record].slice(-24);
}

const megabytes = [];
for (let game = 0, records = []; game < games; game++) {
  records = play(game, records);
  megabytes.push((memory.buffer.byteLength / 2 ** 20).toFixed(1));
  if (process.stderr.isTTY) process.stderr.write(`${game + 1}/${games}\r`);
}

for (const rules of TIGHT) {
  const view = Referee.solo(Fleet.random(rules, "tight")).view(0);
  timed("Odds, a fleet that barely fits", () => AI.odds(view));
}
const afterTight = (memory.buffer.byteLength / 2 ** 20).toFixed(1);

console.log("| Time in ms | Calls | Median | 99th percentile | Most |\n| --- | --- | --- | --- | --- |");
for (const name of [...times.keys()].toSorted()) {
  const sorted = times.get(name).toSorted((one, other) => one - other);
  const percentiles = [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  console.log(`| ${[name, sorted.length, ...percentiles].join(" | ")} |`);
}
const marks = [0.1, 0.5, 1].map((share) => Math.ceil(share * games));
console.log(
  `\nMemory: ${marks.map((played) => `${megabytes[played - 1]} MB after ${played} games`).join(", ")}`,
);
console.log(`After the fleets that barely fit it is ${afterTight} MB.`);
