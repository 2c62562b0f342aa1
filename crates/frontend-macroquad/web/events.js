// Holds the player's events, in order, until src/web/input.rs asks, and adds those of the page itself.

import { reply } from "./bridge.js";
import { byId } from "./dom.js";
import { requestFrame } from "./frames.js";

/**
 * @typedef {{ id: number, x: number, y: number }} Finger
 * @typedef {{ pressed: number[], stick: number[] }} PadState
 * @typedef {"back" | "close"
 *   | { keyDown: string } | { keyUp: string } | { legend: [code: string, legend: string] }
 *   | { text: string } | { field: string }
 *   | { mouseMove: [x: number, y: number] } | { mouseDown: number } | { mouseUp: number } | { wheel: number }
 *   | { touchStart: Finger } | { touchMove: Finger } | { touchEnd: Finger } | { touchCancel: Finger }
 *   | { pad: [index: number, state: PadState | null] }
 *   | { focusWidget: number } | { pressWidget: number } | { focus: boolean }
 * } GameEvent
 */

const dialog = byId("files", HTMLDialogElement);

/** @type {string[]} */
const queue = [];
let isClosed = false;

export const eventImports = {
  fetch_events: () => queue.splice(0).forEach(reply),
};

/** @param {GameEvent} event */
export function send(event) {
  queue.push(JSON.stringify(event));
  requestFrame();
}

/** The game treats the Files dialog as another window, and pauses behind it. */
export function gameHasFocus() {
  return document.hasFocus() && !document.hidden && !dialog.open;
}

/** Call it when `gameHasFocus` may have changed. */
export function reportFocus() {
  send({ focus: gameHasFocus() });
}

/** Starts telling the game when the page is left and returned to. */
export function watchPage() {
  addEventListener("focus", reportFocus);
  addEventListener("blur", reportFocus);
  // A hidden page gets no animation frames, and may be discarded with no further event, so the game
  // is given one more in which to pause and save.
  document.addEventListener("visibilitychange", () => {
    if (isClosed) return;
    reportFocus();
    wasm_exports.frame();
  });
  addEventListener("pagehide", () => {
    isClosed = true;
    send("close");
    wasm_exports.frame();
  });
  // The back/forward cache can restore a page whose game has already shut down.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}
