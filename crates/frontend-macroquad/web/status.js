// The page's text: the game's screen and notice, for screen readers, and any fatal error.

import { textAt } from "./bridge.js";
import { byId } from "./dom.js";

const [screen, notice, failure] = ["screen", "notice", "failure"].map((id) => byId(id, HTMLElement));

export const statusImports = {
  /** @type {(name: number, nameLength: number, message: number, messageLength: number) => void} */
  label_canvas: (name, nameLength, message, messageLength) => {
    setText(screen, textAt(name, nameLength));
    setText(notice, textAt(message, messageLength));
  },
  /** @type {(cause: number, length: number) => void} */
  show_failure: (cause, length) => showFailure(textAt(cause, length)),
};

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {string} cause
 */
export function showFailure(cause) {
  failure.textContent ||= `Skiffwick cannot run: ${cause}. Reload the page to try again.`;
}

/**
 * Writes only on a change, or a screen reader would repeat the text at every frame.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.dataset.text === text) return;
  element.textContent = text;
  // For page.css, because a selector cannot match text content.
  element.dataset.text = text;
}
