// The two paces and their clocks, and what lets a seat last over days.

import { download, upload } from "../support/record.js";
import { DAY, MINUTE, RelayClock, SECOND } from "../support/relay-clock.js";
import { SHIP } from "../support/sea.js";
import { expect, expectAccessible } from "../support/test.js";
import { expectListed, readRecord, test as base } from "../support/visits.js";

const test = base.extend({
  time: ({}, use) => use(new RelayClock()),

  /** Two people whose relay goes by `time`. */
  friends: async ({ person, time }, use) => {
    const friends = [await person(), await person()];
    for (const { context } of friends) await time.show(context);
    await use(friends);
  },
});

test.describe.configure({ timeout: 180_000 });

/** Both come, set their fleets and stay. */
async function meet([anna, boris], pace = "Take your time") {
  const host = await anna.come();
  const invite = await host.invite("Anna");
  await host.page.getByRole("radio", { name: pace }).check();
  await host.setFleetEarly();
  const guest = await boris.come(invite);
  await expect(guest.page.locator("#online")).toContainText(pace);
  await guest.giveName("Boris");
  await guest.press("Join");
  await guest.setFleet();
  await host.expectScreen("battle");
  return { host, guest, invite };
}

async function meetReady(friends) {
  const { host, guest, invite } = await meet(friends, "Timed");
  for (const player of [host, guest]) await player.press("Ready");
  await guest.expectTurn("mine");
  return { host, guest, invite };
}

async function expectNoClaim(visitor) {
  await visitor.roundTrip();
  expect(await visitor.button("Claim the win").count()).toBe(0);
}

