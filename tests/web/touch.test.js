// Play and menus on a phone.

import assert from "node:assert/strict";

import { PHONE, UPRIGHT } from "./browser.js";
import { BELFRY, clearTheStairs, startDistrict } from "./districts.js";
import { Fingers } from "./fingers.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

const MIDDLE = { x: 320, y: 180 };
const [LEFT, RIGHT, BELOW] = [{ x: 260, y: 180 }, { x: 380, y: 180 }, { x: 320, y: 240 }];

inTab("swipes clear a district", PHONE, async (tab) => {
  const fingers = new Fingers(tab);
  await clearTheStairs(tab, async () => {
    await fingers.stroke(MIDDLE, RIGHT);
    await fingers.stroke(MIDDLE, BELOW);
  });
});

inTab("taps start the voyage and pause it", PHONE, async (tab) => {
  const fingers = new Fingers(tab);
  await tab.open();
  await fingers.stroke((await tab.area("Voyage")).middle);
  await tab.waitForScreen("opening");
  await fingers.stroke((await tab.area("Skip")).middle);
  await tab.waitForScreen("play");
  await fingers.stroke((await tab.area("Pause")).middle);
  await tab.waitForScreen("paused");
});

/**
 * Fetches the bell, lets `ringAndTurn` act as the carp comes, and rows at it.
 * @param {Tab} tab
 * @param {(fingers: Fingers) => Promise<void>} ringAndTurn
 * @returns {Promise<number>} How many hunters were shooed, which takes a bell that was rung.
 */
async function meetTheCarp(tab, ringAndTurn) {
  const fingers = new Fingers(tab);
  await startDistrict(tab, BELFRY);
  await tab.stopClock();
  await fingers.stroke(MIDDLE, LEFT);
  // Long enough for the carp to leave its burrow.
  await tab.passTime(3800);
  await ringAndTurn(fingers);
  await tab.passTime(2000);
  await tab.open();
  return Object.values((await tab.progress()).totals)[0].shooed;
}

inTab("a tap rings a bell", PHONE, async (tab) => {
  const shooed = await meetTheCarp(tab, async (fingers) => {
    await fingers.stroke(MIDDLE);
    await fingers.stroke(MIDDLE, RIGHT);
  });
  assert.equal(shooed, 1);
});

inTab("a cancelled touch rings no bell", PHONE, async (tab) => {
  const shooed = await meetTheCarp(tab, async (fingers) => {
    await fingers.land({ 0: MIDDLE });
    await fingers.cancel();
    await fingers.stroke(MIDDLE, RIGHT);
  });
  assert.equal(shooed, 0);
});

inTab("one thumb shades and rings while the other steers", PHONE, async (tab) => {
  const shooed = await meetTheCarp(tab, async (fingers) => {
    const shade = await tab.area("Shade the lamp (hold)");
    // Clear of the icon. The button is lit while the skiff is shaded.
    const look = async () => {
      await tab.passTime(100);
      await tab.waitFrames(1);
      return tab.page.screenshot({ clip: { x: shade.x + 3, y: shade.middle.y, width: 2, height: 2 } });
    };
    await fingers.land({ 0: MIDDLE });
    await fingers.move({ 0: LEFT });
    const unshaded = await look();
    await fingers.land({ 1: shade.middle });
    assert.notDeepEqual(await look(), unshaded);
    await fingers.lift(1);
    assert.deepEqual(await look(), unshaded);
    await fingers.stroke((await tab.area("Ring a bell")).middle);
    await fingers.move({ 0: RIGHT });
  });
  assert.equal(shooed, 1);
});

inTab("a cancelled touch presses no button", PHONE, async (tab) => {
  const fingers = new Fingers(tab);
  await tab.open();
  const { middle } = await tab.area("Settings");
  await fingers.land({ 0: middle });
  await fingers.cancel();
  assert.equal(await tab.screen(), "title");
  await fingers.stroke(middle);
  assert.equal(await tab.screen(), "settings");
});

inTab("a list follows the finger, which presses nothing in it", UPRIGHT, async (tab) => {
  const fingers = new Fingers(tab);
  await tab.open();
  await tab.choose("Settings");
  const before = await tab.area("Reduced motion", "switch");
  await fingers.land({ 0: before.middle });
  for (const distance of [40, 80]) await fingers.move({ 0: { ...before.middle, y: before.middle.y - distance } });
  assert.equal(Math.round(before.y - (await tab.area("Reduced motion", "switch")).y), 80);
  await fingers.lift(0);
  assert.equal(await tab.widget("Reduced motion", "switch").isChecked(), false);
});

inTab("a slider follows the finger", UPRIGHT, async (tab) => {
  const fingers = new Fingers(tab);
  await tab.open();
  await tab.choose("Settings");
  const { x, width, middle } = await tab.area("Music", "slider");
  const at = (/** @type {number} */ part) => ({ 0: { x: x + part * width, y: middle.y } });
  await fingers.land(at(0.6));
  for (const [part, value] of /** @type {const} */ ([[0.1, "0%"], [0.95, "100%"]])) {
    await fingers.move(at(part));
    assert.equal(await tab.widget("Music", "slider").getAttribute("aria-valuetext"), value);
  }
});

inTab("the replay bar follows the finger", PHONE, async (tab) => {
  const fingers = new Fingers(tab);
  await clearTheStairs(tab);
  for (const button of ["Sign", "Watch the replay"]) await tab.choose(button);
  const { x, width, middle } = await tab.area("Position in the replay", "slider");
  const position = () => tab.widget("Position in the replay", "slider").getAttribute("aria-valuetext");
  await fingers.land({ 0: middle });
  await fingers.move({ 0: { x: x + width, y: middle.y } });
  assert.match((await position()) ?? "", /^(0:0[1-9])\s\/\s\1$/);
  await fingers.move({ 0: { x, y: middle.y } });
  assert.match((await position()) ?? "", /^0:00/);
});
