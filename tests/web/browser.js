// Serves dist/web on loopback, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import sirv from "sirv";
import which from "which";

import { installSpy } from "./spy.js";
import { Tab } from "./tab.js";

/** @import { AddressInfo } from "node:net" */
/** @import { BrowserContextOptions } from "playwright-core" */

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SITE = `${ROOT}dist/web`;

export const DESKTOP = { viewport: { width: 800, height: 450 } };
export const PHONE = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 } };

// Only a failing test waits this long, so it can be generous to a busy machine.
const TIMEOUT_MILLISECONDS = Number(process.env.TIMEOUT_SECONDS ?? 180) * 1000;

const FLAGS = [
  ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  // As on a site that the player has never visited.
  "--autoplay-policy=document-user-activation-required",
  // No background connections, and no DNS lookups by the services that ignore these flags.
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  ...["--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
];

/** Starts the server and the browser. */
export async function startBrowser() {
  assert(existsSync(SITE), "build the page first: cargo xtask dist --web");
  const executablePath = process.env.CHROMIUM ?? (await which("chromium"));
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const server = createServer(sirv(SITE)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  return {
    /**
     * A tab with empty storage.
     * @param {BrowserContextOptions} device
     */
    async newTab(device) {
      const page = await (await browser.newContext(device)).newPage();
      page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
      await page.addInitScript(installSpy);
      return new Tab(page, await page.context().newCDPSession(page), `http://127.0.0.1:${port}/`);
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * Repeats `step` until `isDone`.
 * @param {string} what Names the goal in the failure message.
 * @param {() => boolean | Promise<boolean>} isDone
 * @param {() => Promise<unknown>} step
 */
export async function repeatUntil(what, isDone, step) {
  const deadline = Date.now() + TIMEOUT_MILLISECONDS;
  while (!(await isDone())) {
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await step();
  }
}
