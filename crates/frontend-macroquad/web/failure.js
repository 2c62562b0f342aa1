// Says why the game has stopped, when it cannot draw a message of its own.

import { textAt } from "./bridge.js";
import { byId } from "./dom.js";
import { word } from "./words.js";

export const failureImports = {
  /** @type {(cause: number, length: number) => void} */
  show_failure: (cause, length) => showFailure(textAt(cause, length)),
};

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {string} cause
 */
export function showFailure(cause) {
  byId("failure", HTMLElement).textContent ||= word("failure").replace("{cause}", () => cause);
}
