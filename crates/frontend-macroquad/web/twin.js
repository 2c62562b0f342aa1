// The element that stands for one of the game's widgets.

import { setAttributes, setText } from "./dom.js";
import { Field } from "./field.js";

/** @import { Widget } from "./view.js" */

/** A widget's element. Only a text field is a native control, since the others would answer Enter a second time. */
export class Twin {
  /** @type {Field | undefined} */
  field;

  /** @param {Widget["role"]} role */
  constructor(role) {
    if (role === "textbox") this.field = new Field();
    this.element = this.field?.element ?? document.createElement(role === "heading" ? "h1" : role === "paragraph" ? "p" : "div");
    if (this.element instanceof HTMLDivElement) this.element.role = role;
  }

  /** @param {Widget} widget */
  show({ role, label, value, area, isOn, isFocused, isEnabled }) {
    const { element } = this;
    // One that is scrolled out of view has no area, and with none a screen reader might skip it.
    const [left, top, width, height] = [area.x, area.y, area.width, area.height].map((it) => it / devicePixelRatio);
    setAttributes(element, {
      style: `left: ${left}px; top: ${top}px; width: ${Math.max(width, 1)}px; height: ${Math.max(height, 1)}px`,
    });
    if (role === "heading" || role === "paragraph") return setText(element, `${label} ${value}`.trim());

    const hasRange = role === "slider" || role === "spinbutton";
    setAttributes(element, {
      tabindex: isEnabled ? "0" : "-1",
      class: isFocused ? "focused" : null,
      "aria-label": label,
      "aria-disabled": isEnabled ? null : "true",
      "aria-checked": role === "switch" ? String(isOn) : null,
      "aria-valuenow": (role === "slider" && /(\d+)\s*%/.exec(value)?.[1]) || null,
      "aria-valuetext": hasRange ? value : null,
      "aria-description": (role === "button" || role === "application") && value ? value : null,
    });
    this.field?.show(value);
  }
}
