// localStorage, for src/web/storage.rs.

import { fallible, reply, textAt } from "./bridge.js";

/** @type {Record<string, string>} By the name of the DOMException. */
const MESSAGES = {
  QuotaExceededError: "this browser's storage is full",
  SecurityError: "this browser does not let the page store anything",
};

/** @param {(...args: number[]) => void} action */
const storageCall = (action) => fallible(action, (error) => MESSAGES[error.name] ?? error.message);

let hasChanged = false;
addEventListener("storage", () => (hasChanged = true));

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
