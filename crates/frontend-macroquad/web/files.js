// Takes files that are dropped or chosen, and holds them until src/web/files.rs asks.

import { fallible, reply } from "./bridge.js";
import { wake } from "./frames.js";

// The names and contents of the files, or the reason why they could not be read.
let waiting = [];

export const fileImports = {
  fetch_files: fallible(() => {
    const files = waiting;
    waiting = [];
    if (files instanceof Error) throw files;
    files.flat().forEach(reply);
  }),
};

export function acceptFiles() {
  // In place of gl.js's own handler, which would read a file of any size.
  window.ondrop = (event) => {
    event.preventDefault();
    offer([...event.dataTransfer.files]);
  };
  const chooser = document.querySelector("#chooser");
  chooser.addEventListener("change", () => {
    offer([...chooser.files]);
    // Or choosing the same file again, once it is mended, would be no change.
    chooser.value = "";
  });
}

async function offer(files) {
  document.querySelector("#files").close();
  waiting = await Promise.all(files.map(read)).catch((error) => error);
  wake();
}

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
