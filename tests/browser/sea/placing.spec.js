import { Fleet } from "../../node/module.js";
import { FLEET, SHIP, decksIn, pixelsOf, test } from "../support/sea.js";
import { expect, painted, pointOf, reload } from "../support/test.js";

test.beforeEach(({ sea }) => sea.open());

async function hold(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
}

async function drag(page, from, to) {
  await hold(page, from, to);
  await page.mouse.up();
}

test("ships are offered longest first, and the battle starts with them", async ({ sea }) => {
  await expect(sea.button("Start the battle")).toBeHidden();
  await sea.place(FLEET);
  await sea.expectFleet(FLEET);
  await sea.press("Start the battle");
  await sea.expectScreen("battle");
  await sea.expectFleet(FLEET);
});

test("a ghost follows the pointer, and looks otherwise where it is refused", async ({ page, sea }) => {
  const lookUnder = async (pointer) => {
    await page.mouse.move(...(await pointOf(sea.own, pointer)));
    await painted(page);
    return String(await pixelsOf(sea.own, "F6"));
  };
  await sea.place("A1-D1");
  const [bare, legal] = [await lookUnder("A9"), await lookUnder("E6")];
  await sea.press("Clear");
  await sea.place("A7-D7");
  expect(new Set([bare, legal, await lookUnder("E6")]).size).toBe(3);
});

const TURNS = {
  "a right click": (sea) => sea.click(sea.own, "E5", { button: "right" }),
  "the R key": (sea) => sea.page.keyboard.press("r"),
  "the button": (sea) => sea.press("Rotate"),
};
for (const [way, turn] of Object.entries(TURNS)) {
  test(`${way} turns the ship on offer`, async ({ sea }) => {
    await turn(sea);
    await sea.click(sea.own, "E5");
    await sea.expectFleet("E5-E8");
  });
}

test("Ctrl-click on a Mac turns the ship and does not also place it", async ({ page, sea }) => {
  await sea.click(sea.own, "E5", { button: "right" });
  // Safari sends this after the menu event.
  const [clientX, clientY] = await pointOf(sea.own, "E5");
  await sea.own.dispatchEvent("click", { clientX, clientY, ctrlKey: true, detail: 1 });
  await sea.expectFleet("");
  await page.mouse.click(clientX, clientY);
  await sea.expectFleet("E5-E8");
});

test("a hover stores nothing, and relabels only the cells under the ship", async ({ page, sea }) => {
  await page.mouse.move(...(await pointOf(sea.own, "A1")));
  const changes = await page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver((found) => seen.push(...found.map((change) => change.attributeName))).observe(
      document.body,
      { subtree: true, attributes: true, childList: true },
    );
    Storage.prototype.setItem = Storage.prototype.getItem = () => seen.push("storage");
    return seen;
  });
  await page.mouse.move(...(await pointOf(sea.own, "A3")));
  const isRepaint = (change) => change === "width" || change === "height";
  expect((await changes.jsonValue()).filter((change) => !isRepaint(change))).toEqual(
    Array(8).fill("aria-label"),
  );
});

test("the longest ship fits flush against each edge, and never wraps", async ({ sea }) => {
  const across = { A5: "A5-D5", G5: "G5-J5", H5: "G5-J5", J1: "G1-J1", J10: "G10-J10" };
  const down = { E1: "E1-E4", E7: "E7-E10", E8: "E7-E10", A10: "A7-A10", J10: "J7-J10" };
  for (const spots of [across, down]) {
    for (const [cell, ship] of Object.entries(spots)) {
      await sea.clear();
      if (spots === down) await sea.press("Rotate");
      await sea.click(sea.own, cell);
      await sea.expectFleet(ship);
    }
  }
});

test("a refused spot says why, and marks the ship in the way", async ({ page, sea }) => {
  await sea.place("C1-F1");
  await page.mouse.move(...(await pointOf(sea.own, "A9")));
  await painted(page);
  const calm = await pixelsOf(sea.own, "F1");
  await sea.click(sea.own, "A2");
  await expect(sea.status).toHaveText("Ships may not touch. Leave a gap round the red one.");
  await expect.poll(() => pixelsOf(sea.own, "F1")).not.toEqual(calm);
  await sea.click(sea.own, "A1");
  await expect(sea.status).toHaveText("The red ship is there already.");
  await sea.expectFleet("C1-F1");
});

