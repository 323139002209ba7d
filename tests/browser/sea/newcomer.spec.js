// What a first game teaches, and how the rules are chosen.

import { FLEET, decksIn, test } from "../support/sea.js";
import { PHONE, expect, expectAccessible, reload } from "../support/test.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

test("three notes teach the first game, each until it is acted on @layout", async ({ page, sea }) => {
  const note = page.locator("main [role=note]:visible");
  const expectAcrossAReload = async (text) => {
    await expect(note).toContainText(text);
    await reload(page);
    await expect(note).toContainText(text);
  };
  await sea.open();
  await expectAcrossAReload("Tap a square to put a ship");
  await sea.place("A1-D1");
  await expect(note).toHaveCount(0);
  await sea.setting("skip-wait", true);
  await sea.press("Quick start");
  await expectAcrossAReload("Tap a square to fire");
  const [first, second] = decksIn(await sea.hiddenFleet());
  await sea.fire(first);
  await expectAcrossAReload("right beside it");
  await sea.fire(second);
  await expect(note).toHaveCount(0);
  await sea.resign();
  await sea.press("Play again");
  await sea.expectScreen("placing");
  await expect(note).toHaveCount(0);
});

test("one tap starts a short lesson against the Cadet, and Classic stays the default", async ({
  page,
  sea,
}) => {
  await sea.open();
  await sea.press("Short lesson");
  await expect(page.locator("#rank")).toHaveText("Cadet");
  expect((await sea.record()).game).toBe("7x7 4,3,2,2 apart again");
  await sea.resign();
  await sea.press("Play again");
  await expect(page.locator("#choose-rules")).toHaveText("Classic · 10 ships");
  await sea.press("Quick start");
  await sea.resign();
  await sea.press("Play again");
  await sea.expectScreen("placing");
  await expect(sea.button("Short lesson")).toBeHidden();
});

test("a control appears when it can be used, and a refused ship is shown on the board", async ({
  page,
  sea,
}) => {
  const edits = page.locator("#edits button:visible");
  await sea.open();
  await expect(edits).toHaveText(["Rotate", "Random"]);
  await sea.place("A1-D1 B2-D2");
  await expect(sea.status).toHaveText("Ships may not touch. Leave a gap round the red one.");
  expect(await sea.cells(sea.own, /does not fit/)).toEqual(["B2", "C2", "D2"]);
  await expect(edits).toHaveText(["Undo", "Rotate", "Random", "Clear"]);
  await sea.click(sea.own, "A1");
  await sea.press("Remove");
  await expect(edits).toHaveText(["Undo", "Rotate", "Random"]);
});

test("Undo and Ctrl+Z take back Clear and Random", async ({ page, sea }) => {
  await sea.open();
  await sea.place(FLEET);
  await sea.press("Random", "Clear", "Undo");
  await page.keyboard.press("Control+z");
  await sea.expectFleet(FLEET);
});

test("house rules are made beside a picture, described in Help, played and kept", async ({ page, sea }) => {
  const editor = page.locator("#editor");
  await sea.open();
  await sea.press("Classic · 10 ships", "Your own rules…");
  await editor.getByRole("radio", { name: "6" }).check();
  await expect(editor.getByRole("status").first()).toContainText("There is room for only");
  await expect(sea.button("Play by these rules")).toBeDisabled();
  await editor.getByRole("radio", { name: "Touch freely" }).check();
  await editor.getByRole("group", { name: "boat" }).getByRole("button", { name: "One fewer" }).click();
  await expect(editor.locator("[role=gridcell]")).toHaveCount(36);
  await expectAccessible(page);
  await sea.press("Play by these rules", "How to play");
  await expect(page.locator("#help")).toContainText(/House rules · 9 ships.*6×6.*Ships may touch\./s);
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await sea.choose("Quick");
  await reload(page);
  await sea.choose("House rules");
  await sea.press("Quick start");
  expect((await sea.record()).game).toBe("6x6 4,3,3,2,2,2,1,1,1 touching again");
});
