// Online play as its players meet it. The rules and the cheats are tested in src/online.

import { Friend, inTurnOrder, startBattle, test } from "../support/online.js";
import { CELLS, SHIP } from "../support/sea.js";
import { PHONE, cutOff, expect, expectAccessible, overflow, reload } from "../support/test.js";

const APPEND = 2;
const waterOf = (friend) => CELLS.find((cell) => !friend.decks.includes(cell));

test("two friends play to the end over plain HTTP, and a rematch offer survives a reload", async ({
  device,
  relay,
}) => {
  test.slow();
  const [host, guest] = [await device(), await device(PHONE)];
  await host.open(relay.url.replace("127.0.0.1", "home-network.test"));
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  const invite = await host.invite("<b>Anna</b>");
  await expectAccessible(host.page);
  const ids = await host.page.locator("[id]").evaluateAll((elements) => elements.map(({ id }) => id));
  expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
  await host.setFleet();

  await guest.open(invite);
  await expect(guest.status).toHaveText("<b>Anna</b> invites you to play!");
  await expect(guest.page.locator("#invited-to")).toContainText("10 ships");
  await expectAccessible(guest.page);
  await guest.giveName("Boris");
  await guest.press("Join");
  await expect(host.status).toHaveText("Boris is placing ships…");
  await host.expectTurn("theirs");
  await guest.setFleet();

  const [first, second] = await inTurnOrder(host, guest);
  await expect(first.page).toHaveTitle(/^● Your turn/);
  await expect(second.page).not.toHaveTitle(/Your turn/);
  await first.shoot(waterOf(second));
  await expectAccessible(guest.page);
  expect([await overflow(guest.page), await cutOff(guest.page)]).toEqual([[0, 0], []]);
  await second.shoot(...first.decks);
  for (const friend of [first, second]) await friend.expectTurn("over");
  await expect.poll(() => first.cells(first.enemy, SHIP)).toEqual(second.decks);
  await expect(guest.page.locator("b", { hasText: "Anna" })).toHaveCount(0);

  await first.press("Play again");
  await reload(first.page);
  await expect(first.presence).toHaveText("You offered a rematch");
  await second.open(new URL("./", invite).href);
  await second.press("Play online");
  await expect(second.presence).toContainText("wants a rematch!");
  await second.press("Play again");
  await expect(first.button("Quick start")).toBeVisible();
  await expect(first.page.locator("#online-score")).toHaveText("0 : 1");

  for (const friend of [host, guest]) {
    await friend.open(new URL("record.html", invite).href);
    await expect(friend.page.locator("a[href*='#game=']")).toHaveCount(1);
  }
});

test("a preview takes no seat, and of two who press Join at once one watches", async ({ device, relay }) => {
  const [host, ...visitors] = [await device(), await device(), await device()];
  await host.open(relay.url);
  const invite = await host.invite();
  // Each visitor's first append is held back, so that both are made before either is heard.
  const held = [];
  for (const visitor of visitors) {
    await visitor.page.routeWebSocket(/relay$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) => {
        if (frame[0] === APPEND && held.length < 2) held.push(() => server.send(frame));
        else server.send(frame);
      });
    });
    await visitor.open(invite);
    await expect(visitor.button("Join")).toBeVisible();
  }
  await expect(host.presence).toBeHidden();

  await Promise.all(visitors.map((visitor) => visitor.press("Join")));
  await expect.poll(() => held.length).toBe(2);
  held.forEach((send) => send());
  for (const visitor of visitors) await expect(visitor.presence).toBeVisible();
  const turns = await Promise.all(visitors.map((visitor) => visitor.turn()));
  expect(turns.toSorted()).toEqual(["theirs", "watching"]);

  const [guest, watcher] = turns[0] === "watching" ? visitors.toReversed() : visitors;
  await host.setFleet();
  await guest.setFleet();
  const [first, second] = await inTurnOrder(host, guest);
  await first.shoot(waterOf(second));
  await expect(watcher.log).toHaveCount(1);
  const seen = async () => [await watcher.cells(watcher.own, SHIP), await watcher.cells(watcher.enemy, SHIP)];
  expect(await seen()).toEqual([[], []]);
  await second.resign();
  await expect.poll(seen).toEqual([host.decks, guest.decks]);
});

test("a second tab and another device are the same player, and phrases can be muted", async ({
  device,
  relay,
}) => {
  const { first, second, invite } = await startBattle(device, relay.url);
  const tab = await new Friend(await first.page.context().newPage()).open(invite);
  await tab.shoot(second.decks[0]);
  await expect(first.log).toHaveCount(1);

  await first.fromMenu("Continue on another device");
  const privateLink = await first.page.getByRole("textbox", { name: "Your private link" }).inputValue();
  await first.page.context().close();
  const phone = await (await device()).open(privateLink);
  await phone.shoot(second.decks[1]);
  expect(await phone.cells(phone.own, SHIP)).toEqual(first.decks);
  await expect(phone.page).toHaveURL(invite);

  await phone.press("Say something", "Good luck!");
  await expect(second.page.locator("#said")).toContainText("Good luck!");
  await second.press("Say something");
  await second.page.getByRole("checkbox", { name: "Hide what my friend says" }).check();
  await second.page.keyboard.press("Escape");
  await phone.press("Say something", "Oops!");
  await phone.shoot(second.decks[2]);
  await expect(second.log).toHaveCount(3);
  expect(await second.page.locator("#said").textContent()).not.toContain("Oops!");
});