test("a placed ship can be dragged, turned and removed", async ({ page, sea }) => {
  const at = (cell) => pointOf(sea.own, cell);
  await sea.place("A1-D1 A9-C9");
  await drag(page, await at("B1"), await at("F4"));
  await sea.expectFleet("E4-H4 A9-C9");
  await drag(page, await at("E4"), await at("C8"));
  await expect(sea.status).toContainText("may not touch");
  await sea.expectFleet("E4-H4 A9-C9");
  await sea.click(sea.own, "E4", { button: "right" });
  await sea.expectFleet("E4-E7 A9-C9");
  await sea.click(sea.own, "B9");
  await sea.press("Remove");
  await sea.expectFleet("E4-E7");
});

test("any ship can be picked or dragged from the dock", async ({ page, sea }) => {
  await sea.press("boat (1 square), 4 to place");
  await sea.click(sea.own, "J10");
  await sea.button("destroyer (2 squares), 3 to place").hover();
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(sea.own, "C3")), { steps: 4 });
  await page.mouse.up();
  await sea.expectFleet("C3-D3 J10");
});

test("Random while a ship is held leaves exactly ten ships", async ({ page, sea }) => {
  const expectTen = async () => {
    const [, fleet] = (await sea.slot()).setup.fleet;
    expect(Fleet.parse(fleet).unplaced()).toEqual([]);
    await sea.expectFleet(fleet);
  };
  await sea.place("A1-D1");
  await hold(page, await pointOf(sea.own, "A1"), await pointOf(sea.own, "E5"));
  await sea.button("Random").press("Enter");
  await page.mouse.up();
  await sea.click(sea.own, "E5");
  await expectTen();
  await sea.press("Clear", "cruiser (3 squares), 2 to place", "Random");
  await sea.click(sea.own, "E5");
  await expectTen();
});

test("the controls lose no ship and make none when nothing is selected", async ({ page, sea }) => {
  for (const fleet of ["", "A1-D1 F1-H1", FLEET]) {
    await sea.clear();
    if (fleet) await sea.place(fleet);
    await expect(sea.button("Remove")).toBeHidden();
    // Delete would take a ship that is under the pointer.
    await page.mouse.move(0, 0);
    await sea.button("Random").focus();
    for (const key of ["Delete", "Backspace", "Escape", "r", "r"]) await page.keyboard.press(key);
    await sea.expectFleet(fleet);
  }
});

test("Quick start completes the fleet around the ships already placed", async ({ sea }) => {
  await sea.place("A1-D1 F1-H1");
  await sea.press("Quick start");
  const decks = await sea.cells(sea.own, SHIP);
  expect(decks).toHaveLength(20);
  expect(decks).toEqual(expect.arrayContaining(decksIn("A1-D1 F1-H1")));
  await expect(sea.status).toHaveText("Your turn.");
});

test("Quick start says so when the other ships cannot fit", async ({ page, sea }) => {
  const stuck = "B4-D4 C6-E6 E2-F2 B8-B9 F8-F9 F4 I4 I6 H9".split(" ");
  for (const ship of stuck) {
    const decks = decksIn(ship);
    await page.getByRole("button", { name: `(${decks.length} square` }).click();
    const down = decks[0][0] === decks.at(-1)[0] && decks.length > 1;
    if (down) await sea.press("Rotate");
    await sea.place(ship);
    if (down) await sea.press("Rotate");
  }
  await sea.press("Quick start");
  await expect(sea.status).toContainText("cannot fit");
  await sea.expectFleet(stuck.join(" "));
});

test("the last fleet can be used again", async ({ page, sea }) => {
  await expect(sea.button("Last fleet")).toBeHidden();
  await sea.place(FLEET);
  await sea.press("Start the battle");
  await sea.resign();
  await sea.press("Play again");
  await sea.expectFleet("");
  await sea.press("Last fleet");
  await sea.expectFleet(FLEET);
  await expect(page.locator("#edits")).toBeFocused();
  await expect(sea.button("Start the battle")).toHaveAccessibleDescription("Mate fires first");
});

test("a reload comes back to the same ships, level and rules", async ({ page, sea }) => {
  await sea.choose("Captain");
  await sea.choose("Board game");
  await sea.place("A1-E1 A2-D2");
  await reload(page);
  await sea.expectFleet("A1-E1 A2-D2");
  await expect(page.locator("#choose-level")).toHaveText("Captain Hard");
  await expect(page.locator("#choose-rules")).toHaveText("Board game · 5 ships");
});
