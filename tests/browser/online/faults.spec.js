// Two browsers finish a game while the network and the relay fail under them.

import { Friend, inTurnOrder, startBattle, test } from "../support/online.js";
import { APPEND, RelayProxy } from "../support/proxy.js";
import { Relay, postgresDatabase } from "../support/relay.js";
import { expect, noteUncaught } from "../support/test.js";

const STORED = "relay_entries_stored_total";
const FAILED_WRITES = 'relay_refusals_total{reason="storage-failed"}';
/** A page waits up to eight seconds between tries. */
const RECONNECTED = { timeout: 30_000 };
const FOUR_DAYS = 4 * 24 * 60 * 60 * 1000;

test.describe.configure({ timeout: 180_000 });

/** The body and the envelopes of an append, as docs/protocol.md lays it out. */
function readAppend(frame) {
  const [DEMAND_AT, ENVELOPE_SIZE] = [21 + 32 + 64 + 32, 57];
  const count = frame[DEMAND_AT + 1];
  const [nothing, deposit, opening] = [1, 2 + 32 * count, 6 + count];
  const bodyAt = DEMAND_AT + [nothing, deposit, opening][frame[DEMAND_AT]] + 2;
  const bodyEnd = bodyAt + frame.readUInt16BE(bodyAt - 2);
  const envelopes = [];
  for (let at = bodyEnd; at < frame.length; at += ENVELOPE_SIZE)
    envelopes.push(frame.subarray(at, at + ENVELOPE_SIZE));
  return { body: frame.subarray(bodyAt, bodyEnd), envelopes };
}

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
    await this.shooter.expectTurn("mine");
    await this.expectUndecided();
  }

  async expectUndecided() {
    for (const player of [this.shooter, this.target]) {
      await expect(player.body).not.toHaveAttribute("data-result");
      await expect(player.button("Claim the win")).toBeHidden();
    }
  }

  /** Then both players, and a newcomer who has only the relay's word, list each shot once. The shooter has won. */
  async finish(newcomer, invite) {
    await this.shooter.shoot(...this.target.decks.slice(this.fired));
    await newcomer.open(invite);
    for (const viewer of [this.shooter, this.target, newcomer]) {
      await viewer.expectTurn("over");
      const cells = (await viewer.shots()).map(([, cell]) => cell);
      expect(cells.toSorted()).toEqual(this.target.decks.toSorted());
    }
    await this.shooter.expectResult("won");
    await this.target.expectResult("lost");
  }
}

