// The page's own words, which src/web/words.rs sends in the game's language.

import { takingJson } from "./bridge.js";

/** @type {Map<string, string>} Until the game has loaded, there is only this one, in English. */
let current = new Map([["failure", "Skiffwick cannot run: {cause}. Reload the page to try again."]]);

export const wordImports = { take_words: takingJson(useWords) };

/** @param {string} name */
export function word(name) {
  return current.get(name) ?? name;
}

/** @param {{ language: string, words: [name: string, words: string][] }} translation */
function useWords({ language, words }) {
  current = new Map(words);
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-word], [data-label]")) {
    const { word: text, label } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = word(text);
    if (label) element.ariaLabel = word(label);
    if (label && element instanceof HTMLButtonElement) element.title = word(label);
  }
}
