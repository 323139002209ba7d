import { expect, open, test } from "./support/test.js";

test("the pages are set in the fonts that this run is named for @layout", async ({ page }, { project }) => {
  await open(page, "./");
  const browser = await page.context().newCDPSession(page);
  const { root } = await browser.send("DOM.getDocument");
  await browser.send("CSS.enable");
  for (const [selector, style] of Object.entries({ "#quick-start": "Sans", "#status": "Serif" })) {
    const { nodeId } = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    const { fonts } = await browser.send("CSS.getPlatformFontsForNode", { nodeId });
    const families = fonts.map((font) => font.familyName);
    expect(families, "see docs/development.md").toEqual([`${project.name} ${style}`]);
  }
});
