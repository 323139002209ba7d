// The server's archive, unpacked outside the checkout and used as docs/hosting.md says.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "./support/online.js";
import { pack, run } from "./support/run.js";
import { ROOT, serve } from "./support/server.js";
import { expect } from "./support/test.js";

let outside, server;
const running = [];

/** One of the archive's files, with its names replaced by those of this machine. */
function adapted(file, names) {
  const text = readFileSync(join(server, file), "utf8");
  return Object.entries(names).reduce((result, [name, here]) => result.replaceAll(name, here), text);
}

const unit = (address = "127.0.0.1:0") =>
  adapted("seabattle.service", {
    "/opt/seabattle-server": server,
    "sqlite:///var/lib/seabattle": `sqlite://${outside}`,
    "127.0.0.1:8080": address,
  });
const setting = (name, address) => unit(address).match(new RegExp(`^${name}=(.*)`, "m"))[1];
const database = () => setting("Environment=SEABATTLE_DATABASE");

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function start([program, ...options], env) {
  running.push(spawn(program, options, { cwd: outside, env: { ...process.env, ...env }, stdio: "ignore" }));
  return running.at(-1);
}

const startRelay = (address) =>
  start(setting("ExecStart", address).split(" "), { SEABATTLE_DATABASE: database() });

function startCaddy(site, relay) {
  // It takes no port but the site's, and its own authority stays in its folder.
  const options =
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n";
  const sites = adapted("Caddyfile", { "game.example.com": site, "127.0.0.1:8080": relay });
  writeFileSync(join(outside, "Caddyfile"), options + sites);
  start(["caddy", "run"], { HOME: outside, XDG_DATA_HOME: outside, XDG_CONFIG_HOME: outside });
}

/** Over TLS, with the certificate checked. */
async function statusOf(address) {
  const ca = readFileSync(join(outside, "caddy/pki/authorities/local/root.crt"));
  const [response] = await once(get(address, { ca, family: 4 }), "response");
  return response.resume().statusCode;
}

test.describe.configure({ mode: "default", timeout: 180_000 });

test.beforeAll(() => {
  test.setTimeout(900_000);
  outside = mkdtempSync(join(tmpdir(), "seabattle-"));
  server = join(outside, "seabattle-server");
  pack(outside, "--server");
  run(outside, "tar", "-xzf", "seabattle-server.tar.gz");
});

test.afterAll(() => {
  for (const program of running) program.kill("SIGKILL");
  rmSync(outside, { recursive: true, maxRetries: 5 });
});

test("a game is played through Caddy over TLS, backed up and restored", async ({ device }) => {
  const [name, address] = [`localhost:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const site = `https://${name}/`;
  const isUp = () =>
    expect.poll(() => statusOf(`${site}healthz`).catch(String), { timeout: 30_000 }).toBe(200);
  const relay = startRelay(address);
  startCaddy(name, address);
  await isUp();
  expect([await statusOf(`${site}metrics`), await statusOf(`${site}rooms.db`)]).toEqual([404, 404]);

  const visitor = () => device({ ignoreHTTPSErrors: true });
  const [host, guest] = [await visitor(), await visitor()];
  await host.open(`${site}tic-tac-toe.html`);
  const invite = await host.invite("Anna");
  expect(invite).toContain(site);
  await guest.join(invite, "Boris");
  for (const [turn, key] of [..."74859"].entries()) {
    const player = turn % 2 ? host : guest;
    await player.expectTurn("mine");
    await player.page.keyboard.press(key);
    await expect(player.log).toHaveCount(turn + 1);
  }
  await guest.expectResult("won");
  await host.expectResult("lost");
  // Their devices would refill the relay.
  await Promise.all([host.page.close(), guest.page.close()]);

  const command = (verb) =>
    run(outside, join(server, "seabattle-relay"), verb, "copy.db", "--database", database());
  command("backup");
  relay.kill("SIGHUP");
  expect(await once(relay, "exit")).toEqual([0, null]);
  rmSync(join(outside, "rooms.db"));
  command("restore");
  startRelay(address);
  await isUp();
  const watcher = await visitor();
  await watcher.open(invite);
  await expect(watcher.log).toHaveCount(5);
  await expect(watcher.status).toContainText("Boris");
});

test("systemd finds no fault in the unit", () => {
  const file = join(outside, "seabattle.service");
  writeFileSync(file, unit());
  const { status, stdout, stderr } = spawnSync("systemd-analyze", ["verify", file], { encoding: "utf8" });
  const complaints = `${stdout}${stderr}`.split("\n").filter((line) => line.includes("seabattle"));
  expect([status, complaints]).toEqual([0, []]);
});

test("with no relay behind it the same site offers no online play", async ({ device }) => {
  const [plain, player] = [await serve(join(server, "site")), await device()];
  await player.open(plain.url);
  await player.press("Friend");
  await expect(player.button("Two players")).toBeVisible();
  await expect(player.button("Play online")).toBeHidden();
  await expect(player.page.locator("#paste-invite")).toBeHidden();
  await plain.close();
});

test("a relay that a secure site could not reach is refused", () => {
  const options = ["--relay", "ws://example.com/relay", "--url", "https://example.com"];
  const { status, stderr } = spawnSync(join(ROOT, "scripts/pack"), options, {
    cwd: outside,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("only by wss://")]);
});
