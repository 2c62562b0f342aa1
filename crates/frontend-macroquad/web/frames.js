// Decides when the game runs. It asks for its own frames while anything moves; once it is still,
// only these events wake it.

const WAKING_EVENTS = [
  ...["keydown", "keyup", "mousedown", "mouseup", "mousemove", "wheel"],
  ...["touchstart", "touchmove", "touchend", "touchcancel", "focus", "blur", "resize"],
];

const LINGER_MILLISECONDS = 1000;

let lastWoken = 0;
let isClosing = false;

export const clockImports = {
  // Unlike performance.now(), this steps evenly with the display.
  frame_milliseconds: () => document.timeline.currentTime,
  is_in_use: () => performance.now() - lastWoken < LINGER_MILLISECONDS,
  is_closing: () => isClosing,
};

export function wake() {
  lastWoken = performance.now();
  importObject.env.sapp_schedule_update();
}

export function keepTime() {
  for (const type of WAKING_EVENTS) {
    addEventListener(type, wake);
  }
  // A page that is out of sight gets no frames, and the game needs one more to pause or to save.
  document.addEventListener("visibilitychange", () => {
    if (!isClosing) wasm_exports.frame();
  });
  addEventListener("pagehide", () => {
    isClosing = true;
    wasm_exports.frame();
  });
  // The Back button can revive a page whose game has closed.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}
