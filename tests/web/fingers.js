// Fingers on the emulated touch screen. The browser makes real touch events of them.

/** @import { Tab } from "./tab.js" */

/** @typedef {{ x: number, y: number }} Point In CSS pixels. */

/** The fingers that are on one tab's screen, each known by a number. */
export class Fingers {
  /** @type {Map<number, Point>} */
  #down = new Map();

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @param {Record<number, Point>} points */
  land(points) {
    return this.#place("touchStart", points);
  }

  /** @param {Record<number, Point>} points */
  move(points) {
    return this.#place("touchMove", points);
  }

  /** @param {number[]} ids */
  lift(...ids) {
    const lifted = [...this.#down].filter(([id]) => ids.includes(id));
    ids.forEach((id) => this.#down.delete(id));
    return this.#send("touchEnd", lifted);
  }

  /** The system takes every touch away, as for an incoming call. */
  cancel() {
    this.#down.clear();
    return this.#send("touchCancel", []);
  }

  /**
   * One more finger lands on the first point, passes through the others and lifts.
   * @param {Point[]} points
   */
  async stroke(...[first, ...others]) {
    const id = this.#down.size;
    await this.land({ [id]: first });
    for (const point of others) await this.move({ [id]: point });
    await this.lift(id);
  }

  /**
   * @param {"touchStart" | "touchMove"} type
   * @param {Record<number, Point>} points
   */
  #place(type, points) {
    for (const [id, point] of Object.entries(points)) this.#down.set(Number(id), point);
    return this.#send(type, [...this.#down]);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {[id: number, point: Point][]} fingers
   */
  async #send(type, fingers) {
    const touchPoints = fingers.map(([id, { x, y }]) => ({ id, x, y }));
    await this.tab.session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.tab.waitFrames(1);
  }
}
