// Turn alerts, from the question to the game that a notification opens, and reminders where there are none.

import { PushService } from "../support/push-service.js";
import { Relay } from "../support/relay.js";
import { expect } from "../support/test.js";
import { test as base } from "../support/visits.js";

const HOUR = 60 * 60;

const test = base.extend({
  pushService: async ({}, use) => {
    const service = await PushService.start();
    await use(service);
    await service.stop();
  },

  relay: async ({ pushService }, use) => {
    const relay = await Relay.start({ flags: ["--push-origin", pushService.origin] });
    await use(relay);
    await relay.stop();
  },

  /** Someone whose browser can take pushes, and who says yes when it asks. `prompts` counts how often it did. */
  anna: async ({ person, pushService }, use) => {
    const anna = Object.assign(await person({ serviceWorkers: "allow" }), { prompts: 0 });
    await pushService.serve(anna.context, "/anna");
    await anna.context.exposeFunction("promptForNotifications", () => {
      anna.prompts += 1;
      return anna.context.grantPermissions(["notifications"]);
    });
    await anna.context.addInitScript(() => {
      Notification.requestPermission = () => window.promptForNotifications().then(() => "granted");
    });
    await use(anna);
  },
});

test.describe.configure({ timeout: 180_000 });

/** Gives a push to the device's service worker, with no page of the site open, and presses its notification. */
async function deliver({ context, site }, data, room) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  const registered = new Promise((found) => {
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [registration] }) => {
      if (registration) found(registration);
    });
  });
  await devTools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  await devTools.send("ServiceWorker.deliverPushMessage", {
    origin: new URL(site).origin,
    registrationId,
    data,
  });
  const press = () => context.serviceWorkers()[0]?.evaluate(pressNotification, room);
  let pressed;
  await expect.poll(async () => (pressed = await press())).toBeTruthy();
  await page.close();
  return pressed;
}

/** Runs in the service worker, which may open a window only on a real press. Gives the address that it asked for. */
async function pressNotification(tag) {
  const [notification] = await self.registration.getNotifications({ tag });
  if (!notification) return undefined;
  const address = await new Promise((opened) => {
    self.clients.openWindow = async (url) => opened(url);
    const press = new NotificationEvent("notificationclick", { notification });
    self.dispatchEvent(Object.assign(press, { waitUntil() {} }));
  });
  return { title: notification.title, address };
}

test("a push rings a closed page once, and opens the game that waits", async ({
  anna,
  person,
  pushService,
}) => {
  const boris = await person();
  const [battle, host] = await anna.visit("./", async (visitor) => {
    const invite = await visitor.invite("Anna");
    await visitor.setFleetEarly();
    await visitor.page.locator("#allow-alerts").click();
    await visitor.expectAlertsFor(1);
    return [invite, visitor];
  });
  const marks = await anna.visit("tic-tac-toe.html", async (visitor) => {
    const invite = await visitor.invite("Anna");
    await visitor.expectAlertsFor(2);
    return invite;
  });
  expect([anna.prompts, pushService.pushes]).toEqual([1, []]);

  await boris.visit(battle, async (guest) => {
    await guest.giveName("Boris");
    await guest.press("Join");
    await guest.setFleet();
    await guest.shoot(host.water());
    await expect.poll(() => pushService.pushes).toHaveLength(1);
    await guest.press("Keep firing");
    await guest.shoot(host.decks[0]);
  });
  await boris.visit(marks, async (guest) => {
    await guest.press("Join");
    await guest.expectTurn("mine");
    await guest.page.keyboard.press("5");
    await expect.poll(() => pushService.pushes).toHaveLength(2);
  });

  const rooms = pushService.pushes.map((push) => {
    expect(push).toMatchObject({
      method: "POST",
      path: "/anna",
      headers: { "content-encoding": "aes128gcm", ttl: expect.stringMatching(/^[1-9]\d*$/) },
    });
    const { aud, exp, sub } = pushService.claimsOf(push);
    // Only a site on HTTPS is given as the contact.
    expect([aud, sub]).toEqual([pushService.origin, undefined]);
    expect(exp - Date.now() / 1000).toBeGreaterThan(0);
    expect(exp - Date.now() / 1000).toBeLessThanOrEqual(24 * HOUR);
    expect(pushService.decrypt(push)).toMatch(/^\{"room":"[0-9a-f]{32}"\}$/);
    return JSON.parse(pushService.decrypt(push)).room;
  });

  for (const [at, [invite, moves]] of [
    [battle, [host.water()]],
    [marks, ["B2"]],
  ].entries()) {
    const shown = await deliver(anna, pushService.decrypt(pushService.pushes[at]), rooms[at]);
    expect(shown).toMatchObject({
      title: "There is news in your game with a friend.",
      address: `${anna.site}#room=${rooms[at]}`,
    });
    await anna.visit(shown.address, async (visitor) => {
      await expect(visitor.page).toHaveURL(invite);
      await visitor.expectLog(moves);
      await visitor.expectTurn("mine");
    });
  }

  // She has been back, so she can be rung again.
  await boris.visit(battle, async (guest) => {
    await guest.resign();
    await expect.poll(() => pushService.pushes).toHaveLength(3);
  });
  expect(pushService.decrypt(pushService.pushes[2])).toBe(pushService.decrypt(pushService.pushes[0]));
});

test("the question comes once, when there is only waiting left, and the menu can still say yes", async ({
  anna,
  person,
}) => {
  const boris = await person();
  const [invite, host] = await boris.visit("./", async (visitor) => {
    const link = await visitor.invite("Boris");
    await visitor.setFleetEarly();
    return [link, visitor];
  });
  await anna.visit(invite, async (guest) => {
    const question = guest.page.locator("#allow-alerts");
    await guest.press("Join");
    await guest.setFleet();
    await guest.shoot(host.water());
    await guest.press("Keep firing");
    await guest.shoot(...host.decks.slice(0, -1));
    await expect(question).toBeHidden();
    await guest.shoot(host.decks.at(-1));
    await expect(question).toBeVisible();
  });
  await anna.visit(invite, async (guest) => {
    await expect(guest.presence).toHaveText("Boris is away");
    await guest.roundTrip();
    await expect(guest.page.locator("#allow-alerts")).toBeHidden();
    expect(anna.prompts).toBe(0);
    await guest.fromMenu("Tell me when it is my turn");
    await guest.expectAlertsFor(1);
    expect(anna.prompts).toBe(1);
  });
});

test("Remind shares the link, and the friend lands in the game", async ({ person }) => {
  const [anna, boris] = [await person(), await person()];
  await boris.context.addInitScript(() => {
    navigator.share = async (message) => void (window.shared = message);
  });
  const invite = await anna.visit("tic-tac-toe.html", (host) => host.invite("Anna"));
  const shared = await boris.visit(invite, async (guest) => {
    await guest.press("Join");
    await guest.expectTurn("mine");
    await expect(guest.button("Remind")).toBeHidden();
    await guest.page.keyboard.press("5");
    await guest.press("Remind");
    return (await guest.page.waitForFunction(() => window.shared)).jsonValue();
  });
  const message = shared.text;
  expect(message).toContain("It is your move in our game!");
  expect(message).toContain(invite);

  // An installed app is handed no links, so the whole message is pasted.
  await anna.visit("./", async (host) => {
    await host.friendTab.click();
    await host.page.locator("#paste-invite").fill(message);
    await host.expectLog(["B2"]);
    await host.expectTurn("mine");
  });
});
