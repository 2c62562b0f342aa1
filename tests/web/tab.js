// The game in a browser tab, worked as a player would work it.

import { readFile } from "node:fs/promises";

export class Tab {
  // The page's errors.
  complaints = [];

  constructor(page, url) {
    Object.assign(this, { page, url });
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.complaints.push(message.text()));
  }

  // Or opens it again.
  async open() {
    await this.page.goto(this.url);
    await this.page.locator("#loading").waitFor({ state: "detached" });
    return this;
  }

  close() {
    return this.page.context().close();
  }

  // From now on every frame is a fifth of a second to the game, however fast the machine is.
  hurry() {
    return this.page.evaluate(() => {
      let now = document.timeline.currentTime;
      Object.defineProperty(document.timeline, "currentTime", { get: () => (now += 200) });
    });
  }

  // From now on the game's time passes only in `passTime`, so a test can act at an exact moment.
  stopClock() {
    return this.page.evaluate(() => {
      window.stoppedAt = document.timeline.currentTime;
      Object.defineProperty(document.timeline, "currentTime", { get: () => stoppedAt });
    });
  }

  async passTime(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 100) {
      await this.page.evaluate(() => (stoppedAt += 100));
      await this.skipFrames(1);
    }
  }

  frames(count) {
    return this.page.evaluate(async (count) => {
      while (count-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  // Runs frames at once and shows no more of them, since drawing without a GPU takes most of the time.
  skipFrames(count) {
    return this.page.evaluate((count) => {
      gl.clear = gl.drawElementsInstanced = () => {};
      while (count-- > 0) wasm_exports.frame();
    }, count);
  }

  screen() {
    return this.page.textContent("#screen");
  }

  // Waits until the game's screen or notice, or the page's failure, matches.
  reads(id, pattern) {
    return this.page.locator(`#${id}`, { hasText: pattern }).waitFor({ state: "attached" });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(1);
    }
  }

  // A finger lands on the first point, passes through the others and lifts. Each is a share of the window.
  async touch(...points) {
    const { width, height } = this.page.viewportSize();
    this.touchscreen ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [step, { x, y }] of points.entries()) {
      await send(step === 0 ? "touchStart" : "touchMove", [{ x: x * width, y: y * height }]);
    }
    await send("touchEnd", []);
    await this.frames(1);
  }

  async chooseFile(name, contents) {
    await this.page.getByRole("button", { name: "Files" }).click();
    const chooser = this.page.waitForEvent("filechooser");
    await this.page.getByText("Open a file").click();
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  async dropFile(path) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  // Takes the file whose name starts so, and returns the path of the copy.
  async download(name) {
    await this.page.getByRole("button", { name: "Files" }).click();
    const download = this.page.waitForEvent("download");
    await this.page.locator(`a[download^="${name}"]`).click();
    await this.page.getByText("Close").click();
    return (await download).path();
  }

  async progress() {
    return JSON.parse(await readFile(await this.download("progress.json"))).saved;
  }
}
