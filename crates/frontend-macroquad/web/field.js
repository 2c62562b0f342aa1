// A real text input, unseen over the game's own, so that on-screen keyboards, dead keys and input
// methods work. The game draws the text, with the caret always at its end.

import { createElement } from "./dom.js";
import { send } from "./events.js";
import { frames } from "./frames.js";

/** An input, and what it needs to stay in step with the game's field. */
export class Field {
  element = createElement("input", { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  /** What the game's field holds. */
  #value = "";
  #isNew = true;
  /** What a field starts with is only a suggestion, which typing replaces. */
  #isSuggestion = true;
  #isComposing = false;

  constructor() {
    const { element } = this;
    element.addEventListener("input", () => this.#sendText());
    element.addEventListener("compositionstart", () => (this.#isComposing = true));
    element.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#sendText();
    });
    element.addEventListener("keydown", ({ key }) => {
      if (this.#isSuggestion && (key === "ArrowRight" || key === "End")) this.#sendText();
      this.#placeCaret();
    });
    for (const type of ["focus", "click", "selectionchange"]) {
      element.addEventListener(type, () => this.#placeCaret());
    }
  }

  /** @param {string} value What the game's field now holds. */
  show(value) {
    // A pad can change it too.
    if (!this.#isNew && value !== this.#value) this.#isSuggestion = false;
    this.#isNew = false;
    this.#value = value;
    this.#takeValue();
  }

  #sendText() {
    this.#isSuggestion = false;
    send({ field: this.element.value });
    // The game may refuse some of it, and then has no change to tell of.
    frames.addEventListener("end", () => this.#takeValue(), { once: true });
  }

  #takeValue() {
    // Writing would break off a composition, or drop a space that the game has trimmed.
    if (this.#isComposing || this.element.value.trim() === this.#value.trim()) return;
    this.element.value = this.#value;
    this.#placeCaret();
  }

  /** Nobody can see the input's own selection, so it is kept to all of the text or to its end. */
  #placeCaret() {
    const { element } = this;
    if (this.#isComposing || document.activeElement !== element) return;
    const end = element.value.length;
    const start = this.#isSuggestion || (element.selectionStart === 0 && element.selectionEnd === end) ? 0 : end;
    if (element.selectionStart !== start || element.selectionEnd !== end) element.setSelectionRange(start, end);
  }
}
