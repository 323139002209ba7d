// The sea battle page, as a player handles it. Only to find the hidden ships does it look into storage.

import { test as base, expect, open, pointOf } from "./test.js";

export const FLEET = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";
/** Matches the description of a cell that shows a ship. */
export const SHIP = /squares?\)/;
export const CELLS = Array.from(
  { length: 100 },
  (_, at) => "ABCDEFGHIJ"[at % 10] + (Math.floor(at / 10) + 1),
);

export function decksOf(ship) {
  const [first, last = first] = ship.split("-").map((cell) => CELLS.indexOf(cell));
  const step = last - first < 10 ? 1 : 10;
  return CELLS.filter((_, at) => at >= first && at <= last && (at - first) % step === 0);
}

export const decksIn = (fleet) => fleet.split(" ").flatMap(decksOf);
export const waterIn = (fleet) => CELLS.filter((cell) => !decksIn(fleet).includes(cell));

export class Sea {
  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.own = page.locator("canvas#own-board");
    this.enemy = page.locator("canvas#enemy-board");
    this.status = page.locator("#status");
    this.log = page.locator("#log li");
    this.notices = page.locator("#notice-lines p");
  }

  async open(address = "./") {
    await open(this.page, address);
    return this;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name)[this.touch ? "tap" : "click"]();
  }

  /** Takes off whatever ships are placed. With none, there is no button for it. */
  async clear() {
    await expect(this.button("Random")).toBeVisible();
    if (await this.button("Clear").isVisible()) await this.press("Clear");
  }

  /** Chooses an opponent or a preset of rules, by the start of its name. */
  async choose(name) {
    const isLevel = /^(Cadet|Mate|Captain|Admiral)$/.test(name);
    await this.page.locator(isLevel ? "#choose-level" : "#choose-rules").click();
    await this.page.locator("dialog[open] .card", { hasText: new RegExp(`^\\s*${name}`) }).click();
  }

  async setting(name, on) {
    await this.page.locator("#open-menu").click();
    await this.page.locator(`#menu #${name}`).setChecked(on);
    await this.page.keyboard.press("Escape");
    if (name === "skip-wait") this.fast = on;
  }

  /** Opens the page and starts a battle in which the computer answers at once. */
  async quickBattle(address) {
    await this.open(address);
    await this.setting("skip-wait", true);
    await this.page.locator("#quick-start").click();
  }

  async resign() {
    await this.page.locator("#resign").click();
    await this.page.locator("#confirm-yes").click();
  }

  async click(board, cell, options) {
    const point = await pointOf(board, cell);
    await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point, options));
  }

  /** At the fast pace it also waits for the computer's answer. */
  async fire(...cells) {
    for (const cell of cells) {
      await this.click(this.enemy, cell);
      if (this.fast) await this.myTurn();
    }
  }

  /** Waits until a shot can be fired, or the game is over. */
  myTurn() {
    return expect(this.page.locator("body")).not.toHaveAttribute("data-turn", "theirs");
  }

  /** With the clock stopped, moves it on through the computer's pause and its aim. */
  async letComputerFire() {
    await this.page.clock.runFor(250);
    await expect.poll(() => this.cells(this.own, /aimed at/)).not.toEqual([]);
    await this.page.clock.runFor(300);
  }

  /** Places ships that lie across, longest first. */
  async place(fleet) {
    for (const ship of fleet.split(" ")) await this.click(this.own, decksOf(ship)[0]);
  }

  /** The element that stands for a cell to keys and screen readers. */
  cell(board, cell) {
    return board.locator("..").getByRole("gridcell").nth(CELLS.indexOf(cell));
  }

  /** The cells of a board whose description matches `state`. */
  async cells(board, state) {
    const grid = board.locator("..").locator("[role=gridcell]");
    const labels = await grid.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return CELLS.filter((_, at) => state.test(labels[at]));
  }

  /** The log, as `[side, cell, outcome]` for each shot. */
  shots() {
    return this.log.evaluateAll((lines) =>
      lines.map((line) => [...line.children].map((part) => part.textContent)),
    );
  }

  async slot(mode = "computer") {
    return JSON.parse(await this.page.evaluate((key) => localStorage.getItem(key), `seabattle.${mode}`))
      .value;
  }

  async record(mode) {
    return (await this.slot(mode)).games.at(-1).referee;
  }

  async hiddenFleet(mode) {
    return (await this.record(mode)).fleets.at(-1);
  }

  /** Sinks the hidden fleet without a miss. */
  async win(mode) {
    await this.fire(...decksIn(await this.hiddenFleet(mode)));
  }

  async expectFleet(fleet) {
    const decks = fleet ? decksIn(fleet) : [];
    expect(await this.cells(this.own, SHIP)).toEqual(CELLS.filter((cell) => decks.includes(cell)));
  }

  expectScreen(screen) {
    return expect(this.page.locator("main")).toHaveAttribute("data-screen", screen);
  }

  /** How many games the record page lists. */
  async expectRecorded(count) {
    const record = await this.page.context().newPage();
    await open(record, "record.html");
    await expect(record.locator("a[href*='#game=']")).toHaveCount(count);
    await record.close();
  }

  /** Waits until the finished game is in the history. */
  filed() {
    return expect(this.page.locator("#review")).toHaveAttribute("href", /#game=/);
  }
}

/** What a cell of a canvas looks like, as pixels. */
export function pixelsOf(board, cell) {
  return board.evaluate((canvas, at) => {
    const size = canvas.width / 10;
    return [
      ...canvas.getContext("2d").getImageData((at % 10) * size, Math.floor(at / 10) * size, size, size).data,
    ];
  }, CELLS.indexOf(cell));
}

export const test = base.extend({
  // Without a graphics card, the animations take most of a test's time.
  reducedMotion: "reduce",
  sea: ({ page, hasTouch }, use) => use(new Sea(page, { touch: hasTouch })),
});
