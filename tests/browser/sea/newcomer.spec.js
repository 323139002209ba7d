// What a first game teaches, and how the rules are chosen.

import { FLEET, decksIn, test } from "../support/sea.js";
import { PHONE, expect, expectAccessible, reload } from "../support/test.js";

test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

test("three margin notes teach the first game, and none comes back @layout", async ({ page, sea }) => {
  const note = page.locator(".margin-note:visible");
  await sea.open();
  await expect(note).toContainText("Tap a square to put a ship");
  for (const part of ["#choose-level", "#choose-rules", "#quick-start"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await sea.setting("skip-wait", true);
  await sea.press("Quick start");
  await expect(note).toContainText("Tap a square to fire");
  const [first, second] = decksIn(await sea.hiddenFleet());
  await sea.fire(first);
  await expect(note).toContainText("right beside it");
  await sea.fire(second);
  await expect(note).toHaveCount(0);
  await reload(page);
  await sea.resign();
  await sea.press("Play again");
  await sea.expectScreen("placing");
  await expect(note).toHaveCount(0);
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
  await sea.press("Russian · 10 ships", "Your own rules…");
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
