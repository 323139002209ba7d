// Two friends who are never there together finish a game, and its result stands.

import { SHIP, decksIn, waterIn } from "../support/sea.js";
import { expect } from "../support/test.js";
import { expectListed, readRecord, test } from "../support/visits.js";

test.describe.configure({ timeout: 240_000 });

const SALVO_FLEET = "A1-E1 A3-D3 A5-C5 F5-H5 A7-B7";
const eachAlone = (cells) => cells.map((cell) => [cell]);

/** Each player's turns, given the other's fleet. The guest opens, and sinks every ship after two misses. */
const PRESETS = {
  Classic: {
    guest: ({ water, decks }) => [[water[0]], [water[1]], decks],
    host: ({ water }) => [[water[0]], [water[1]]],
    winner: "guest",
  },
  Quick: {
    guest: ({ water, decks }) => [[water[0]], [water[1]], decks],
    host: ({ water, decks }) => [[water[0]], decks],
    winner: "host",
  },
  "Board game": {
    guest: ({ water, decks }) => eachAlone([water[0], water[1], ...decks]),
    host: ({ water, decks }) => eachAlone([water[0], ...decks]),
    winner: "host",
  },
};

async function fleetOf(visitor) {
  const decks = await visitor.cells(visitor.own, SHIP);
  const water = (await visitor.cells(visitor.own, /./)).filter((cell) => !decks.includes(cell));
  return { decks, water };
}

/** Anna's first visit, to a battle under the rules named. */
function inviteToBattle(anna, rules) {
  return anna.visit("./", async (host) => {
    await host.choose(rules);
    const invite = await host.invite("Anna");
    await host.press("Place ships", "Quick start");
    await host.expectRoom("inviting");
    return { invite, fleet: await fleetOf(host) };
  });
}

async function join(guest) {
  await guest.giveName("Boris");
  await guest.press("Join");
}

/** Both records hold the same game, with one winner. */
function expectAgreement(winner, loser, winnersName) {
  expect(loser.review).toBe(winner.review);
  expect([winner.line, loser.line]).toEqual([
    expect.stringMatching(/ Won .*online/),
    expect.stringMatching(/ (Lost|Gave up) .*online/),
  ]);
  expect(winner.facts).toMatch(/^You won/);
  expect(loser.facts).toBe(
    winner.facts
      .replace("You won by resignation", "You resigned. You won")
      .replace("You won", `${winnersName} won`),
  );
  expect([winner.prize, loser.prize]).toEqual(["You have won a paper boat", "No prize yet"]);
}

/** Presses each button that the room offers, or comes to offer, and says yes to any question. Gives their ids. */
async function pressEverything(visitor, invite) {
  const { page } = visitor;
  const pressed = [];
  const pressOneOf = async (buttons) => {
    const offered = page.locator(buttons).and(page.locator(":visible:enabled"));
    const names = await offered.evaluateAll((all) =>
      all.map((it) => it.id || it.ariaLabel || it.textContent),
    );
    const at = names.findIndex((name) => !pressed.includes(name));
    if (at < 0) return false;
    pressed.push(names[at]);
    await offered.nth(at).click();
    if (await page.locator("#confirm-yes").isVisible()) await page.locator("#confirm-yes").click();
    return true;
  };
  for (;;) {
    if (!(await pressOneOf("main button, #online button"))) {
      await page.locator("#open-games").click();
      if (!(await pressOneOf("#room-menu button"))) return pressed;
    }
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    if ((await page.evaluate(() => location.href)) !== invite) await visitor.open(invite);
    await visitor.expectResult("lost");
  }
}

/** The loser comes back and tries everything. The room, the list, the record and the review say what they said. */
async function expectLossStands({ loser, winner, invite, records }) {
  await loser.visit(invite, async (visitor) => {
    await visitor.expectResult("lost");
    const pressed = await pressEverything(visitor, invite);
    expect(pressed).toEqual(expect.arrayContaining(["withdraw-rematch", "move-device", "new-invite"]));
  });
  for (const [person, result] of [
    [loser, "lost"],
    [winner, "won"],
  ]) {
    await person.visit(invite, async (visitor) => {
      await visitor.expectResult(result);
      await expectListed(visitor, `: you ${result}`);
      const { line, ...rest } = await readRecord(visitor);
      const { line: earlier, ...same } = records.get(person);
      // The line also has a grade, once the review has worked that out.
      expect([line.split(" · ")[0], rest]).toEqual([earlier.split(" · ")[0], same]);
    });
  }
}

