// What every test file shares: one browser, and a folder for files.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { startBrowser } from "./browser.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { Tab } from "./tab.js" */

const browser = await startBrowser();
export const folder = await mkdtemp(join(tmpdir(), "skiffwick-"));
after(() => Promise.all([browser.stop(), rm(folder, { recursive: true })]));

/**
 * A test with a tab of its own, which must end with no error in its console.
 * @param {string} name
 * @param {BrowserContextOptions} device
 * @param {(tab: Tab) => Promise<void>} body
 */
export function inTab(name, device, body) {
  test(name, async (context) => {
    const tab = await browser.newTab(device);
    context.after(() => tab.close());
    await body(tab);
    assert.deepEqual(tab.errors, []);
  });
}
