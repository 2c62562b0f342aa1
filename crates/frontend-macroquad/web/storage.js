// localStorage, for src/web/storage.rs.

import { fallible, reply, textAt } from "./bridge.js";

const CAUSES = {
  QuotaExceededError: "this browser's storage is full",
  SecurityError: "this browser does not let the page store anything",
};

const guarded = (action) => fallible(action, (error) => CAUSES[error.name] ?? error.message);

export const storageImports = {
  storage_get: guarded((key, length) => {
    const value = localStorage.getItem(textAt(key, length));
    if (value !== null) reply(value);
  }),
  storage_set: guarded((key, length, value, size) => {
    localStorage.setItem(textAt(key, length), textAt(value, size));
  }),
  storage_remove: guarded((key, length) => localStorage.removeItem(textAt(key, length))),
  storage_keys: guarded(() => Object.keys(localStorage).forEach(reply)),
};
