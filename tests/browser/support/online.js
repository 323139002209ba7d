// People who play online, each on a device of their own, against a real relay.

import { Relay } from "./relay.js";
import { CELLS, SHIP, Sea } from "./sea.js";
import { test as base, expect, noteUncaught } from "./test.js";

export class Friend extends Sea {
  constructor(page, options) {
    super(page, options);
    this.body = page.locator("body");
    this.presence = page.locator("#presence");
    this.friendTab = page.locator("#mode-friend");
    this.games = page.locator("#games a");
  }

  /** Makes a room from the open page, and gives its invite. The page stays on the invite step. */
  async invite(name) {
    await this.press("Friend", "Play online");
    await this.expectRoom("inviting");
    if (name) await this.giveName(name).then(() => this.page.keyboard.press("Enter"));
    return this.link();
  }

  /** The link on the invite step. */
  async link() {
    const field = this.page.locator("input#invite");
    await expect(field).toHaveValue(/#join=/);
    return field.inputValue();
  }

  giveName(name) {
    return this.page.getByRole("textbox", { name: "Your name" }).fill(name);
  }

  async join(invite, name) {
    await this.open(invite);
    if (name) await this.giveName(name);
    await this.press("Join");
    await expect(this.presence).toBeVisible();
  }

  /** Sets a random fleet, and keeps its cells as `decks`. */
  async setFleet() {
    await this.press("Quick start");
    await expect(this.button("Quick start")).toBeHidden();
    this.decks = await this.cells(this.own, SHIP);
  }

  /** Sets a fleet from the invite step, before anyone has joined. */
  async setFleetEarly() {
    await this.press("Place ships");
    await this.setFleet();
    await this.expectRoom("inviting");
  }

  /** A cell that is water in the fleet that was set. */
  water() {
    return CELLS.find((cell) => !this.decks.includes(cell));
  }

  expectRoom(step) {
    return expect(this.body).toHaveAttribute("data-room", step);
  }

  expectResult(result) {
    return expect(this.body).toHaveAttribute("data-result", result);
  }

  turn() {
    return this.body.getAttribute("data-turn");
  }

  expectTurn(turn) {
    return expect(this.body).toHaveAttribute("data-turn", turn);
  }

  /** Fires at each cell in turn, and waits for each answer. */
  async shoot(...cells) {
    for (const cell of cells) {
      await this.expectTurn("mine");
      const before = await this.log.count();
      await this.fire(cell);
      await expect(this.log).toHaveCount(before + 1);
    }
  }

  /** Presses a button of the room's menu. */
  async fromMenu(name) {
    await this.page.locator("#open-games").click();
    await this.press(name);
  }
}

/** Waits for the game to begin, and gives the two players in the order of their turns. */
export async function inTurnOrder(one, other) {
  await expect.poll(async () => [await one.turn(), await other.turn()]).toContain("mine");
  return (await one.turn()) === "mine" ? [one, other] : [other, one];
}

/** Anna invites Boris from the page at `site`, and both set their fleets. The guest is `first`. */
export async function startBattle(device, site) {
  const [host, guest] = [await device(), await device()];
  await host.open(site);
  const invite = await host.invite("Anna");
  await guest.join(invite, "Boris");
  await host.setFleet();
  await guest.setFleet();
  await guest.expectTurn("mine");
  await host.expectScreen("battle");
  return { host, guest, invite, first: guest, second: host };
}

export const test = base.extend({
  // Without a graphics card, the animations take most of a test's time.
  reducedMotion: "reduce",

  relay: async ({}, use) => {
    const relay = await Relay.start();
    await use(relay);
    await relay.stop();
  },

  /** Gives a person at a new device. An uncaught error there fails the test. */
  device: async ({ browser, faults, hasTouch }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      noteUncaught(context, faults);
      return new Friend(await context.newPage(), { touch: options.hasTouch ?? hasTouch });
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
