// Mirrors the game's widgets as unseen elements, for screen readers and Tab, and keeps the page's
// focus and the game's on the same one.

import { byId } from "./dom.js";
import { send } from "./events.js";
import { Twin } from "./twin.js";

/** @import { View } from "./view.js" */

const mirror = byId("mirror", HTMLElement);
const dialog = byId("files", HTMLDialogElement);

/** @type {Map<string, Twin>} In the order of the widgets. */
let twins = new Map();
/** @type {Twin | undefined} Of the widget that has the game's focus. */
let focused;
let isMovingFocus = false;
let isUsingFinger = matchMedia("(pointer: coarse)").matches;

addEventListener("pointerdown", (event) => (isUsingFinger = event.pointerType === "touch"), { capture: true });
addEventListener("keydown", () => (isUsingFinger = false), { capture: true });

mirror.addEventListener("focusin", ({ target }) => {
  if (!isMovingFocus) send({ focusWidget: indexOf(target) });
});
// Pointers pass through all but a text field, so any other click is a screen reader's.
mirror.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDivElement) send({ pressWidget: indexOf(target) });
});

/** @param {View} view */
export function mirrorWidgets({ screen, widgets }) {
  const before = { twins, focused, active: document.activeElement };
  twins = new Map();
  focused = undefined;
  for (const widget of widgets) {
    // A widget keeps its element, and so the focus, whatever comes and goes around it.
    let key = `${screen}/${widget.role}/${widget.label}`;
    while (twins.has(key)) key += "/";
    const twin = before.twins.get(key) ?? new Twin(widget.role);
    twins.set(key, twin);
    twin.show(widget);
    if (widget.isFocused) focused = twin;
  }

  for (const [key, { element }] of before.twins) {
    if (!twins.has(key)) element.remove();
  }
  for (const [index, { element }] of [...twins.values()].entries()) {
    if (mirror.children[index] !== element) mirror.insertBefore(element, mirror.children[index] ?? null);
  }

  const hasLostFocus = document.activeElement !== before.active;
  // Tab may be quicker than frames, and have gone on to the toolbar already.
  const isOnToolbar = document.activeElement instanceof HTMLButtonElement && document.activeElement.checkVisibility();
  const isAway = dialog.open || isOnToolbar || !document.hasFocus();
  if (!isAway && (hasLostFocus || focused !== before.focused)) moveFocus(before.active === focused?.element);
}

/** Puts the page's focus where the game's is. Call it when the player does something in the game. */
export function focusGame() {
  // After Tab, the game's focus is a frame behind.
  const active = document.activeElement;
  if (!mirror.contains(active) || (isUsingFinger && active instanceof HTMLInputElement)) moveFocus(false);
}

/**
 * Tab reaches buttons that the game's own focus passes by, such as Back. There the game would take
 * Enter to be meant for another.
 * @param {EventTarget | null} element That has the page's focus.
 * @returns {element is HTMLDivElement}
 */
export function isUnknownToGame(element) {
  return element instanceof HTMLDivElement && element.role === "button" && element !== focused?.element;
}

/** @param {boolean} wasThere Whether the focused widget's element had the page's focus already. */
function moveFocus(wasThere) {
  // An on-screen keyboard covers much of the game, so it waits for a tap on the field itself.
  const waitsForTap = focused?.field && isUsingFinger && !wasThere;
  isMovingFocus = true;
  (focused && !waitsForTap ? focused.element : canvas).focus({ preventScroll: true });
  isMovingFocus = false;
}

/** @param {EventTarget | null} element */
function indexOf(element) {
  return [...mirror.children].findIndex((child) => child === element);
}
