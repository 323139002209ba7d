// Online play as its players meet it. The rules and the cheats are tested in crates/app/src/online.

import { Friend, inTurnOrder, startBattle, test } from "../support/online.js";
import { APPEND } from "../support/proxy.js";
import { SHIP } from "../support/sea.js";
import { PHONE, cutOff, expect, expectAccessible, overflow, reload } from "../support/test.js";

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
  await host.setFleetEarly();

  await guest.open(invite);
  await expect(guest.status).toHaveText("<b>Anna</b> invites you to play!");
  await expect(guest.page.locator("#invited-to")).toContainText("10 ships");
  await expectAccessible(guest.page);
  await guest.giveName("Boris");
  await guest.press("Join");
  await expect(host.status).toHaveText("Boris is placing ships…");
  await host.expectTurn("theirs");
  await guest.setFleet();

  const [first, second] = [guest, host];
  await first.expectTurn("mine");
  await expect(first.page).toHaveTitle(/^● Your turn/);
  await expect(second.page).not.toHaveTitle(/Your turn/);
  await first.shoot(second.water());
  await expectAccessible(guest.page);
  expect([await overflow(guest.page), await cutOff(guest.page)]).toEqual([[0, 0], []]);
  await second.shoot(...first.decks);
  for (const friend of [first, second]) await friend.expectTurn("over");
  await expect.poll(() => first.cells(first.enemy, SHIP)).toEqual(second.decks);
  await expect(guest.page.locator("b", { hasText: "Anna" })).toHaveCount(0);

  await first.press("Play again");
  await reload(first.page);
  await expect(first.status).toContainText("has your offer of a rematch");
  await second.open(new URL("./", invite).href);
  await second.press("Friend");
  await second.games.filter({ hasText: "Boris wants a rematch!" }).click();
  await expect(second.presence).toHaveText("Boris wants a rematch!");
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
  await first.shoot(second.water());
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

test("a shot is answered while the friend is away, and leaving decides nothing", async ({
  device,
  relay,
}) => {
  const { first, second } = await startBattle(device, relay.url);
  await second.page.goto("about:blank");
  await expect(first.presence).toHaveText("Anna is away");
  await first.shoot(second.decks[0], second.water());
  await expect(first.status).toHaveText("Your friend is away. Keep firing, or come back later.");
  await first.expectTurn("theirs");
  await expect(first.button("Claim the win")).toBeHidden();
  await expect(first.body).not.toHaveAttribute("data-result");
  expect(await first.cells(first.enemy, SHIP)).not.toContain(second.decks.at(-1));

  await second.open(relay.url);
  await second.press("Friend");
  await second.games.filter({ hasText: "Boris is waiting for your move" }).click();
  await expect(second.log).toHaveCount(2);
  await second.expectTurn("mine");
});

test("a friend who has gone is not said to be placing ships", async ({ device, relay }) => {
  const [host, guest] = [await device(), await device()];
  await host.open(relay.url);
  const invite = await host.invite("Anna");
  await host.setFleetEarly();
  await guest.join(invite, "Boris");
  await expect(host.status).toHaveText("Boris is placing ships…");
  await guest.page.goto("about:blank");
  await expect(host.status).toHaveText("Boris has not placed ships yet. You can come back later.");

  await host.page.goto("about:blank");
  await guest.open(invite);
  await guest.setFleet();
  await guest.expectTurn("mine");
  await expect(guest.status).not.toContainText("placing");
  await expect(guest.presence).toHaveText("Anna is away");
  await guest.page.goto("about:blank");
  await host.open(invite);
  await expect(host.status).toHaveText("Your friend is away. Keep firing, or come back later.");
});

test("a name that is being typed when the friend joins is kept", async ({ device, relay }) => {
  const [host, guest] = [await device(), await device()];
  await host.open(relay.url);
  const invite = await host.invite();
  await host.page.getByRole("textbox", { name: "Your name" }).pressSequentially("Anna");
  await guest.join(invite, "Boris");
  await expect(guest.presence).toHaveText("Anna is here");
  await host.page.keyboard.type("bel\n");
  await expect(guest.presence).toHaveText("Annabel is here");
});

