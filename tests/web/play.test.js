// The web build, tried with real key, touch and drop events. See docs/web.md.

import assert from "node:assert/strict";
import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, PHONE, repeatUntil, startBrowser } from "./browser.js";
import * as native from "./native.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { Tab } from "./tab.js" */

// Rowing right and down by turns lights all six lanterns, and picks up the bell.
const STAIRS = JSON.stringify({
  version: 1,
  name: "Stairs",
  hunters: [],
  rows: ["#######", "#S.B###", "###.###", "###...#", "#####.#", "#####G#", "#######"],
});
// A bell to the left, and to the right a carp that cannot be passed without it.
const BELFRY = JSON.stringify({
  version: 1,
  name: "Belfry",
  hunters: [{ kind: "carp" }],
  rows: ["###########", "#BS......H#", "#.#########", "###########"],
});
const MIDDLE = { x: 0.5, y: 0.5 };

const browser = await startBrowser();
const folder = await mkdtemp(join(tmpdir(), "skiffwick-"));
after(() => Promise.all([browser.stop(), rm(folder, { recursive: true })]));

/**
 * A test with a tab of its own, which must end with no error in its console.
 * @param {string} name
 * @param {BrowserContextOptions} device
 * @param {(tab: Tab) => Promise<void>} body
 */
function inTab(name, device, body) {
  test(name, async (context) => {
    const tab = await browser.newTab(device);
    context.after(() => tab.close());
    await body(tab);
    assert.deepEqual(tab.errors, []);
  });
}

/**
 * @param {Tab} tab
 * @param {() => Promise<void>} rowRightThenDown
 */
async function clearTheStairs(tab, rowRightThenDown) {
  await tab.chooseFile("stairs.json", STAIRS);
  await tab.waitForText("screen", "play");
  await tab.fastForward();
  await repeatUntil("the gate", async () => (await tab.screen()) === "signing", rowRightThenDown);
  const run = native.verify(await tab.download("recent-"));
  assert.deepEqual([run.ok, run.lanterns], [true, 6]);
  assert.match(await tab.page.locator('a[download^="recent-"]').textContent() ?? "", /^Recent: /);
}

inTab("keys play a district, and its replay verifies on the desktop", DESKTOP, async (tab) => {
  await tab.open();
  await clearTheStairs(tab, () => tab.press("ArrowRight", "KeyS"));
});

inTab("swipes play a district on a phone", PHONE, async (tab) => {
  await tab.open();
  await clearTheStairs(tab, async () => {
    await tab.touch(MIDDLE, { x: 0.7, y: 0.5 });
    await tab.touch(MIDDLE, { x: 0.5, y: 0.8 });
  });
});

inTab("a tap rings a bell", PHONE, async (tab) => {
  await tab.open();
  await tab.chooseFile("belfry.json", BELFRY);
  await tab.waitForText("screen", "play");
  await tab.stopClock();
  await tab.touch(MIDDLE, { x: 0.3, y: 0.5 });
  // Long enough for the carp to leave its burrow.
  await tab.passTime(3800);
  await tab.touch(MIDDLE);
  await tab.touch(MIDDLE, { x: 0.7, y: 0.5 });
  await tab.passTime(2000);
  await tab.open();
  assert.deepEqual(Object.values((await tab.progress()).totals).map((totals) => totals.shooed), [1]);
});

inTab("taps start the voyage and pause it", PHONE, async (tab) => {
  await tab.open();
  await tab.touch({ x: 0.15, y: 0.4 });
  await tab.waitForText("screen", "play");
  await tab.touch({ x: 0.5, y: 0.03 });
  await tab.waitForText("screen", "paused");
});

inTab("a cleared district and a setting survive a reload", DESKTOP, async (tab) => {
  await tab.open();
  // The title's last entry is Settings, and the fifth of those is unlimited boats.
  await tab.press("ArrowUp", "Enter", ...Array(4).fill("ArrowDown"), "Enter");
  await tab.open();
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
  await tab.press("Enter");
  assert.equal(await tab.screen(), "map");
});

