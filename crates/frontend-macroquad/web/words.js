// What the page says in text: the game's screen and notice, for screen readers, and any failure.

import { textAt } from "./bridge.js";

const [screen, notice, failure] = ["screen", "notice", "failure"].map((id) => document.getElementById(id));

export const wordImports = {
  label_canvas: (name, length, message, size) => {
    update(screen, textAt(name, length));
    update(notice, textAt(message, size));
  },
  show_failure: (cause, length) => fail(textAt(cause, length)),
};

// The first failure is the cause of any others.
export function fail(cause) {
  failure.textContent ||= `Skiffwick cannot run: ${cause}. Reload the page to try again.`;
}

// Only on a change, or a screen reader would say it again at every frame.
function update(element, text) {
  if (element.dataset.says === text) return;
  element.textContent = text;
  // For the style sheet, which cannot read text.
  element.dataset.says = text;
}
