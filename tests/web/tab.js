// The game in a browser tab, driven by the events that a player would cause.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/** @import { CDPSession, Page } from "playwright-core" */

/** @typedef {{ x: number, y: number }} Point */

/** One tab, with the game's page in it. */
export class Tab {
  /** @type {string[]} Uncaught exceptions and console errors. */
  errors = [];
  /** @type {CDPSession | undefined} */
  #touchscreen;

  /**
   * @param {Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  /** Loads or reloads the page. */
  async open() {
    await this.page.goto(this.url);
    await this.page.locator("#loading").waitFor({ state: "detached" });
    return this;
  }

  /** Closes the tab and discards its storage. */
  close() {
    return this.page.context().close();
  }

  /** From now on every frame is a fifth of a second to the game, however fast the machine is. */
  fastForward() {
    return this.page.evaluate(() => {
      let now = Number(document.timeline.currentTime);
      Object.defineProperty(document.timeline, "currentTime", { get: () => (now += 200) });
    });
  }

  /** From now on the game's time passes only in `passTime`, so a test can act at an exact moment. */
  stopClock() {
    return this.page.evaluate(() => {
      window.stoppedAt = Number(document.timeline.currentTime);
      Object.defineProperty(document.timeline, "currentTime", { get: () => window.stoppedAt });
    });
  }

  /** @param {number} milliseconds */
  async passTime(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 100) {
      await this.page.evaluate(() => (window.stoppedAt += 100));
      await this.skipFrames(1);
    }
  }

  /** @param {number} count */
  waitFrames(count) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * Runs frames at once and turns drawing off, since without a GPU it takes most of the time.
   * @param {number} count
   */
  skipFrames(count) {
    return this.page.evaluate((count) => {
      gl.clear = gl.drawElementsInstanced = () => {};
      while (count-- > 0) wasm_exports.frame();
    }, count);
  }

  /** The name of the game's current screen. */
  screen() {
    return this.page.textContent("#screen");
  }

  /**
   * @param {"screen" | "notice" | "failure"} id
   * @param {string | RegExp} pattern
   */
  waitForText(id, pattern) {
    return this.page.locator(`#${id}`, { hasText: pattern }).waitFor({ state: "attached" });
  }

  /** @param {string[]} keys Pressed one after another. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.waitFrames(1);
    }
  }

  /**
   * A finger lands on the first point, passes through the others and lifts.
   * @param {Point[]} points As fractions of the window.
   */
  async touch(...points) {
    const { width, height } = this.page.viewportSize() ?? assert.fail("the tab has no viewport");
    const touchscreen = (this.#touchscreen ??= await this.page.context().newCDPSession(this.page));
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) => Promise<unknown>} */
    const send = (type, touchPoints) => touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [step, { x, y }] of points.entries()) {
      await send(step === 0 ? "touchStart" : "touchMove", [{ x: x * width, y: y * height }]);
    }
    await send("touchEnd", []);
    await this.waitFrames(1);
  }

  /**
   * Opens a file through the Files dialog.
   * @param {string} name
   * @param {string} contents
   */
  async chooseFile(name, contents) {
    await this.page.getByRole("button", { name: "Files" }).click();
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByText("Open a file").click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  /** @param {string[]} paths */
  async dropFile(...paths) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  /**
   * Downloads a stored file through the Files dialog.
   * @param {string} prefix Of the file's name.
   * @returns {Promise<string>} The path of the copy.
   */
  async download(prefix) {
    await this.page.getByRole("button", { name: "Files" }).click();
    const download = this.page.waitForEvent("download");
    await this.page.locator(`a[download^="${prefix}"]`).click();
    await this.page.getByText("Close").click();
    return (await download).path();
  }

  /**
   * The contents of the player's saved progress.
   * @returns {Promise<{
   *   records: Record<string, { tables: Record<string, { points: number }[]> }>,
   *   totals: Record<string, { shooed: number }>,
   * }>}
   */
  async progress() {
    return JSON.parse(await readFile(await this.download("progress.json"), "utf8")).saved;
  }
}