/** @param {Tab} tab */
async function lightOneLantern(tab) {
  await tab.open();
  await tab.chooseFile("stairs.json", STAIRS);
  await tab.waitForText("screen", "play");
  await tab.fastForward();
  await tab.press("ArrowRight");
  await tab.waitFrames(3);
}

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

inTab("a backup goes from the page to the desktop and back", DESKTOP, async (tab) => {
  await lightOneLantern(tab);
  await tab.open();
  const { records } = await tab.progress();
  const download = tab.page.waitForEvent("download");
  // The last entry of the title, and then of Settings.
  await tab.press("ArrowUp", "Enter", "ArrowUp", "Enter");
  const backup = native.restoreAndBackUp(await (await download).path(), folder);

  await tab.page.evaluate(() => localStorage.clear());
  await tab.open();
  await tab.dropFile(backup);
  await tab.waitForText("notice", /Merged .* 2 replays/);
  assert.deepEqual((await tab.progress()).records, records);
});

inTab("every one of several files that are opened at once is kept", DESKTOP, async (tab) => {
  const paths = ["stairs.json", "belfry.json"].map((name) => join(folder, name));
  await Promise.all([writeFile(paths[0], STAIRS), writeFile(paths[1], BELFRY)]);
  await tab.open();
  await tab.dropFile(...paths);
  await tab.page.waitForFunction(() =>
    ["stairs", "belfry"].every((name) => localStorage.getItem(`skiffwick/districts/${name}.json`)),
  );
});

inTab("a desktop replay, dropped on the page, gives the same checksum", DESKTOP, async (tab) => {
  const replay = await native.record(folder);
  const { checksum, lanterns } = native.verify(replay);
  assert(lanterns > 0);
  await tab.open();
  await tab.dropFile(replay);
  await tab.waitForText("notice", new RegExp(`verifies: .* checksum ${checksum}`));
  assert.equal(await tab.screen(), "viewer");
});

inTab("sound starts with the first key, and falls silent when muted", DESKTOP, async (tab) => {
  await tab.open();
  await tab.press("ShiftLeft");
  const peak = await (await tab.page.waitForFunction(() => spy.peak() > 0.02 && spy.peak())).jsonValue();
  assert(Number(peak) < 1);
  await tab.press("KeyM");
  await tab.page.waitForFunction(() => spy.peak() === 0);
});

inTab("losing the focus pauses play, and then no frames are drawn until a key is pressed", DESKTOP, async (tab) => {
  await tab.open();
  await tab.press("Enter");
  // A headless tab always has the focus, so this one event is simulated.
  await tab.page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await tab.waitForText("screen", "paused");
  await tab.page.waitForFunction(() => spy.millisecondsSinceFrame() > 1500);
  await tab.press("Enter");
  assert.equal(await tab.screen(), "play");
});

inTab("the canvas fills the page in the display's own pixels", PHONE, async (tab) => {
  await tab.open();
  await tab.page.waitForFunction(() => canvas.width === 1334 && canvas.height === 750);
  await tab.page.setViewportSize({ width: 375, height: 667 });
  await tab.page.waitForFunction(() => canvas.width === 750 && canvas.height === 1334);
});

inTab("a bad file is refused with the cause", DESKTOP, async (tab) => {
  await tab.open();
  await tab.fastForward();
  await tab.chooseFile("typo.json", STAIRS.replace("hunters", "huntres"));
  await tab.waitForText("notice", /typo\.json.*huntres/);

  const huge = join(folder, "huge.txt");
  await writeFile(huge, "");
  await truncate(huge, 257 << 20);
  await tab.dropFile(huge);
  await tab.waitForText("notice", "huge.txt: it is over the limit of 256 MiB");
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
  await tab.press("ArrowUp", "Enter", "ArrowLeft");
  await tab.waitForText("notice", "storage is full");
});

inTab("a browser without WebGL is told so", DESKTOP, async (tab) => {
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(tab.url);
  await tab.waitForText("failure", "no WebGL");
});
