// The game in a browser tab, driven by the events that a player would cause.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/** @import { CDPSession, Page } from "playwright-core" */

/** @typedef {Parameters<Page["getByRole"]>[0]} Role */

/** One tab, with the game's page in it. */
export class Tab {
  /** @type {string[]} Uncaught exceptions and console errors. */
  errors = [];

  /**
   * @param {Page} page
   * @param {CDPSession} session
   * @param {string} url
   */
  constructor(page, session, url) {
    this.page = page;
    this.session = session;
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
    await this.skipFrames(Math.ceil(milliseconds / 100), 100);
  }

  /** @param {number} count */
  waitFrames(count) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * Runs frames at once and without drawing, since without a GPU that takes most of the time.
   * @param {number} count
   * @param {number} [milliseconds] How far each moves a clock that is stopped.
   */
  skipFrames(count, milliseconds = 0) {
    return this.page.evaluate(([count, milliseconds]) => {
      const { clear, drawElementsInstanced } = gl;
      gl.clear = gl.drawElementsInstanced = () => {};
      while (count-- > 0) {
        window.stoppedAt += milliseconds;
        wasm_exports.frame();
      }
      Object.assign(gl, { clear, drawElementsInstanced });
    }, [count, milliseconds]);
  }

  /** The name of the game's current screen. */
  screen() {
    return this.page.textContent("#screen");
  }

  /** @param {string} name */
  waitForScreen(name) {
    return this.waitForText("screen", new RegExp(`^${name}$`));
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
   * One of the game's widgets, as a screen reader finds it.
   * @param {string} name
   * @param {Role} [role]
   */
  widget(name, role = "button") {
    return this.page.locator("#mirror").getByRole(role, { name, exact: true });
  }

  /**
   * Where a widget is, in CSS pixels. Its height is 1 while it is scrolled out of view.
   * @param {string} name
   * @param {Role} [role]
   */
  async area(name, role) {
    const box = (await this.widget(name, role).boundingBox()) ?? assert.fail(`${name} has no area`);
    return { ...box, middle: { x: box.x + box.width / 2, y: box.y + box.height / 2 } };
  }

  /**
   * Presses a widget as a screen reader does.
   * @param {string} name
   * @param {Role} [role]
   */
  async choose(name, role) {
    await this.widget(name, role).dispatchEvent("click");
    await this.waitFrames(1);
  }

  /** The label of whatever has the page's focus. */
  focused() {
    return this.page.evaluate(() => document.activeElement?.ariaLabel);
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
    const data = { items: [], files: paths, dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await this.session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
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
   *   records: Record<string, { tables: Record<string, { points: number, name: string }[]> }>,
   *   totals: Record<string, { shooed: number }>,
   * }>}
   */
  async progress() {
    return JSON.parse(await readFile(await this.download("progress.json"), "utf8")).saved;
  }
}
