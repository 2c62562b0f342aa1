// The long night in a browser: the daily run, its result, and a run that is left and continued.

import assert from "node:assert/strict";

import { DESKTOP, PHONE } from "./browser.js";
import { verify } from "./native.js";
import { inTab } from "./suite.js";

/** @import { Tab } from "./tab.js" */

/** @param {Tab} tab */
async function rowAbout(tab) {
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowRight", "ArrowUp"]) {
    await tab.press(key);
    await tab.passTime(500);
  }
}

inTab("the daily run is the desktop's, and its result can be copied", DESKTOP, async (tab) => {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.addInitScript(() => (Date.now = () => 20_001 * 24 * 60 * 60 * 1000));
  await tab.open();
  await tab.stopClock();
  await tab.choose("Daily");
  await tab.choose("Set off");
  await rowAbout(tab);
  await tab.press("Escape");
  await tab.choose("End the run");
  await tab.passTime(800);
  await tab.press("Enter");
  await tab.choose("Copy result");
  await tab.waitForText("notice", /ready to paste/);
  // The app's own tests have the same district for this date.
  const line = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.match(line.replaceAll(/\s/g, " "), /^Skiffwick · Daily, 5 Oct 2024 · Night 1 · Topiary Square · \d+ points$/);
});

inTab("a long night is continued after a reload, and verifies on the desktop", PHONE, async (tab) => {
  await tab.open();
  await tab.stopClock();
  await tab.choose("The long night");
  await tab.choose("Set off");
  await rowAbout(tab);
  await tab.open();
  await tab.stopClock();
  await tab.choose("Continue");
  assert.equal(await tab.screen(), "paused");
  await tab.choose("Row on");
  await rowAbout(tab);
  await tab.press("Escape");
  const verdict = verify(await tab.download("recent-"));
  assert(verdict.ok && verdict.lanterns > 0);
});
