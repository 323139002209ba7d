// People who come to a game and go again. Their device keeps its storage, and runs nothing between their visits.

import { Friend, test as base } from "./online.js";
import { APPEND } from "./proxy.js";
import { expect, noteUncaught, pointOf } from "./test.js";

const ALERTS = 7;
const STORED = 132;
const REFUSED = 133;
const PONG = 135;

/** A friend whose boards may be of any size, and who can leave. */
class Visitor extends Friend {
  #unanswered = 0;
  #pongs = 0;
  #alerted = 0;

  constructor(page) {
    super(page);
    this.clock = page.locator("#clock");
    page.on("websocket", (socket) => {
      this.#unanswered = 0;
      socket.on("framesent", ({ payload: [kind] }) => {
        this.#unanswered += kind === APPEND;
        this.#alerted += kind === ALERTS;
      });
      socket.on("framereceived", ({ payload: [kind] }) => {
        this.#unanswered -= kind === STORED || kind === REFUSED;
        this.#pongs += kind === PONG;
      });
    });
  }

  async cells(board, state) {
    const labels = await gridOf(board).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return labels.filter((label) => state.test(label)).map((label) => label.split(",")[0]);
  }

  async click(board, cell) {
    await board.waitFor();
    const size = Math.sqrt(await gridOf(board).count());
    await this.page.mouse.click(...(await pointOf(board, cell, { size })));
  }

  /** The log must name these cells, and no others, in this order. */
  expectLog(cells) {
    const lines = cells.map((cell) => new RegExp(`${cell}(?!\\d)`));
    // A friend's run of twenty hits lands one by one.
    return expect(this.log).toHaveText(lines, { timeout: 45_000 });
  }

  /** Has the page ping twice. By then the relay has heard all that went before, and the page knows the relay's time. */
  async roundTrip() {
    const wanted = this.#pongs + 2;
    const ping = () => this.page.evaluate(() => dispatchEvent(new Event("online"))).then(() => this.#pongs);
    await expect.poll(ping, { message: "pongs" }).toBeGreaterThanOrEqual(wanted);
  }

  /** Waits until the relay has been told where to ring the player, for so many rooms. */
  async expectAlertsFor(rooms) {
    await expect.poll(() => this.#alerted, { message: "rooms with turn alerts" }).toBe(rooms);
    await this.roundTrip();
  }

  /** Closes the page, once the relay has all that was done there. */
  async leave() {
    const unanswered = () => this.page.evaluate(() => {}).then(() => this.#unanswered);
    await expect.poll(unanswered, { message: "appends that the relay has not answered" }).toBe(0);
    await this.page.close();
  }
}

const gridOf = (board) => board.locator("..").locator("[role=gridcell]");

class Person {
  visits = 0;

  constructor(context, site) {
    this.context = context;
    this.site = site;
  }

  /** Opens a page and stays. */
  async come(address = "./") {
    this.visits += 1;
    return new Visitor(await this.context.newPage()).open(new URL(address, this.site).href);
  }

  /** Opens a page while nobody else has one open, gives it to `doings`, and leaves. */
  async visit(address, doings) {
    const browser = this.context.browser();
    expect(browser.contexts().flatMap((context) => context.pages())).toEqual([]);
    const visitor = await this.come(address);
    const result = await doings(visitor);
    await visitor.leave();
    return result;
  }
}

/** Goes on to the record, which must hold one game, and to its review. Gives what the two say. */
export async function readRecord(visitor) {
  const { page } = visitor;
  await visitor.open(new URL("record.html", page.url()).href);
  const entry = page.locator("#games li a");
  await expect(entry).toHaveCount(1);
  const [line, prize] = [await plainText(entry), await plainText(page.locator("#prize"))];
  const review = await entry.evaluate((link) => link.href);
  await visitor.open(review);
  await expect(page.locator("#facts, #status").first()).not.toBeEmpty();
  return { review, line, prize, facts: await plainText(page.locator("#facts, #status").first()) };
}

const plainText = async (element) => (await element.textContent()).replaceAll(/\s+/g, " ").trim();

/** The Friend tab's list must have a line that reads `text`. */
export async function expectListed(visitor, text) {
  await visitor.friendTab.click();
  await expect(visitor.games.filter({ hasText: text })).toHaveCount(1);
  await visitor.page.keyboard.press("Escape");
}

export const test = base.extend({
  /** Gives a person with a new device, whose home page is the relay's. */
  person: async ({ browser, faults, relay }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      noteUncaught(context, faults);
      return new Person(context, relay.url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