test("a rematch can be taken back and declined, and an offer is no turn", async ({ device, relay }) => {
  const { host, guest } = await startBattle(device, relay.url);
  await expect(guest.page).toHaveTitle(/Your turn/);
  await host.resign();
  await host.press("Play again");
  await expect(guest.presence).toHaveText("Anna wants a rematch!");
  for (const { page } of [host, guest]) await expect(page).not.toHaveTitle(/Your turn/);
  await host.press("Take back the offer");
  await expect(guest.presence).toHaveText("Anna is here");
  await expect(guest.button("No rematch")).toBeHidden();

  await guest.press("Play again");
  await host.press("No rematch");
  await expect(guest.presence).toHaveText("Anna said no to a rematch");
  await expect(guest.status).not.toContainText("has your offer");
  await guest.expectResult("won");
  await host.expectResult("lost");

  await host.press("Play again");
  await expect(guest.presence).toHaveText("Anna wants a rematch!");
  await guest.press("Play again");
  for (const friend of [host, guest]) await friend.setFleet();
  await host.expectTurn("mine");
});

test("a game is called off only before its first shot, counts for nobody, and leads to a new invite", async ({
  device,
  relay,
}) => {
  const { host, guest, invite } = await startBattle(device, relay.url);
  await host.fromMenu("Call off the game");
  await host.page.locator("#confirm-yes").click();
  await expect(host.status).toHaveText("You called the game off. Nobody wins.");
  await expect(guest.status).toHaveText("Anna called the game off. Nobody wins.");
  for (const friend of [host, guest]) await friend.expectResult("unfinished");

  await guest.press("Invite a friend");
  await expect.poll(() => guest.link()).not.toBe(invite);
  await host.join(await guest.link());
  for (const friend of [host, guest]) await friend.setFleet();
  await host.shoot(guest.decks[0]);
  await expect(guest.log).toHaveCount(1);
  for (const friend of [host, guest]) {
    await friend.page.locator("#open-games").click();
    await expect(friend.button("Continue on another device")).toBeVisible();
    await expect(friend.button("Call off the game")).toBeHidden();
    await friend.page.keyboard.press("Escape");
  }

  // The one game in each record is the second.
  await host.resign();
  for (const friend of [host, guest]) {
    await friend.filed();
    await friend.open(`${relay.url}record.html`);
    await expect(friend.page.locator("a[href*='#game=']")).toHaveCount(1);
  }
});

test("Friend lists and counts the games that wait, and one that ended meanwhile is announced", async ({
  device,
  relay,
}) => {
  const { host: anna, guest: boris } = await startBattle(device, relay.url);
  const [clara, miss] = [await device(), anna.water()];
  await clara.join(await anna.invite(), "Clara");
  for (const friend of [anna, clara]) await friend.setFleet();
  await clara.expectTurn("mine");
  await anna.press("Computer", "Friend");
  await expect(anna.games).toHaveText([/^Clara is to move/, /^Boris is to move/]);
  await expect(anna.friendTab).not.toHaveAttribute("data-count");

  await boris.shoot(miss);
  await expect(anna.games).toHaveText([/^Boris is waiting for your move/, /^Clara is to move/]);
  await expect(anna.friendTab).toHaveAttribute("data-count", "1");
  await expectAccessible(anna.page);

  await anna.page.goto("about:blank");
  await clara.resign();
  await clara.filed();
  await anna.open(relay.url);
  await expect(anna.notices).toContainText(["Clara: you won"]);
  await expect(anna.friendTab).toHaveAttribute("data-count", "2");
  await anna.press("Friend");
  await anna.games.filter({ hasText: "Clara: you won" }).click();
  await anna.expectResult("won");
  await expect(anna.friendTab).toHaveAttribute("data-count", "1");
  await reload(anna.page);
  await expect(anna.presence).toHaveText("Clara is here");
  await expect(anna.notices.filter({ hasText: "you won" })).toHaveCount(0);
});

test("a pasted message opens the invite in it, on the page of its game", async ({ device, relay }) => {
  const [host, guest] = [await device(), await device()];
  await host.open(`${relay.url}tic-tac-toe.html`);
  const invite = await host.invite("Anna");
  await guest.open(relay.url);
  await guest.press("Friend");
  const [field, fault] = [guest.page.locator("#paste-invite"), guest.page.locator("#paste-fault")];
  await expect(fault).toBeHidden();
  await field.fill("See you at six");
  await expect(fault).toBeVisible();
  await field.fill(`Play with me! ${invite} See you there`);
  await expect(guest.status).toHaveText("Anna invites you to play!");
  await expect(guest.page).toHaveURL(/tic-tac-toe/);
});