test("a shot waits for a friend who is away, and a game can be ended on one who has gone", async ({
  device,
  relay,
}) => {
  const { first, second } = await startBattle(device, relay.url);
  await second.page.goto("about:blank");
  await expect(first.presence).toContainText("is away");
  await first.fire(second.decks[0]);
  await expect(first.status).toContainText("Shot sent, waiting");
  await first.expectTurn("theirs");

  // Any visit to the game answers it, and lists the games that are open.
  await second.open(relay.url);
  await expect(first.log).toHaveCount(1);
  await second.page.getByRole("link", { name: "is to move" }).click();
  await expect(second.log).toHaveCount(1);

  await second.page.goto("about:blank");
  await first.page.locator("#stop-waiting").click({ timeout: 30_000 });
  await first.page.locator("#confirm-yes").click();
  await expect(first.status).toContainText("left. The game ended with no winner.");
  await first.expectTurn("over");
  expect(await first.cells(first.enemy, SHIP)).not.toContain(second.decks.at(-1));
  await first.filed();
  await first.open(`${relay.url}record.html`);
  await expect(first.page.locator("a[href*='#game=']")).toContainText(/left/i);
});

test("with no relay in reach Play online says so, and the computer still plays", async ({ device, site }) => {
  const player = await (await device()).open(site);
  await player.press("Play online");
  await expect(player.status).toContainText("Online play is not available");
  await player.press("Computer", "Quick start");
  await player.expectScreen("battle");
  await player.open(`${site}#join=abc`);
  await expect(player.notices).toContainText("This invite is cut short");
});

test("tic-tac-toe plays online, with a rematch and a score", async ({ device, relay }) => {
  const [host, guest] = [await device(), await device()];
  await host.open(`${relay.url}tic-tac-toe.html`);
  await guest.join(await host.invite("Anna"), "Boris");
  const [first, second] = await inTurnOrder(host, guest);
  await second.page.keyboard.press("3");
  for (const [turn, key] of [..."74859"].entries()) {
    const player = turn % 2 ? second : first;
    await player.expectTurn("mine");
    await player.page.keyboard.press(key);
  }
  await expect(first.status).toHaveText("You win!");
  await expect(second.status).toHaveText(/^(Anna|Boris) wins!$/);
  await expect(second.log).toHaveCount(5);
  await expect(second.button("Undo")).toBeHidden();
  await expect(second.page.getByRole("link", { name: "Replay" })).toHaveAttribute("href", /#game=/);

  for (const player of [first, second]) await player.press("Play again");
  await inTurnOrder(host, guest);
  await expect(first.page.locator(".wins")).toHaveText(first === host ? ["1", "0"] : ["0", "1"]);
  await host.press("Two players");
  await expect(host.page.getByRole("link", { name: /^Boris is / })).toBeVisible();
});

test("a tab in the background notifies on its turn, once that is allowed", async ({ device, relay }) => {
  const { first, second } = await startBattle(device, relay.url);
  await second.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.notified = [];
    window.Notification = class extends EventTarget {
      static permission = "granted";
      constructor(text) {
        super();
        window.notified.push(text);
      }
    };
  });
  await first.shoot(waterOf(second));
  await expect(second.page).toHaveTitle(/Your turn/);
  expect(await second.page.evaluate(() => window.notified)).toEqual([
    expect.stringMatching(/is waiting for your move/),
  ]);
});

test("a room takes the current rules, its host can change them, and a salvo is answered as one turn", async ({
  device,
  relay,
}) => {
  const [host, guest] = [await device(PHONE), await device(PHONE)];
  await host.open(relay.url);
  await host.choose("Quick");
  const withdrawn = await host.invite();
  await host.page.locator("#invite-rules", { hasText: "Quick" }).tap();
  await host.page.locator("dialog[open] .card[value=salvo]").tap();
  await expect(host.page.locator("#invite-rules")).toContainText("Salvo");
  await guest.open(withdrawn);
  await expect(guest.status).toHaveText("This invite was cancelled.");
  await guest.open(await host.invite());
  await expect(guest.page.locator("#invited-to")).toContainText("Salvo");
  await guest.press("Join");
  await host.setFleet();
  await guest.setFleet();
  const [first, second] = await inTurnOrder(host, guest);
  await first.fire(...second.decks.slice(0, 5));
  await expect(second.log).toHaveCount(0);
  await first.page.locator("#fire").tap();
  await expect(second.log).toHaveCount(5);
  await second.expectTurn("mine");
});

test("on a phone both boards use the room, and nothing scrolls @layout", async ({ device, relay }) => {
  const { first } = await startBattle(() => device(PHONE), relay.url);
  for (const [width, height, leastOwn, leastEnemy] of [
    [390, 844, 220, 350],
    [360, 760, 190, 320],
    [360, 560, 110, 210],
  ]) {
    await first.page.setViewportSize({ width, height });
    await expect.poll(() => overflow(first.page)).toEqual([0, 0]);
    await expect(first.button("Resign")).toBeInViewport({ ratio: 0.99 });
    expect((await first.own.boundingBox()).width).toBeGreaterThanOrEqual(leastOwn);
    expect((await first.enemy.boundingBox()).width).toBeGreaterThanOrEqual(leastEnemy);
  }
});