test("a lost acknowledgement, a kill, a wipe or a full disk loses no move, doubles none and decides no game", async ({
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
    expect(await relay.metric(STORED)).toBe(stored + 1);
  });

  await test.step("the relay is killed, for days by the clock of the player who is owed a move", async () => {
    await relay.kill();
    await game.fire();
    await second.page.clock.setSystemTime(Date.now() + FOUR_DAYS);
    await expect(second.page.locator("#clock")).toHaveText("Their time: 0:00");
    await game.expectUndecided();
    await relay.restart();
    await game.expectAnswered();
    expect(await relay.metric(STORED)).toBe(1);
  });

  await test.step("its database is wiped", async () => {
    await relay.wipe();
    await game.fire();
    await game.expectAnswered();
    // A fleet whose entry the other player put back is deposited once more, by its owner.
    expect([0, 1, 2]).toContain((await relay.metric(STORED)) - (stored + 3));
  });

  await test.step("its disk is full", async () => {
    const refilled = await relay.metric(STORED);
    await relay.failWrites();
    await game.fire();
    await expect.poll(() => relay.metric(FAILED_WRITES)).toBeGreaterThan(0);
    await expect(first.page.getByText("The server cannot save just now")).toBeVisible();
    await expect(second.log).toHaveCount(game.fired - 1);
    await game.expectUndecided();
    await relay.failWrites(false);
    await game.expectAnswered();
    expect(await relay.metric(STORED)).toBe(refilled + 1);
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
  const [bodies, envelopes] = [[], []];
  const tap = ({ payload }) => {
    if (payload[0] !== APPEND) return;
    const sent = readAppend(payload);
    // A shot is an opening, which has no body.
    if (sent.body.length > 0) bodies.push(sent.body);
    // An envelope starts with its nonce, whose end is zeros.
    envelopes.push(...sent.envelopes.map((envelope) => envelope.subarray(24)));
  };
  const tappedDevice = async () => {
    const friend = await device();
    friend.page.on("websocket", (socket) => socket.on("framesent", tap));
    return friend;
  };
  const { first, second, invite } = await startBattle(tappedDevice, relay.url);
  await new Sinking(first, second).finish(await device(), invite);

  const database = await relay.storedBytes();
  const held = database.toString("latin1") + relay.log();
  for (const secret of ["Anna", "Boris", invite.split("#join=")[1]])
    expect(held.includes(secret), secret).toBe(false);
  expect(held.match(/[A-J]\d+-[A-J]\d+/)?.[0]).toBeUndefined();

  // Shots and ships are not sent as text. In the clear, a kind, a cell or "water" would repeat at its place.
  for (const [secrets, least] of [
    [bodies, 4],
    [envelopes, 200],
  ]) {
    const shortest = Math.min(...secrets.map((secret) => secret.length));
    expect(shortest).toBeGreaterThan(0);
    expect(secrets.filter((secret) => database.includes(secret)).length).toBeGreaterThan(least * 0.9);
    for (let place = 0; place < shortest; place++) {
      const values = new Set(secrets.map((secret) => secret[place]));
      expect(values.size, `byte ${place}`).toBeGreaterThan(secrets.length / 2);
    }
  }
});

test("with no connection a shot, a resignation and an offer each say that they have not gone", async ({
  device,
  relay,
}) => {
  const { first, second } = await startBattle(device, relay.url);
  const disconnect = async () => {
    await relay.kill();
    await expect(first.presence).toHaveText("No connection. Trying again…");
  };

  await disconnect();
  await first.fire(second.decks[0]);
  await expect(first.status).toHaveText("No connection. Your move is saved, and goes when it is back.");
  await relay.restart();
  for (const { log } of [first, second]) await expect(log).toHaveCount(1, RECONNECTED);

  await disconnect();
  await first.resign();
  await expect(first.status).toHaveText("You resigned. Your friend will know when the connection is back.");
  await first.expectTurn("over");
  await first.expectResult("lost");
  await first.fire(second.decks[1]);
  await relay.restart();
  await expect(second.body).toHaveAttribute("data-result", "won", RECONNECTED);
  for (const { log } of [first, second]) await expect(log).toHaveCount(1);

  await disconnect();
  await first.press("Play again");
  await expect(first.status).toHaveText("No connection. Your friend will know when it is back.");
  await relay.restart();
  await expect(first.status).toContainText("Anna has your offer of a rematch", RECONNECTED);
  await expect(second.presence).toHaveText("Boris wants a rematch!", RECONNECTED);
});

test("a friend whose page sits in the back/forward cache is away, until it is shown again", async ({
  device,
  faults,
  launchOptions,
  playwright,
  relay,
}) => {
  const ignoreDefaultArgs = ["--disable-back-forward-cache"];
  const browser = await playwright.chromium.launch({ ...launchOptions, ignoreDefaultArgs });
  try {
    const context = await browser.newContext();
    noteUncaught(context, faults);
    const [host, guest] = [await device(), new Friend(await context.newPage())];
    await host.open(relay.url);
    await guest.join(await host.invite("Anna"), "Boris");
    await expect(host.presence).toHaveText("Boris is here");
    await guest.page.evaluate(() =>
      addEventListener("pageshow", (it) => (localStorage.cached = it.persisted)),
    );

    await guest.page.goto(`${relay.url}healthz`);
    await expect(host.presence).toHaveText("Boris is away");
    await guest.page.evaluate(() => history.back());
    await expect(host.presence).toHaveText("Boris is here");

    // Playwright loses hold of a page that comes back from the cache.
    const otherTab = await context.newPage();
    await otherTab.goto(`${relay.url}healthz`);
    expect(await otherTab.evaluate(() => localStorage.cached)).toBe("true");
  } finally {
    await browser.close();
  }
});
