// Reads files that are dropped or chosen, and holds them until src/web/files.rs asks.

import { fallible, reply } from "./bridge.js";
import { byId } from "./dom.js";
import { requestFrame } from "./frames.js";

/** @typedef {[name: string, contents: Uint8Array]} LoadedFile */

/** @type {LoadedFile[] | Error} */
let pending = [];

export const fileImports = {
  fetch_files: fallible(() => {
    const files = pending;
    pending = [];
    if (files instanceof Error) throw files;
    files.flat().forEach(reply);
  }),
};

/** Starts listening for dropped and chosen files. */
export function acceptFiles() {
  // Replaces gl.js's own handler, which would read a file of any size.
  window.ondrop = (event) => {
    event.preventDefault();
    importFiles([...(event.dataTransfer?.files ?? [])]);
  };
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
  pending = await Promise.all(files.map(read)).catch((/** @type {Error} */ error) => error);
  requestFrame();
}

/**
 * @param {File} file
 * @returns {Promise<LoadedFile>}
 */
async function read(file) {
  const limit = wasm_exports.largest_file();
  if (file.size > limit) {
    throw new Error(`${file.name}: it is over the limit of ${limit >> 20} MiB`);
  }
  const contents = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: it is not a file that the browser can read`);
  });
  return [file.name, new Uint8Array(contents)];
}
