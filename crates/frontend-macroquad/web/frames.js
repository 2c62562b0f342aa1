// Schedules frames. The game requests its own while anything moves; when it is idle, only these
// events cause one.

const INPUT_EVENTS = [
  ...["keydown", "keyup", "mousedown", "mouseup", "mousemove", "wheel"],
  ...["touchstart", "touchmove", "touchend", "touchcancel", "focus", "blur", "resize", "storage"],
];

const IDLE_AFTER_MILLISECONDS = 1000;

let lastRequest = 0;
let isClosing = false;

export const clockImports = {
  // Unlike performance.now(), this advances in whole display frames.
  frame_milliseconds: () => document.timeline.currentTime,
  is_in_use: () => performance.now() - lastRequest < IDLE_AFTER_MILLISECONDS,
  is_closing: () => isClosing,
  is_hidden: () => document.hidden,
};

/** Has the game run a frame, even if it is idle. */
export function requestFrame() {
  lastRequest = performance.now();
  importObject.env.sapp_schedule_update();
}

/** Starts running frames in response to input and to the page's life cycle. */
export function scheduleFrames() {
  for (const type of INPUT_EVENTS) {
    addEventListener(type, requestFrame);
  }
  // A hidden page gets no animation frames, and the game needs one more to pause or to save.
  document.addEventListener("visibilitychange", () => {
    if (!isClosing) wasm_exports.frame();
  });
  addEventListener("pagehide", () => {
    isClosing = true;
    wasm_exports.frame();
  });
  // The back/forward cache can restore a page whose game has already shut down.
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}