for (const [rules, plan] of Object.entries(PRESETS)) {
  test(`${rules} rules take two visits each, and the loser cannot undo the result`, async ({ person }) => {
    const [anna, boris] = [await person(), await person()];
    const { invite, fleet: hostsFleet } = await inviteToBattle(anna, rules);

    const guestsTurns = plan.guest(hostsFleet);
    const guestsFleet = await boris.visit(invite, async (guest) => {
      await join(guest);
      await guest.setFleet();
      const fleet = await fleetOf(guest);
      const [opening, ...ahead] = guestsTurns.flat();
      await guest.shoot(opening);
      await guest.expectTurn("theirs");
      await guest.press("Keep firing");
      await guest.shoot(...ahead);
      await expect(guest.status).toHaveText(
        /^You sank them all in \d+.shots! Now Anna tries to do better\.$/,
      );
      await expect(guest.body).not.toHaveAttribute("data-result");
      return fleet;
    });

    const [hostsResult, guestsResult] = plan.winner === "host" ? ["won", "lost"] : ["lost", "won"];
    const records = new Map();
    const battle = [];
    await anna.visit("./", async (host) => {
      await expect(host.friendTab).toHaveAttribute("data-count", "1");
      await host.friendTab.click();
      await host.games.filter({ hasText: "is waiting for your move" }).click();
      const hostsTurns = plan.host(guestsFleet);
      for (const [turn, cells] of hostsTurns.entries()) {
        // Nothing shows of the guest's shots that are not yet due.
        battle.push(...guestsTurns[turn]);
        await host.expectLog(battle);
        const due = guestsTurns.slice(0, turn + 1).flat();
        expect((await host.cells(host.own, /miss|hit|sunk(?! ship)/)).toSorted()).toEqual(due.toSorted());
        for (const cell of cells) {
          await host.expectLog(battle);
          await host.expectTurn("mine");
          await host.fire(cell);
          battle.push(cell);
        }
      }
      if (plan.winner === "guest") battle.push(...guestsTurns.at(-1));
      await host.expectLog(battle);
      await host.expectResult(hostsResult);
      await expect.poll(() => host.cells(host.enemy, SHIP)).toEqual(guestsFleet.decks);
      await host.filed();
      records.set(anna, await readRecord(host));
      await host.expectLog(battle);
    });

    await boris.visit("./", async (guest) => {
      await expect(guest.notices).toContainText([`Anna: you ${guestsResult}`]);
      await guest.open(invite);
      await guest.expectResult(guestsResult);
      await guest.expectLog(battle);
      await guest.filed();
      records.set(boris, await readRecord(guest));
      await guest.expectLog(battle);
    });

    expect([anna.visits, boris.visits]).toEqual([2, 2]);
    const [winner, loser, name] = plan.winner === "host" ? [anna, boris, "Anna"] : [boris, anna, "Boris"];
    expectAgreement(records.get(winner), records.get(loser), name);
    await expectLossStands({ loser, winner, invite, records });
  });
}

