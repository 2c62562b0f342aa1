// Pads. A browser cannot be given one, so `navigator.getGamepads` is replaced.

import assert from "node:assert/strict";

import { DESKTOP } from "./browser.js";
import { STAIRS, clearTheStairs, startDistrict } from "./districts.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

const [SOUTH, START, DOWN] = [0, 9, 13];

/**
 * Sets what the pad holds. Only its arrival comes with an event, as in a browser.
 * @param {Tab} tab
 * @param {{ pressed?: number[], stick?: number[] } | null} state With none, it is unplugged.
 */
function setPad(tab, state) {
  return tab.page.evaluate((state) => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: state?.pressed?.includes(number) ?? false }));
    const pad = state && { index: 1, connected: true, mapping: "standard", buttons, axes: state.stick ?? [0, 0] };
    const isNew = !navigator.getGamepads()[1];
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    if (isNew) dispatchEvent(new Event("gamepadconnected"));
  }, state);
}

/**
 * @param {Tab} tab
 * @param {Parameters<typeof setPad>[1]} state Held for a frame.
 */
async function nudge(tab, state) {
  for (const each of [state, {}]) {
    await setPad(tab, each);
    await tab.waitFrames(2);
  }
}

inTab("a pad's stick clears a district", DESKTOP, async (tab) => {
  await clearTheStairs(tab, async () => {
    await nudge(tab, { stick: [0.9, 0.3] });
    await nudge(tab, { stick: [-0.1, 1] });
  });
});

inTab("a pad at rest lets the page sleep, and its buttons wake it", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("Settings");
  await setPad(tab, { stick: [0.1, -0.05] });
  await tab.page.waitForFunction(() => spy.millisecondsSinceFrame() > 500);
  await nudge(tab, { pressed: [DOWN] });
  assert.equal(await tab.focused(), "Text size");
  await nudge(tab, { pressed: [SOUTH] });
  assert.equal(await tab.widget("Text size", "spinbutton").getAttribute("aria-valuetext"), "125%");
});

inTab("Start pauses and resumes, and unplugging the pad pauses", DESKTOP, async (tab) => {
  await startDistrict(tab, STAIRS);
  await tab.stopClock();
  for (const screen of ["paused", "play"]) {
    await nudge(tab, { pressed: [START] });
    await tab.waitForScreen(screen);
  }
  await setPad(tab, null);
  await tab.waitForScreen("paused");
});
