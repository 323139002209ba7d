// Real relays for the online specs, and the faults that can befall them.

import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { DIST, ROOT } from "./server.js";

const run = promisify(execFile);
const PROGRAM =
  process.env.SEABATTLE_RELAY ??
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "release/seabattle-relay");

/** The address of a new, empty PostgreSQL database. */
export async function postgresDatabase() {
  const server = process.env.SEABATTLE_POSTGRES;
  if (!server) throw new Error("this test needs PostgreSQL: run it under scripts/with-postgres");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await run("psql", [server, "--command", `CREATE DATABASE ${name}`]);
  return server.replace(/\/[^/?]*(?=\?|$)(?!.*@)/, `/${name}`);
}

/** A relay that also serves the site, at `url`. */
export class Relay {
  #process;
  #folder;
  #flags;
  #log = "";
  port = 0;

  /** `database` is "sqlite", for a new file, or an address from `postgresDatabase`. */
  static async start({ database = "sqlite", site = DIST, flags = [] } = {}) {
    const relay = new Relay();
    relay.#folder = await mkdtemp(join(tmpdir(), "seabattle-relay-"));
    const address = database === "sqlite" ? `sqlite://${relay.#folder}/rooms.db` : database;
    relay.#flags = ["--site", site, "--database", address, "--log-level", "debug", ...flags];
    relay.#flags.push("--metrics-listen", "127.0.0.1:0");
    await relay.restart();
    return relay;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** Starts it again on the same port and database, after killing it if it runs. */
  async restart() {
    await this.kill();
    // With the signal ignored, a write past the limit of `failWrites` is an error and not a death.
    const command = ["-c", 'trap "" XFSZ; exec "$@"', "sh", PROGRAM, "--listen", `127.0.0.1:${this.port}`];
    this.#process = spawn("sh", [...command, ...this.#flags], { stdio: ["ignore", "ignore", "pipe"] });
    this.port = await new Promise((listening, failed) => {
      const from = this.#log.length;
      this.#process.stderr.setEncoding("utf8").on("data", (text) => {
        this.#log += text;
        const port = this.#log.slice(from).match(/listening on http:\S+:(\d+)\//)?.[1];
        if (port) listening(Number(port));
      });
      this.#process.on("close", () => {
        const hint = "`cargo build --release -p seabattle-relay` builds it";
        failed(new Error(`the relay did not start (${hint}): ${this.#log.slice(from)}`));
      });
    });
  }

  /** With no chance to tidy up. */
  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "close");
  }

  /** Restarts it with its SQLite database gone. */
  async wipe() {
    await this.kill();
    await rm(this.#folder, { recursive: true });
    await mkdir(this.#folder);
    await this.restart();
  }

  /** Has the system refuse every write to its SQLite database, as on a full disk. A restart ends that too. */
  async failWrites(failing = true) {
    await run("prlimit", [`--pid=${this.#process.pid}`, `--fsize=${failing ? 0 : "unlimited"}:`]);
  }

  /** A figure from /metrics, such as `relay_refusals_total{reason="storage-failed"}`. */
  async metric(name) {
    const [, address] = [...this.#log.matchAll(/metrics are at (\S+)/g)].at(-1);
    const lines = (await (await fetch(address)).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
  }

  /** All that it has logged, over every restart. */
  log() {
    return this.#log;
  }

  /** Its SQLite database and journal, as they lie on the disk. */
  async storedBytes() {
    const files = await readdir(this.#folder);
    return Buffer.concat(await Promise.all(files.map((file) => readFile(join(this.#folder, file)))));
  }

  async stop() {
    await this.kill();
    await rm(this.#folder, { recursive: true, force: true });
  }
}