test("Salvo takes a turn a visit, and the loser cannot undo the result", async ({ person }) => {
  const [anna, boris] = [await person(), await person()];
  const invite = await anna.visit("./", async (host) => {
    await host.choose("Salvo");
    const link = await host.invite("Anna");
    await host.press("Place ships");
    await host.place(SALVO_FLEET);
    await host.page.locator("#start").click();
    await host.expectRoom("inviting");
    return link;
  });

  const battle = [];
  const fireSalvo = async (visitor, cells) => {
    await visitor.expectLog(battle);
    await visitor.expectTurn("mine");
    await visitor.fire(...cells);
    await visitor.page.locator("#fire").click();
    battle.push(...cells);
    await visitor.expectLog(battle);
  };
  const takeTurn = async (visitor, cells) => {
    await fireSalvo(visitor, cells);
    await expect(visitor.status).toHaveText(/is away, and it is their turn\. Come back later\.$/);
    await expect(visitor.button("Keep firing")).toBeHidden();
  };

  const targets = [...decksIn(SALVO_FLEET), ...waterIn(SALVO_FLEET).slice(-3)];
  const { water } = await boris.visit(invite, async (guest) => {
    await join(guest);
    await guest.setFleet();
    await takeTurn(guest, targets.splice(0, 5));
    return fleetOf(guest);
  });
  // The host has a shot for each ship afloat.
  for (const afloat of [4, 3]) {
    await anna.visit(invite, (host) => takeTurn(host, water.splice(0, afloat)));
    await boris.visit(invite, (guest) => takeTurn(guest, targets.splice(0, 5)));
  }
  await anna.visit(invite, (host) => takeTurn(host, water.splice(0, 1)));

  const records = new Map();
  const seeEnd = async (visitor, result) => {
    await visitor.expectResult(result);
    await visitor.filed();
    const record = await readRecord(visitor);
    await visitor.expectLog(battle);
    return record;
  };
  await boris.visit(invite, async (guest) => {
    await fireSalvo(guest, targets);
    records.set(boris, await seeEnd(guest, "won"));
  });
  records.set(anna, await anna.visit(invite, (host) => seeEnd(host, "lost")));
  expectAgreement(records.get(boris), records.get(anna), "Boris");
  await expectLossStands({ loser: anna, winner: boris, invite, records });
});

test("a resignation while the friend is away is final, and is recorded at once", async ({ person }) => {
  const [anna, boris] = [await person(), await person()];
  const { invite, fleet } = await inviteToBattle(anna, "Classic");
  const records = new Map();
  const guestsFleet = await boris.visit(invite, async (guest) => {
    await join(guest);
    await guest.setFleet();
    await guest.shoot(fleet.water[0]);
    await guest.resign();
    await guest.expectResult("lost");
    await expect.poll(() => guest.cells(guest.enemy, SHIP)).toEqual(fleet.decks);
    await guest.filed();
    records.set(boris, await readRecord(guest));
    return guest.decks;
  });
  await anna.visit("./", async (host) => {
    await expect(host.notices).toContainText(["Boris: you won"]);
    await host.open(invite);
    await expect.poll(() => host.cells(host.enemy, SHIP)).toEqual(guestsFleet);
    await host.filed();
    records.set(anna, await readRecord(host));
  });
  expectAgreement(records.get(anna), records.get(boris), "Anna");
  expect(records.get(anna).facts).toContain("by resignation");
  await expectLossStands({ loser: boris, winner: anna, invite, records });
});

test("tic-tac-toe takes a turn a visit, is recorded, and the loser cannot undo the result", async ({
  person,
}) => {
  const [anna, boris] = [await person(), await person()];
  const invite = await anna.visit("tic-tac-toe.html", (host) => host.invite("Anna"));
  const records = new Map();
  const squares = ["A1", "A2", "B1", "B2", "C1"];
  for (const [turn, key] of [..."74859"].entries()) {
    await (turn % 2 ? anna : boris).visit(invite, async (visitor) => {
      if (turn === 0) await join(visitor);
      await visitor.expectTurn("mine");
      await visitor.page.keyboard.press(key);
      await visitor.expectLog(squares.slice(0, turn + 1));
      await expect(visitor.button("Keep firing")).toBeHidden();
      if (turn < squares.length - 1) return visitor.expectTurn("theirs");
      await visitor.expectResult("won");
      await expect(visitor.page.getByRole("link", { name: "Review" })).toHaveAttribute("href", /#game=/);
      records.set(boris, await readRecord(visitor));
    });
  }
  await anna.visit("tic-tac-toe.html", async (host) => {
    await expect(host.notices).toContainText(["Boris: you lost"]);
    await host.open(invite);
    await expect(host.page.getByRole("link", { name: "Review" })).toHaveAttribute("href", /#game=/);
    records.set(anna, await readRecord(host));
  });
  expectAgreement(records.get(boris), records.get(anna), "Boris (O)");
  await expectLossStands({ loser: anna, winner: boris, invite, records });
});
