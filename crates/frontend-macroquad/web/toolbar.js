// The page's own buttons, for what only a browser can do.

import { byId } from "./dom.js";
import { listFolders } from "./folders.js";
import { requestFrame } from "./frames.js";

const dialog = byId("files", HTMLDialogElement);

/** Shows the buttons and connects them. */
export function showToolbar() {
  const toolbar = byId("toolbar", HTMLElement);
  toolbar.hidden = false;
  // A click must not take the keyboard focus from the canvas.
  toolbar.addEventListener("mousedown", (event) => event.preventDefault());

  byId("show-files", HTMLButtonElement).addEventListener("click", showFiles);
  byId("choose", HTMLButtonElement).addEventListener("click", () => byId("chooser", HTMLInputElement).click());
  dialog.addEventListener("close", () => {
    canvas.focus();
    reportFocus(true);
  });

  const fullscreen = byId("fullscreen", HTMLButtonElement);
  fullscreen.hidden = !document.fullscreenEnabled;
  fullscreen.addEventListener("click", toggleFullscreen);
}

/** Opens the Files dialog. */
function showFiles() {
  reportFocus(false);
  dialog.showModal();
  const folders = byId("folders", HTMLElement);
  try {
    folders.replaceChildren(...listFolders());
  } catch {
    folders.textContent = "This browser does not let the page store anything.";
  }
}

/**
 * The game treats the dialog as another window, and pauses behind it.
 * @param {boolean} hasFocus
 */
function reportFocus(hasFocus) {
  wasm_exports.focus(hasFocus);
  requestFrame();
}

/** Enters or leaves full screen. */
function toggleFullscreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
}
