// Gives the browser's Back to the game, for as long as the game has somewhere to go back to.
//
// The page adds one entry to the history, and stands on it whenever it wants to catch Back. It returns
// there with forward(), because Chrome's Back skips a page that adds an entry with no new gesture.

import { byId } from "./dom.js";
import { send } from "./events.js";
import { requestFrame } from "./frames.js";

const ENTRY = "skiffwick: in the game";

let hasEntry = history.state === ENTRY;
/** The page itself has begun a step through the history. */
let isStepping = false;

/** Starts listening for Back. */
export function watchHistory() {
  addEventListener("popstate", () => {
    const isPlayers = !isStepping && history.state !== ENTRY;
    isStepping = false;
    hasEntry ||= history.state === ENTRY;
    const dialog = byId("files", HTMLDialogElement);
    if (isPlayers && dialog.open) dialog.close();
    else if (isPlayers) send("back");
    requestFrame();
  });
}

/** @param {boolean} isWanted If not, Back leaves the site. */
export function catchBack(isWanted) {
  if (isStepping || isWanted === (history.state === ENTRY)) return;
  if (hasEntry) {
    isStepping = true;
    history.go(isWanted ? 1 : -1);
  } else {
    history.pushState(ENTRY, "");
    hasEntry = true;
  }
}
