// What is kept in the browser, and when.

import assert from "node:assert/strict";

import { DESKTOP, repeatUntil } from "./browser.js";
import { lightOneLantern } from "./districts.js";
import { inTab } from "./suite.js";

inTab("a cleared district and a setting survive a reload", DESKTOP, async (tab) => {
  await tab.open();
  await tab.choose("Settings");
  await tab.choose("Unlimited boats", "switch");
  await tab.open();
  await tab.press("Enter");
  assert.equal(await tab.screen(), "opening");
  await tab.press("Enter");
  assert.equal(await tab.screen(), "play");

  // Blind rowing clears any district in the end, given boats enough.
  await tab.fastForward();
  await repeatUntil("the first district", async () => (await tab.screen()) === "result", async () => {
    for (const keys of [["ArrowLeft", "ArrowRight"], ["ArrowUp", "ArrowDown"]]) {
      const key = keys[Math.round(Math.random())];
      await tab.page.keyboard.down(key);
      await tab.skipFrames(2 + Math.floor(Math.random() * 5));
      await tab.page.keyboard.up(key);
    }
  });

  await tab.open();
  await tab.choose("Voyage");
  assert.equal(await tab.screen(), "map");
});

inTab("leaving in the middle of a run keeps its score", DESKTOP, async (tab) => {
  await lightOneLantern(tab);
  await tab.open();
  assert((await tab.progress()).records.usual.tables.own[0].points > 0);
});

inTab("a hidden tab has saved, in case it is discarded without a word", DESKTOP, async (tab) => {
  await lightOneLantern(tab);
  const stored = await tab.page.evaluate(() => {
    const key = "skiffwick/saves/progress.json";
    const before = localStorage.getItem(key);
    // A headless tab is never hidden, so this event is simulated.
    document.hasFocus = () => false;
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
    document.dispatchEvent(new Event("visibilitychange"));
    return { before, after: atob(localStorage.getItem(key) ?? "") };
  });
  assert.equal(stored.before, null);
  assert(JSON.parse(stored.after).saved.records.usual.tables.own[0].points > 0);
});

inTab("a damaged save is set aside, and full storage is reported", DESKTOP, async (tab) => {
  // Before any game runs, since one that is being left would find the damage first.
  await tab.page.addInitScript(() => localStorage.setItem("skiffwick/saves/progress.json", "not base64!"));
  await tab.open();
  await tab.waitForText("notice", /progress\.json/);
  assert((await tab.page.evaluate(() => Object.values(localStorage))).includes(btoa("not base64!")));

  await tab.fastForward();
  await tab.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // Over the remaining quota.
      }
    }
  });
  await tab.choose("Settings");
  await tab.choose("High contrast", "switch");
  await tab.waitForText("notice", "storage is full");
});
