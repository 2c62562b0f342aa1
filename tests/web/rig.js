// Serves dist/web on this machine alone, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import sirv from "sirv";
import which from "which";

import { listenIn } from "./spies.js";
import { Tab } from "./tab.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SITE = `${ROOT}dist/web`;

export const DESKTOP = { viewport: { width: 800, height: 450 } };
export const PHONE = { viewport: { width: 667, height: 375 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// Only a failing test waits this long, so it can be generous to a busy machine.
const PATIENCE_MILLISECONDS = 180_000;

const FLAGS = [
  ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  // As on a site that the player has never visited.
  "--autoplay-policy=document-user-activation-required",
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
];

export async function startRig() {
  assert(existsSync(SITE), "build the page first: cargo xtask dist --web");
  const executablePath = process.env.CHROMIUM ?? (await which("chromium"));
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const server = createServer(sirv(SITE)).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    // A tab of a browser that has stored nothing.
    async newTab(device) {
      const page = await (await browser.newContext(device)).newPage();
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      await page.addInitScript(listenIn);
      return new Tab(page, `http://127.0.0.1:${server.address().port}/`);
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

// Does `step` again and again until `isDone`.
export async function repeatUntil(what, isDone, step) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await isDone())) {
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await step();
  }
}
