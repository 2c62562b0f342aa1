// The page's own buttons, for what only a browser can do.

import { byId } from "./dom.js";
import { reportFocus } from "./events.js";
import { listFolders } from "./folders.js";
import { focusGame } from "./mirror.js";
import { word } from "./words.js";

/** @import { View } from "./view.js" */

const toolbar = byId("toolbar", HTMLElement);
const dialog = byId("files", HTMLDialogElement);

/** Connects the buttons. */
export function connectToolbar() {
  // A click must not take the keyboard's focus from the game.
  toolbar.addEventListener("mousedown", (event) => event.preventDefault());

  byId("show-files", HTMLButtonElement).addEventListener("click", showFiles);
  byId("choose", HTMLButtonElement).addEventListener("click", () => byId("chooser", HTMLInputElement).click());
  dialog.addEventListener("close", () => {
    if (!toolbar.contains(document.activeElement)) focusGame();
    reportFocus();
  });

  const fullscreen = byId("fullscreen", HTMLButtonElement);
  fullscreen.hidden = !document.fullscreenEnabled;
  fullscreen.addEventListener("click", toggleFullscreen);
}

/**
 * Keeps the buttons off the game's widgets, and out of play.
 * @param {View} view
 */
export function placeToolbar({ screen, widgets }) {
  toolbar.hidden = screen === "play";
  if (toolbar.hidden) return;
  const { left, right, top, bottom } = toolbar.getBoundingClientRect();
  const overlaps = widgets.some(({ area }) => {
    const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((it) => it / devicePixelRatio);
    return width > 0 && height > 0 && x < right && x + width > left && y < bottom && y + height > top;
  });
  toolbar.classList.toggle("aside", overlaps);
}

/** Opens the Files dialog. */
function showFiles() {
  dialog.showModal();
  reportFocus();
  const folders = byId("folders", HTMLElement);
  try {
    folders.replaceChildren(...listFolders());
  } catch {
    folders.textContent = word("noStorage");
  }
}

/** Enters or leaves full screen. */
function toggleFullscreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    document.documentElement.requestFullscreen();
  }
}
