// localStorage, for src/web/storage.rs.

import { reply, textAt } from "./bridge.js";
import { requestFrame } from "./frames.js";

/**
 * An exception must not unwind through Rust, so it becomes `false`, and replies that describe it.
 * @param {(...args: number[]) => void} action
 * @returns {(...args: number[]) => boolean}
 */
function storageCall(action) {
  return (...args) => {
    try {
      action(...args);
      return true;
    } catch (error) {
      const { name, message } = /** @type {Error} */ (error);
      [name, message].forEach(reply);
      return false;
    }
  };
}

let hasChanged = false;

/** Starts listening for what other tabs store. */
export function watchStorage() {
  addEventListener("storage", () => {
    hasChanged = true;
    requestFrame();
  });
}

export const storageImports = {
  take_storage_change() {
    const had = hasChanged;
    hasChanged = false;
    return had;
  },
  storage_get: storageCall((key, keyLength) => {
    const value = localStorage.getItem(textAt(key, keyLength));
    if (value !== null) reply(value);
  }),
  storage_set: storageCall((key, keyLength, value, valueLength) => {
    localStorage.setItem(textAt(key, keyLength), textAt(value, valueLength));
  }),
  storage_remove: storageCall((key, keyLength) => localStorage.removeItem(textAt(key, keyLength))),
  storage_keys: storageCall(() => Object.keys(localStorage).forEach(reply)),
};
