// The workshop by touch, and its shortcuts in other layouts.

import assert from "node:assert/strict";

import { DESKTOP, UPRIGHT } from "./browser.js";
import { Fingers } from "./fingers.js";
import { pressAs } from "./keyboard.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

/** @param {Tab} tab */
async function openWorkshop(tab) {
  await tab.open();
  await tab.choose("Workshop");
  await tab.stopClock();
}

/**
 * @param {Tab} tab
 * @returns {Promise<number[]>} The columns of the lanterns in the middle row of the stored draft, inside its ring.
 */
async function paintedColumns(tab) {
  await tab.passTime(1000);
  const draft = await tab.page.evaluate(() => atob(localStorage.getItem("skiffwick/saves/workshop-draft-2.json") ?? ""));
  const middleRow = draft.match(/[#.~SGH]{21}/g)?.[6] ?? "";
  return [...middleRow].flatMap((mark, x) => (mark === "." && x > 1 && x < 19 ? [x] : []));
}

inTab("one finger paints, and two pinch and pan without painting", UPRIGHT, async (tab) => {
  const fingers = new Fingers(tab);
  await openWorkshop(tab);
  const { middle } = await tab.area("Map", "application");
  const at = (/** @type {number} */ right) => ({ x: middle.x + right, y: middle.y });
  const paintAndUndo = async () => {
    await fingers.stroke(at(-35), at(35));
    const columns = await paintedColumns(tab);
    await tab.choose("Undo");
    return columns;
  };
  const whole = await paintAndUndo();
  assert.deepEqual(whole, [8, 9, 10, 11, 12]);

  await fingers.land({ 0: at(-20) });
  await fingers.land({ 1: at(20) });
  for (const reach of [30, 45, 70]) await fingers.move({ 0: at(-reach), 1: at(reach) });
  await fingers.lift(0, 1);
  assert.deepEqual(await paintedColumns(tab), []);
  const zoomed = await paintAndUndo();
  assert(zoomed.length < whole.length);

  await fingers.land({ 0: at(-40), 1: at(120) });
  for (const left of [40, 80, 120]) await fingers.move({ 0: at(-40 - left), 1: at(120 - left) });
  await fingers.lift(0, 1);
  assert((await paintAndUndo())[0] > zoomed[0]);
});

for (const [layout, undo, redo] of /** @type {const} */ ([
  ["German", ["KeyY", "z"], ["KeyZ", "y"]],
  ["Russian", ["KeyZ", "я"], ["KeyY", "н"]],
])) {
  inTab(`Ctrl+Z undoes and Ctrl+Y redoes on a ${layout} keyboard`, DESKTOP, async (tab) => {
    await openWorkshop(tab);
    await tab.press("Space");
    assert.deepEqual(await paintedColumns(tab), [10]);
    await pressAs(tab, undo[0], undo[1], "Control");
    assert.deepEqual(await paintedColumns(tab), []);
    await pressAs(tab, redo[0], redo[1], "Control");
    assert.deepEqual(await paintedColumns(tab), [10]);
  });
}
