// Shares the keyboard between the game, a text field and the browser, wherever the focus is.

import { takingJson } from "./bridge.js";
import { byId } from "./dom.js";
import { send } from "./events.js";
import { isCharacter, learnLegend } from "./legends.js";
import { focusGame, isUnknownToGame } from "./mirror.js";

/** The game never hears these, even if they are bound. */
const BROWSERS = /^(Tab|F5|F11|F12|Meta.*|Browser.*|Audio.*|Media.*)$/;
const MENU_KEYS = /^(Arrow.*|Space|(Numpad)?Enter|Escape|Backspace)$/;
/** All that a text field passes on to the game. */
const FIELD_EXITS = /^(ArrowUp|ArrowDown|(Numpad)?Enter|Escape)$/;
const BUTTON_KEYS = /^(Space|(Numpad)?Enter)$/;
const MODIFIERS = /^(Shift|Control|Alt)(Left|Right)$/;
/** With Ctrl or Cmd: save, undo and redo. */
const SHORTCUTS = /^[SZY]$/;
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

/** @type {{ bound: string[], rowing: string[] }} The codes of the keys that do anything, and of those that work a boat. */
let bindings = { bound: [], rowing: [] };
/** @type {Set<string>} The keys that the game takes to be down. */
const held = new Set();

export const keyImports = { take_keys: takingJson((/** @type {typeof bindings} */ keys) => (bindings = keys)) };

/** Starts listening for keys. */
export function watchKeys() {
  addEventListener("keydown", keyDown);
  addEventListener("keyup", ({ code, key }) => {
    // macOS reports no key that comes up while Cmd is down.
    for (const released of key === "Meta" ? [...held] : [code]) {
      if (held.delete(released)) send({ keyUp: released });
    }
  });
  addEventListener("blur", () => held.clear());
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  // Some on-screen keyboards name no place, even for Enter.
  const code = event.code || event.key;
  if (byId("files", HTMLDialogElement).open || BROWSERS.test(code)) return;
  if (event.isComposing || event.keyCode === COMPOSING) return;
  if (MODIFIERS.test(code)) {
    // Alt by itself would open the browser's menu.
    if (bindings.bound.includes(code)) event.preventDefault();
    return press(code);
  }
  if (event.target instanceof HTMLButtonElement && BUTTON_KEYS.test(code)) return;

  learnLegend(event);
  if (isChord(event)) return chordDown(event);
  if (BUTTON_KEYS.test(code) && isUnknownToGame(event.target)) {
    event.preventDefault();
    if (!event.repeat) event.target.click();
    return;
  }
  focusGame();
  if (document.activeElement instanceof HTMLInputElement && !FIELD_EXITS.test(code)) {
    // A key that was steering when the field appeared must not type in it.
    if (event.repeat && held.has(code)) event.preventDefault();
    return;
  }
  if (MENU_KEYS.test(code) || bindings.bound.includes(code)) event.preventDefault();
  press(code);
  if (!event.code) release(code);
  if (isCharacter(event.key)) send({ text: event.key });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether Ctrl, Alt or Cmd makes it a command.
 */
function isChord(event) {
  if (event.metaKey) return true;
  if (event.getModifierState("AltGraph") || !(event.ctrlKey || event.altKey)) return false;
  // Right Ctrl sets a candle, and nobody should have to stop steering for that.
  const modifiers = [...held].filter((code) => /^(Control|Alt)/.test(code));
  const isRowing = modifiers.length > 0 && [...modifiers, event.code].every((code) => bindings.rowing.includes(code));
  return !isRowing;
}

/**
 * Gives the game its own shortcuts, and leaves every other chord to the browser.
 * @param {KeyboardEvent} event
 */
function chordDown(event) {
  // A layout with no Latin letters goes by place, as the browser's own shortcuts do.
  const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (event.altKey || !SHORTCUTS.test(letter)) return;
  // A text field has its own undo.
  if (event.target instanceof HTMLInputElement && letter !== "S") return;
  event.preventDefault();
  // The game knows Cmd as Ctrl.
  const codes = held.has("ControlLeft") || held.has("ControlRight") ? [event.code] : ["ControlLeft", event.code];
  codes.forEach(press);
  codes.toReversed().forEach(release);
}

/** @param {string} code */
function press(code) {
  held.add(code);
  send({ keyDown: code });
}

/** @param {string} code */
function release(code) {
  held.delete(code);
  send({ keyUp: code });
}
