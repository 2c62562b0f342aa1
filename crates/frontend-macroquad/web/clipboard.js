// Puts a line of text on the clipboard. The browser answers later, so the game asks how it went.

import { reply, textAt } from "./bridge.js";
import { requestFrame } from "./frames.js";

/**
 * Empty for a copy that worked, and otherwise why it did not.
 * @type {string[]}
 */
const outcomes = [];

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    outcomes.push("");
  } catch (error) {
    outcomes.push(String(error));
  }
  requestFrame();
}

export const clipboardImports = {
  /**
   * @param {number} address
   * @param {number} length
   */
  copy_text: (address, length) => void copy(textAt(address, length)),
  fetch_copy_outcome: () => outcomes.splice(0, 1).forEach(reply),
};
