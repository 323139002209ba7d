// Times refusals and random fleets under house rules, in the release build: node tests/node/rules-speed.js [STEP]
// It takes every STEPth of the 120,105 combinations of board, fleet and spacing.

import { Fleet } from "./module.js";

const step = Number(process.argv[2] ?? 50);
if (!Number.isInteger(step) || step < 1) throw new Error("the step must be a whole number");

const fleets = [[6], [5], [4], [3], [2], [1]];
for (const fleet of fleets) {
  for (let length = fleet.at(-1); length > 0 && fleet.length < 10; length--) fleets.push([...fleet, length]);
}
const descriptions = [6, 7, 8, 9, 10].flatMap((size) =>
  ["apart", "corners", "touching"].flatMap((spacing) =>
    fleets.map((lengths) => `${size}x${size} ${lengths} ${spacing} again`),
  ),
);

const rows = { "A refusal": [], "A random fleet": [] };
for (const rules of descriptions.filter((_, index) => index % step === 0)) {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  let row = "A random fleet";
  try {
    Fleet.random(rules, "speed").free();
  } catch (error) {
    if (error.code !== "impossible-rules") throw error;
    row = "A refusal";
  }
  const { user, system } = process.cpuUsage(processor);
  // A busy machine inflates the clock, and the engine's other threads inflate the processor time.
  rows[row].push({ rules, taken: Math.min(performance.now() - clock, (user + system) / 1000) });
}

console.log("| Time in ms | Calls | Median | Most | Slowest rules |\n| --- | --- | --- | --- | --- |");
for (const [name, calls] of Object.entries(rows)) {
  calls.sort((one, other) => one.taken - other.taken);
  const [median, most] = [calls[calls.length >> 1], calls.at(-1)];
  console.log(
    `| ${[name, calls.length, median.taken.toFixed(1), most.taken.toFixed(1), most.rules].join(" | ")} |`,
  );
}
