// Keeps the page in step with what the canvas shows. src/web/view.rs is the other end.

import { takingJson } from "./bridge.js";
import { byId, setText } from "./dom.js";
import { frames } from "./frames.js";
import { catchBack } from "./history.js";
import { mirrorWidgets } from "./mirror.js";
import { placeToolbar } from "./toolbar.js";

/**
 * @typedef {object} Widget
 * @property {"heading" | "paragraph" | "button" | "switch" | "spinbutton" | "slider" | "textbox" | "application"} role
 * @property {string} label
 * @property {string} value
 * @property {{ x: number, y: number, width: number, height: number }} area In the canvas's pixels.
 * @property {boolean} isOn
 * @property {boolean} isFocused
 * @property {boolean} isEnabled
 *
 * @typedef {{ screen: string, notice: string, canGoBack: boolean, widgets: Widget[] }} View
 */

let canGoBack = false;

export const viewImports = { take_view: takingJson(show) };

// Not only on a change of view: the browser's Back may have changed the history and nothing else.
frames.addEventListener("end", () => catchBack(canGoBack));

/** @param {View} view */
function show(view) {
  canGoBack = view.canGoBack;
  setText(byId("screen", HTMLElement), view.screen);
  setText(byId("notice", HTMLElement), view.notice);
  placeToolbar(view);
  mirrorWidgets(view);
}
