// Two browsers finish a game while the network and the relay fail under them.

import { inTurnOrder, startBattle, test } from "../support/online.js";
import { RelayProxy } from "../support/proxy.js";
import { Relay, postgresDatabase } from "../support/relay.js";
import { expect } from "../support/test.js";

const STORED = "relay_entries_stored_total";
const FAILED_WRITES = 'relay_refusals_total{reason="storage-failed"}';
/** The shot and its answer. */
const ENTRIES_A_SHOT = 2;
/** A page waits up to eight seconds between tries. */
const RECONNECTED = { timeout: 30_000 };

test.describe.configure({ timeout: 180_000 });

/** One player sinks the other's fleet deck by deck, so that every shot is known beforehand. */
class Sinking {
  fired = 0;

  constructor(shooter, target) {
    this.shooter = shooter;
    this.target = target;
  }

  async fire() {
    await this.shooter.expectTurn("mine");
    await this.shooter.fire(this.target.decks[this.fired++]);
  }

  async expectAnswered() {
    for (const { log } of [this.shooter, this.target]) await expect(log).toHaveCount(this.fired, RECONNECTED);
  }

  /** Then both players, and a newcomer who has only the relay's word, must list each shot once. */
  async finish(newcomer, invite) {
    await this.shooter.shoot(...this.target.decks.slice(this.fired));
    await newcomer.open(invite);
    for (const viewer of [this.shooter, this.target, newcomer]) {
      await viewer.expectTurn("over");
      const cells = (await viewer.shots()).map(([, cell]) => cell);
      expect(cells.toSorted()).toEqual(this.target.decks.toSorted());
    }
  }
}

test("no move is lost or doubled by a lost acknowledgement, a kill, a wipe or a full disk", async ({
  device,
  relay,
}) => {
  const proxy = await RelayProxy.start([relay]);
  const { first, second, invite } = await startBattle(device, proxy.url);
  const game = new Sinking(first, second);
  await game.fire();
  await game.expectAnswered();
  const stored = await relay.metric(STORED);

  await test.step("an acknowledgement is dropped", async () => {
    const dropped = proxy.dropNextAcknowledgement();
    await game.fire();
    await dropped;
    await game.expectAnswered();
    expect(await relay.metric(STORED)).toBe(stored + ENTRIES_A_SHOT);
  });

  await test.step("the relay is killed", async () => {
    await relay.kill();
    await game.fire();
    await relay.restart();
    await game.expectAnswered();
    expect(await relay.metric(STORED)).toBe(ENTRIES_A_SHOT);
  });

  await test.step("its database is wiped", async () => {
    await relay.wipe();
    await game.fire();
    await game.expectAnswered();
    expect(await relay.metric(STORED)).toBe(stored + 3 * ENTRIES_A_SHOT);
  });

  await test.step("its disk is full", async () => {
    await relay.failWrites();
    await game.fire();
    await expect.poll(() => relay.metric(FAILED_WRITES)).toBeGreaterThan(0);
    await expect(first.page.getByText("The server cannot save just now")).toBeVisible();
    await expect(second.log).toHaveCount(game.fired - 1);
    await relay.failWrites(false);
    await game.expectAnswered();
    expect(await relay.metric(STORED)).toBe(stored + 4 * ENTRIES_A_SHOT);
  });

  await game.finish(await device(), invite);
  await proxy.stop();
});

test("players on two relays with one PostgreSQL play on when one is killed", async ({ device }) => {
  const database = await postgresDatabase();
  const [doomed, survivor] = await Promise.all([Relay.start({ database }), Relay.start({ database })]);
  const balancer = await RelayProxy.start([doomed, survivor]);
  try {
    const [host, guest] = [await device(), await device()];
    await host.open(balancer.url);
    const invite = await host.invite("Anna");
    await guest.join(invite.replace(balancer.url, survivor.url), "Boris");
    for (const player of [host, guest]) await player.setFleet();
    const game = new Sinking(...(await inTurnOrder(host, guest)));
    await game.fire();
    await game.expectAnswered();
    await expect(guest.presence).toHaveText("Anna is here");
    for (const relay of [doomed, survivor]) expect(await relay.metric("relay_connections")).toBe(1);

    await game.fire();
    await doomed.kill();
    await game.expectAnswered();
    await game.finish(await device(), invite);
  } finally {
    await Promise.all([balancer.stop(), doomed.stop(), survivor.stop()]);
  }
});

test("the relay's database and log hold no name, ship or shot in the clear", async ({ device, relay }) => {
  const [APPEND, HEADER_SIZE] = [2, 21];
  const entries = [];
  const tappedDevice = async () => {
    const friend = await device();
    friend.page.on("websocket", (socket) =>
      socket.on(
        "framesent",
        ({ payload }) => payload[0] === APPEND && entries.push(payload.subarray(HEADER_SIZE)),
      ),
    );
    return friend;
  };
  const { first, second, invite } = await startBattle(tappedDevice, relay.url);
  await new Sinking(first, second).finish(await device(), invite);

  const database = await relay.storedBytes();
  const held = database.toString("latin1") + relay.log();
  for (const secret of ["Anna", "Boris", invite.split("#join=")[1]])
    expect(held.includes(secret), secret).toBe(false);
  expect(held.match(/[A-J]\d+-[A-J]\d+/)?.[0]).toBeUndefined();

  // Shots and ships are not sent as text. In the clear, a kind or a cell would repeat at its place in the entries.
  const shortest = Math.min(...entries.map((entry) => entry.length));
  const stored = entries.filter((entry) => database.includes(entry.subarray(0, shortest)));
  expect(stored.length).toBeGreaterThan(second.decks.length * ENTRIES_A_SHOT);
  for (let place = 0; place < shortest; place++) {
    const values = new Set(stored.map((entry) => entry[place]));
    expect(values.size, `byte ${place}`).toBeGreaterThan(stored.length / 2);
  }
});
