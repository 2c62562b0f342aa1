// Small districts in which a test knows what will happen, and ways through them.

import { repeatUntil } from "./browser.js";

/** @import { Tab } from "./tab.js" */

// Rowing right and down by turns lights all six lanterns, and picks up the bell.
export const STAIRS = JSON.stringify({
  version: 1,
  name: "Stairs",
  hunters: [],
  rows: ["#######", "#S.B###", "###.###", "###...#", "#####.#", "#####G#", "#######"],
});
// A bell to the left, and to the right a carp that cannot be passed without it.
export const BELFRY = JSON.stringify({
  version: 1,
  name: "Belfry",
  hunters: [{ kind: "carp" }],
  rows: ["###########", "#BS......H#", "#.#########", "###########"],
});

/**
 * Loads the page, and opens a district that waits for its first direction.
 * @param {Tab} tab
 * @param {string} district
 */
export async function startDistrict(tab, district) {
  await tab.open();
  await tab.chooseFile("district.json", district);
  await tab.waitForScreen("play");
}

/**
 * Plays until the game asks for a name.
 * @param {Tab} tab
 * @param {() => Promise<unknown>} [rowRightThenDown]
 */
export async function clearTheStairs(tab, rowRightThenDown = () => tab.press("ArrowRight", "ArrowDown")) {
  await startDistrict(tab, STAIRS);
  await tab.stopClock();
  await repeatUntil("the gate", async () => (await tab.screen()) === "signing", async () => {
    await rowRightThenDown();
    await tab.passTime(300);
  });
  // The card takes no input while it counts up.
  await tab.passTime(3000);
}

/** @param {Tab} tab */
export async function lightOneLantern(tab) {
  await startDistrict(tab, STAIRS);
  await tab.stopClock();
  await tab.press("ArrowRight");
  await tab.passTime(800);
}
