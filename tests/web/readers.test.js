// What screen readers and the Tab key find.

import assert from "node:assert/strict";

import { DESKTOP } from "./browser.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

/**
 * @param {Tab} tab
 * @param {string} last
 * @returns {Promise<unknown[]>} The labels that Tab comes to, from the one that has the focus to `last`.
 */
async function tabTo(tab, last) {
  const labels = [await tab.focused()];
  while (labels.at(-1) !== last && labels.length < 30) {
    await tab.press("Tab");
    labels.push(await tab.focused());
  }
  return labels;
}

inTab("Tab goes through the title's menu, and on to Files and full screen", DESKTOP, async (tab) => {
  await tab.open();
  const menu = ["Voyage", "The long night", "Daily", "More ways to play", "Workshop", "Almanac", "Scores", "Settings"];
  assert.deepEqual(await tabTo(tab, "Full screen"), [...menu, "Files", "Full screen"]);
  await tab.press("Shift+Tab", "Enter");
  await tab.page.getByRole("dialog", { name: "Files" }).waitFor();
  await tab.press("ArrowUp", "Escape");
  assert.equal(await tab.screen(), "title");
  await tab.press("Shift+Tab", "Enter");
  assert.equal(await tab.screen(), "settings");
});

inTab("Tab reaches the rows that are out of view, and a toolbar that has stepped aside", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("Settings");
  assert.equal((await tab.area("Back up everything")).height, 1);
  await tabTo(tab, "Back up everything");
  assert((await tab.area("Back up everything")).height > 20);
  await tabTo(tab, "Files");
  assert(await tab.page.evaluate(() => document.activeElement?.checkVisibility({ opacityProperty: true })));
});

inTab("the page's focus follows the game's, and Enter and Space press once", DESKTOP, async (tab) => {
  await tab.open();
  await tab.press("ArrowUp");
  assert.equal(await tab.focused(), "Settings");
  await tab.press("Enter");
  await tabTo(tab, "High contrast");
  const contrast = tab.widget("High contrast", "switch");
  const element = await contrast.elementHandle();
  await tab.press("Enter");
  assert.equal(await contrast.isChecked(), true);
  await tab.press("Space");
  assert.equal(await contrast.isChecked(), false);
  assert(await element?.evaluate((it) => it === document.activeElement));
});

inTab("Enter presses Back when Tab has come to it", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("Settings");
  await tab.widget("Back").focus();
  await tab.press("Enter");
  assert.equal(await tab.screen(), "title");
});

inTab("a reader is given headings and values, and not the screen's inner name", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("Settings");
  await tab.widget("Text size", "spinbutton").focus();
  await tab.press("ArrowRight");
  assert.equal(await tab.widget("Text size", "spinbutton").getAttribute("aria-valuetext"), "125%");
  const tree = await tab.page.locator("body").ariaSnapshot();
  assert.match(tree, /heading "Settings"/);
  assert.match(tree, /slider "Music"/);
  assert.doesNotMatch(tree, /\bsettings\b/);
});