/** The room, the list, the record, the review and the prize, on both devices. */
async function expectWonOnTime(winner, loser, [winnersName, losersName]) {
  await expect(winner.status).toHaveText(`You win: ${losersName} ran out of time.`);
  await expect(loser.status).toHaveText("Your time ran out, so you lose.");
  for (const [player, other, result, name] of [
    [winner, loser, "won", losersName],
    [loser, winner, "lost", winnersName],
  ]) {
    await player.expectResult(result);
    await expect(player.clock).toBeHidden();
    await expect.poll(() => player.cells(player.enemy, SHIP)).toEqual(other.decks);
    await expectListed(player, `${name}: you ${result}`);
    await player.filed();
  }
  const [won, lost] = [await readRecord(winner), await readRecord(loser)];
  expect(won).toEqual({
    review: lost.review,
    line: expect.stringMatching(/ Won .*your friend's time ran out/),
    facts: expect.stringMatching(/^You won on time/),
    prize: "You have won a paper boat",
  });
  expect(lost).toMatchObject({
    line: expect.stringMatching(/ Lost .*your time ran out/),
    facts: expect.stringMatching(`^${winnersName} won on time`),
    prize: "No prize yet",
  });
}

test("a timed game waits for both to be ready, shows its clock, and has no firing ahead", async ({
  person,
}) => {
  const { host, guest } = await meet([await person(), await person()], "Timed");
  await expect(guest.status).toHaveText("A minute for each move. Press Ready to start.");
  await guest.press("Ready");
  await expect(guest.status).toHaveText("You are ready. Waiting for Anna…");
  await guest.expectTurn("theirs");
  await guest.fire(host.decks[0]);
  for (const player of [host, guest]) await expect(player.clock).toBeHidden();

  await host.press("Ready");
  await expect(guest.clock).toHaveText(/^Your time: (1:00|0:\d\d)$/);
  await expect(host.clock).toHaveText(/^Their time: (1:00|0:\d\d)$/);
  await expect(guest.clock).not.toHaveText(await guest.clock.textContent());
  await guest.shoot(host.water());
  await host.expectLog([host.water()]);
  await expect(host.clock).toHaveText(/^Your time/);
  await expectAccessible(host.page);

  await host.leave();
  await expect(guest.presence).toHaveText("Anna is away");
  await expect(guest.clock).toHaveText(/^Their time: /);
  await expect(guest.button("Keep firing")).toBeHidden();
  await guest.expectTurn("theirs");
});

test("in a timed game only the player who is owed a move can claim, once the minute is out", async ({
  friends,
  time,
}) => {
  const { host, guest } = await meetReady(friends);
  // A move that is late, but comes before any claim, stands. It starts the minute again.
  await time.pass(MINUTE);
  await expect(host.button("Claim the win")).toBeVisible();
  await guest.shoot(host.water());
  await expect(host.button("Claim the win")).toBeHidden();

  await time.pass(MINUTE - SECOND);
  for (const player of [host, guest]) await expectNoClaim(player);
  await time.pass(SECOND);
  await expect(guest.status).toHaveText("Anna is out of time. Claim the win, or wait on.");
  await expect(host.clock).toHaveText("Your time: 0:00");
  await expectNoClaim(host);
  await guest.press("Claim the win");
  await expectWonOnTime(guest, host, ["Boris", "Anna"]);
});

test("neither a device's own clock nor an outage of the relay runs out a friend's time", async ({
  friends,
  time,
  relay,
}) => {
  const { host } = await meetReady(friends);
  await host.page.clock.setSystemTime(Date.now() + DAY);
  await expectNoClaim(host);

  await relay.kill();
  await expect(host.presence).toHaveText("No connection. Trying again…");
  await time.pass(10 * MINUTE);
  await relay.restart();
  await expect(host.presence).toHaveText("Boris is here", { timeout: 30_000 });
  await expectNoClaim(host);
  await time.pass(MINUTE);
  await expect(host.button("Claim the win")).toBeVisible();
});

test("with no hurry a move may take three days, and the late player finds the game lost", async ({
  friends,
  time,
}) => {
  const [anna, boris] = friends;
  const { host, guest, invite } = await meet(friends);
  await guest.shoot(host.water());
  await expect(guest.clock).toHaveText(/^Their time: 3.days$/);
  for (const player of [host, guest]) await player.leave();

  await time.pass(3 * DAY - 120 * MINUTE);
  await boris.visit(invite, async (visitor) => {
    await expect(visitor.clock).toHaveText(/^Their time: 2.hours$/);
    await expectNoClaim(visitor);
  });

  await time.pass(120 * MINUTE);
  const winner = Object.assign(await boris.come(), { decks: guest.decks });
  await expect(winner.friendTab).toHaveAttribute("data-count", "1");
  await winner.friendTab.click();
  await winner.games.filter({ hasText: "Anna is out of time" }).click();
  await winner.press("Claim the win");
  await winner.expectResult("won");

  const loser = Object.assign(await anna.come(), { decks: host.decks });
  await expect(loser.notices).toContainText(["Boris: you lost"]);
  await loser.open(invite);
  await expectWonOnTime(winner, loser, ["Boris", "Anna"]);
});

test("a host who comes back on day 8 still has the seat", async ({ friends: [anna, boris], time }) => {
  const [invite, host] = await anna.visit("./", async (visitor) => {
    const link = await visitor.invite("Anna");
    await visitor.setFleetEarly();
    return [link, visitor];
  });
  await time.pass(6 * DAY);
  const guest = await boris.visit(invite, async (visitor) => {
    await visitor.press("Join");
    await visitor.setFleet();
    await visitor.shoot(host.water());
    return visitor;
  });
  await time.pass(2 * DAY);
  await anna.visit(invite, async (visitor) => {
    await visitor.expectLog([host.water()]);
    await visitor.shoot(guest.decks[0]);
    expect(await visitor.cells(visitor.own, SHIP)).toEqual(host.decks);
  });
});

test("an export says that it carries a game in play, which goes on at another device", async ({ person }) => {
  const [anna, boris, annasPhone] = [await person(), await person(), await person()];
  const { host, guest } = await meet([anna, boris]);
  await guest.shoot(host.water());
  await host.expectTurn("mine");
  await host.open(`${anna.site}record.html`);
  const file = await download(host.page, "Export");
  await expect(host.notices).toContainText([/online games in play: 1\. Keep it to yourself/]);
  await anna.context.close();

  const phone = await annasPhone.come("record.html");
  await upload(phone.page, file);
  await expect(phone.page.locator("#report")).toContainText(/Also taken: .*online games/);
  await phone.open(anna.site);
  await phone.friendTab.click();
  await phone.games.filter({ hasText: "Boris is waiting for your move" }).click();
  await phone.shoot(...guest.decks);
  expect(await phone.cells(phone.own, SHIP)).toEqual(host.decks);
  await phone.expectResult("won");
  await guest.expectResult("lost");
});

test("storage is asked to last at the first seat, and the screen to stay awake in a live game", async ({
  person,
}) => {
  const [anna, boris] = [await person(), await person()];
  for (const { context } of [anna, boris]) await context.addInitScript(noteRequests);
  const asked = (visitor, what) => expect.poll(() => visitor.page.evaluate((key) => window.asked[key], what));

  const host = await anna.come();
  await asked(host, "persist").toBe(0);
  const invite = await host.invite("Anna");
  await asked(host, "persist").toBe(1);
  await host.setFleetEarly();
  const guest = await boris.come(invite);
  await expect(guest.button("Join")).toBeVisible();
  await asked(guest, "persist").toBe(0);
  await asked(host, "wakeLocks").toBe(0);

  await guest.press("Join");
  await asked(guest, "persist").toBe(1);
  await guest.setFleet();
  await guest.shoot(host.water());
  for (const player of [host, guest]) await asked(player, "wakeLocks").toBe(1);

  await host.leave();
  await asked(guest, "wakeLocks").toBe(0);
  const back = await anna.come(invite);
  await asked(guest, "wakeLocks").toBe(1);
  await back.resign();
  for (const player of [back, guest]) await asked(player, "wakeLocks").toBe(0);
});

/** Runs in the page: counts the requests for lasting storage, and the wake locks that are held. */
function noteRequests() {
  const asked = (window.asked = { persist: 0, wakeLocks: 0 });
  if (!isSecureContext) return;
  navigator.storage.persist = async () => Boolean(++asked.persist);
  navigator.wakeLock.request = async (type) => {
    asked.wakeLocks += 1;
    const lock = Object.assign(new EventTarget(), { type, released: false });
    lock.release = async () => {
      if (!lock.released) asked.wakeLocks -= 1;
      lock.released = true;
    };
    return lock;
  };
}
