import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./server.js";
import { expect } from "./test.js";

/** Runs a program in the folder `cwd`, and gives what it printed. It must succeed. */
export function run(cwd, program, ...options) {
  const { status, stdout, stderr, error } = spawnSync(program, options, { cwd, encoding: "utf8" });
  expect(status, `${program}: ${error ?? stdout + stderr}`).toBe(0);
  return stdout;
}

/** Runs scripts/pack. Two at once would share Trunk's working folder, so they take turns. */
export function pack(cwd, ...options) {
  run(cwd, "flock", join(ROOT, "Trunk.toml"), join(ROOT, "scripts/pack"), ...options);
}
