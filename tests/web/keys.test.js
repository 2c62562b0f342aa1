// The keyboard, in several layouts, and the wheel.

import assert from "node:assert/strict";

import { DESKTOP } from "./browser.js";
import { STAIRS, clearTheStairs, startDistrict } from "./districts.js";
import { pressAs, useLayout } from "./keyboard.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

inTab("a Russian keyboard steers by the places of its keys", DESKTOP, async (tab) => {
  await clearTheStairs(tab, async () => {
    await pressAs(tab, "KeyD", "в");
    await pressAs(tab, "KeyS", "ы");
  });
});

inTab("prompts show what the layout prints on a key", DESKTOP, async (tab) => {
  await useLayout(tab, { KeyW: "z", KeyA: "q" });
  await tab.open();
  await pressAs(tab, "KeyX", "ч");
  // The shade key has opened the almanac.
  await tab.choose("Back");
  await tab.choose("Settings");
  await tab.choose("Keys and pad buttons");
  const keysOf = (/** @type {string} */ action) => tab.widget(action).getAttribute("aria-description");
  assert.equal(await keysOf("Up (also player two)"), "Z");
  assert.match((await keysOf("Shade the lamp (hold)")) ?? "", /^Ч/);
});

/**
 * @param {Tab} tab
 * @param {string} chord
 * @returns {Promise<boolean>} Whether the page kept it from the browser.
 */
async function isKept(tab, chord) {
  await tab.page.evaluate(() => (onkeydown = (event) => void (document.body.dataset.kept = String(event.defaultPrevented))));
  await tab.press(chord);
  return (await tab.page.locator("body").getAttribute("data-kept")) === "true";
}

inTab("the game keeps its own keys from the browser, and no others", DESKTOP, async (tab) => {
  await startDistrict(tab, STAIRS);
  await tab.stopClock();
  const games = ["ArrowLeft", "Space", "Backspace", "KeyW", "Control+s", "Meta+s", "Control+z", "ControlRight+KeyD"];
  const browsers = ["F5", "F11", "F12", "KeyU", "Control+r", "ControlRight+r", "Control+l", "Control+d", "Alt+ArrowLeft", "Tab"];
  for (const chord of [...games, ...browsers]) assert.equal(await isKept(tab, chord), games.includes(chord), chord);
});

inTab("the browser's keys do not reach the game, and the keypad's do", DESKTOP, async (tab) => {
  await tab.open();
  for (const button of ["Settings", "Keys and pad buttons", "Ring a bell"]) await tab.choose(button);
  await tab.press("F5", "F12", "Meta+r", "NumpadAdd");
  assert.match((await tab.widget("Ring a bell").getAttribute("aria-description")) ?? "", /^Num \+/);
});

inTab("a trackpad scrolls by distance, as far as a wheel does", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("Settings");
  const top = async () => (await tab.area("Reduced motion", "switch")).y;
  const start = await top();
  await tab.page.mouse.move(400, 200);
  await tab.page.mouse.wheel(0, 100);
  await tab.waitFrames(2);
  const notch = start - (await top());
  assert(notch > 30, `a notch scrolled by ${notch}`);
  for (let step = 0; step < 10; step++) await tab.page.mouse.wheel(0, -5);
  await tab.waitFrames(2);
  assert(Math.abs(start - (await top()) - notch / 2) <= 1);
});

inTab("the mouse presses a button through the elements that lie over it", DESKTOP, async (tab) => {
  await tab.open();
  const { middle } = await tab.area("Scores");
  await tab.page.mouse.click(middle.x, middle.y);
  await tab.waitForScreen("scores");
});