test("a link opens even if the room on show changes at that moment", async ({ device, relay }) => {
  const [anna, boris] = [await device(), await device()];
  for (const host of [anna, boris]) await host.open(relay.url);
  const invite = await anna.invite("Anna");
  const followWhileChanging = (link) =>
    boris.page.evaluate((address) => {
      location.href = address;
      document.querySelector("[name=pace][value=timed]").click();
    }, link);

  await boris.invite("Boris");
  await followWhileChanging(invite);
  await expect(boris.button("Join")).toBeVisible();
  await expect(boris.page).toHaveURL(invite);

  await boris.invite();
  await followWhileChanging("#daily");
  await expect(boris.button("Daily")).toHaveAttribute("aria-current", "true");
});

test("with no relay in reach Play online says so, and the computer still plays", async ({ device, site }) => {
  const player = await (await device()).open(site);
  await player.press("Friend", "Play online");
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
  const [first, second] = [guest, host];
  await second.expectRoom("playing");
  await second.page.keyboard.press("3");
  for (const [turn, key] of [..."74859"].entries()) {
    const player = turn % 2 ? second : first;
    await player.expectTurn("mine");
    await player.page.keyboard.press(key);
  }
  await expect(first.status).toHaveText("You win!");
  await expect(second.status).toHaveText("Boris wins!");
  await expect(second.log).toHaveCount(5);
  await expect(second.button("Undo")).toBeHidden();
  await expect(second.page.getByRole("link", { name: "Review" })).toHaveAttribute("href", /#game=/);

  for (const player of [first, second]) await player.press("Play again");
  await host.expectTurn("mine");
  await expect(first.page.locator(".wins")).toHaveText(["0", "1"]);
  await host.press("Friend", "Two players", "Friend");
  await expect(host.games).toHaveText([/^Boris is waiting for your move/]);
});

test("a tab in the background notifies on its turn, once that is allowed", async ({ device, relay }) => {
  const allowing = async () => {
    const friend = await device({ serviceWorkers: "allow", permissions: ["notifications"] });
    // A real subscription would ask the browser's maker for an endpoint.
    await friend.page.addInitScript(() => (PushManager.prototype.subscribe = () => new Promise(() => {})));
    return friend;
  };
  const { first, second } = await startBattle(allowing, relay.url);
  const notified = () =>
    second.page.evaluate(async () => {
      const shown = await (await navigator.serviceWorker.ready).getNotifications();
      return shown.map(({ title, body }) => `${title} ${body}`);
    });
  await second.page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  expect(await notified()).toEqual([]);
  await first.shoot(second.water());
  await expect(second.page).toHaveTitle(/Your turn/);
  await expect.poll(notified).toEqual([expect.stringContaining("Boris is waiting for your move")]);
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
  const newLink = host.notices.filter({ hasText: "New rules, new link" });
  await expect(newLink).toBeVisible();
  await guest.open(withdrawn);
  await expect(guest.status).toHaveText("This invite was cancelled.");
  await guest.open(await host.link());
  await expect(guest.page.locator("#invited-to")).toContainText("Salvo");
  await guest.press("Join");
  await host.setFleet();
  await guest.setFleet();
  const [first, second] = await inTurnOrder(host, guest);
  await expect(newLink).toHaveCount(0);
  await first.fire(...second.decks.slice(0, 5));
  await expect(second.log).toHaveCount(0);
  await first.page.locator("#fire").tap();
  await expect(second.log).toHaveCount(5);
  await second.expectTurn("mine");
});

test("on a phone both boards use the room, and nothing scrolls @layout", async ({ device, relay }) => {
  const { first } = await startBattle(() => device(PHONE), relay.url);
  for (const [width, height, leastOwn, leastEnemy] of [
    [390, 844, 200, 350],
    [360, 760, 160, 320],
    [360, 560, 110, 210],
  ]) {
    await first.page.setViewportSize({ width, height });
    await expect.poll(() => overflow(first.page)).toEqual([0, 0]);
    await expect(first.button("Resign")).toBeInViewport({ ratio: 0.99 });
    expect((await first.own.boundingBox()).width).toBeGreaterThanOrEqual(leastOwn);
    expect((await first.enemy.boundingBox()).width).toBeGreaterThanOrEqual(leastEnemy);
  }
});
