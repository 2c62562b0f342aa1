// Reads files that are dropped or chosen, and holds them until src/web/files.rs asks.

import { reply } from "./bridge.js";
import { byId } from "./dom.js";
import { requestFrame } from "./frames.js";

/** @typedef {[name: string, outcome: "read", contents: Uint8Array] | [name: string, outcome: "too large" | "unreadable"]} LoadedFile */

/** @type {LoadedFile[]} */
const pending = [];

export const fileImports = {
  fetch_files: () => pending.splice(0).flat().forEach(reply),
};

/** Starts listening for dropped and chosen files. */
export function acceptFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    importFiles([...(event.dataTransfer?.files ?? [])]);
  });
  const chooser = byId("chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    importFiles([...(chooser.files ?? [])]);
    // Otherwise choosing the same file again, after fixing it, fires no change event.
    chooser.value = "";
  });
}

/** @param {File[]} files */
async function importFiles(files) {
  byId("files", HTMLDialogElement).close();
  pending.push(...(await Promise.all(files.map(read))));
  requestFrame();
}

/**
 * @param {File} file
 * @returns {Promise<LoadedFile>}
 */
async function read(file) {
  if (file.size > wasm_exports.largest_file()) return [file.name, "too large"];
  try {
    return [file.name, "read", new Uint8Array(await file.arrayBuffer())];
  } catch {
    return [file.name, "unreadable"];
  }
}
