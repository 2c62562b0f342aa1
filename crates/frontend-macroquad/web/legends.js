// What the player's keyboard prints on each key, for prompts and for shortcuts that go by letter.

import { send } from "./events.js";

/** @typedef {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} KeyboardNavigator */

/** @type {Map<string, string>} What the game has been told, by `KeyboardEvent.code`. */
const legends = new Map();

/** Asks for the whole layout, now and whenever the player may have changed it. */
export function watchLayout() {
  addEventListener("focus", readLayout);
  readLayout();
}

/** Only Chromium answers, and not inside another site's frame. Elsewhere `learnLegend` has to do. */
async function readLayout() {
  const layout = await /** @type {KeyboardNavigator} */ (navigator).keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((character, code) => setLegend(code, character));
}

/**
 * Call it before the game hears of the press.
 * @param {KeyboardEvent} event
 */
export function learnLegend(event) {
  const { code, key, shiftKey, altKey } = event;
  const isLetter = key.toLowerCase() !== key.toUpperCase();
  const isAltered = altKey || event.getModifierState("AltGraph") || (shiftKey && !isLetter);
  if (!isAltered && !code.startsWith("Numpad")) setLegend(code, key);
}

/**
 * @param {string} text A `KeyboardEvent.key`.
 * @returns {boolean} Whether it is one character, and not a name such as "Dead" or "Enter".
 */
export function isCharacter(text) {
  return [...text].length === 1;
}

/**
 * @param {string} code
 * @param {string} character
 */
function setLegend(code, character) {
  if (!isCharacter(character) || character === " ") return;
  // The capital of ß is two letters.
  const legend = isCharacter(character.toUpperCase()) ? character.toUpperCase() : character;
  if (legends.get(code) !== legend) send({ legend: [code, legend] });
  legends.set(code, legend);
}
