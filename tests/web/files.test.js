// Files that go into the page and come out of it.

import assert from "node:assert/strict";
import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { DESKTOP } from "./browser.js";
import { BELFRY, STAIRS, clearTheStairs, lightOneLantern } from "./districts.js";
import * as native from "./native.js";
import { folder, inTab } from "./suite.js";

inTab("a replay that is made in the page verifies on the desktop", DESKTOP, async (tab) => {
  await clearTheStairs(tab);
  await tab.open();
  const run = native.verify(await tab.download("recent-"));
  assert.deepEqual([run.ok, run.lanterns], [true, 6]);
  assert.match((await tab.page.locator('a[download^="recent-"]').textContent()) ?? "", /^Stairs.*Recent/);
});

inTab("sharing a replay downloads it", DESKTOP, async (tab) => {
  await clearTheStairs(tab);
  for (const button of ["Sign", "Watch the replay", "More…"]) await tab.choose(button);
  const download = tab.page.waitForEvent("download");
  await tab.choose("Share it");
  assert.match((await download).suggestedFilename(), /\.skiffwick$/);
  assert.equal(native.verify(await (await download).path()).lanterns, 6);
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

inTab("a backup goes from the page to the desktop and back", DESKTOP, async (tab) => {
  await lightOneLantern(tab);
  await tab.open();
  const { records } = await tab.progress();
  const download = tab.page.waitForEvent("download");
  await tab.choose("Settings");
  await tab.choose("Back up everything");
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
