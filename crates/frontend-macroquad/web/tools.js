// The page's own buttons, for what only a browser can do.

import { wake } from "./frames.js";
import { listShelves } from "./shelves.js";

const find = (id) => document.getElementById(id);

export function showTools() {
  find("tools").hidden = false;
  // The keyboard must stay with the game.
  find("tools").addEventListener("mousedown", (event) => event.preventDefault());

  find("show-files").addEventListener("click", showFiles);
  find("choose").addEventListener("click", () => find("chooser").click());
  find("files").addEventListener("close", () => {
    canvas.focus();
    reportFocus(true);
  });
  find("fullscreen").hidden = !document.fullscreenEnabled;
  find("fullscreen").addEventListener("click", toggleFullscreen);
}

function showFiles() {
  reportFocus(false);
  find("files").showModal();
  try {
    find("shelves").replaceChildren(...listShelves());
  } catch {
    find("shelves").textContent = "This browser does not let the page store anything.";
  }
}

// To the game, the dialog is another window: play pauses behind it.
function reportFocus(hasFocus) {
  wasm_exports.focus(hasFocus);
  wake();
}

function toggleFullscreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
}
