// The mouse, the wheel or trackpad, and every finger.

import { send } from "./events.js";
import { focusGame } from "./mirror.js";

/** @import { Finger, GameEvent } from "./events.js" */

// Firefox may count a wheel's turn in lines, three to a notch.
const LINE_PIXELS = 100 / 3;

/** @type {Record<string, (finger: Finger) => GameEvent>} */
const TOUCHES = {
  touchstart: (finger) => ({ touchStart: finger }),
  touchmove: (finger) => ({ touchMove: finger }),
  touchend: (finger) => ({ touchEnd: finger }),
  touchcancel: (finger) => ({ touchCancel: finger }),
};

/** @type {Set<number>} The mouse buttons that went down on the canvas. */
const buttons = new Set();

/** Starts listening on the canvas. */
export function watchPointers() {
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => {
    // The others are the browser's Back and Forward.
    if (event.button > 2) return;
    // The game says where the focus goes.
    event.preventDefault();
    focusGame();
    buttons.add(event.button);
    send({ mouseMove: position(event) });
    send({ mouseDown: event.button });
  });
  // On the window, so that a drag goes on over the toolbar and outside the page.
  addEventListener("mousemove", (event) => {
    if (event.target === canvas || buttons.size > 0) send({ mouseMove: position(event) });
  });
  addEventListener("mouseup", ({ button }) => {
    if (buttons.delete(button)) send({ mouseUp: button });
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    send({ mouseMove: position(event) });
    send({ wheel: event.deltaY * [1, LINE_PIXELS, innerHeight][event.deltaMode] });
  });

  for (const [type, translate] of Object.entries(TOUCHES)) {
    canvas.addEventListener(type, (event) => {
      // Or the browser would follow a tap with a click.
      if (event.cancelable) event.preventDefault();
      if (type === "touchstart") focusGame();
      for (const touch of /** @type {TouchEvent} */ (event).changedTouches) {
        const [x, y] = position(touch);
        send(translate({ id: touch.identifier, x, y }));
      }
    });
  }
}

/**
 * @param {MouseEvent | Touch} pointer
 * @returns {[x: number, y: number]} In the canvas's pixels.
 */
function position({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [Math.floor((clientX - left) * devicePixelRatio), Math.floor((clientY - top) * devicePixelRatio)];
}
