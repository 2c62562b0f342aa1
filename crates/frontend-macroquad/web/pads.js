// Reads pads, which send no events of their own, for src/web/pads.rs.

import { gameHasFocus, send } from "./events.js";
import { frames, requestFrame } from "./frames.js";

/** @import { PadState } from "./events.js" */

const POLL_MILLISECONDS = 16;
// A stick at rest trembles, and that must not keep an idle page awake.
const DEAD_ZONE = 0.25;
const AT_REST = { pressed: [], stick: [0, 0] };

/** @type {Map<number, string>} What the game was last told of each pad, in JSON. */
const known = new Map();
/** @type {number | undefined} Runs only while a pad is connected. */
let timer;

/** Starts looking for pads. */
export function watchPads() {
  addEventListener("gamepadconnected", poll);
  frames.addEventListener("start", poll);
}

/** Tells the game what has changed. */
function poll() {
  const pads = connectedPads();
  for (const index of known.keys()) {
    if (pads.some((pad) => pad.index === index)) continue;
    known.delete(index);
    send({ pad: [index, null] });
  }
  for (const pad of pads) {
    // Unlike keys, pads reach every program. A press meant for another must not end a pause.
    const state = gameHasFocus() ? stateOf(pad) : AT_REST;
    const json = JSON.stringify(state);
    if (known.get(pad.index) !== json) send({ pad: [pad.index, state] });
    // A held direction repeats in menus.
    else if (json !== JSON.stringify(AT_REST)) requestFrame();
    known.set(pad.index, json);
  }

  if (pads.length > 0) {
    timer ??= setInterval(poll, POLL_MILLISECONDS);
  } else {
    clearInterval(timer);
    timer = undefined;
  }
}

/** @returns {Gamepad[]} Those whose buttons the browser knows the places of. */
function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));
  } catch {
    // The site that frames the page forbids pads, or the browser allows them only over https.
    return [];
  }
}

/**
 * @param {Gamepad} pad
 * @returns {PadState}
 */
function stateOf({ buttons, axes }) {
  return {
    pressed: buttons.flatMap((button, number) => (button.pressed ? [number] : [])),
    stick: [axes[0], axes[1]].map((lean) => (Math.abs(lean) > DEAD_ZONE ? lean : 0)),
  };
}
