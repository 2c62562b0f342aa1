// Schedules frames. The game requests its own while anything moves; when it is idle, only an event
// causes one.

const IDLE_AFTER_MILLISECONDS = 1000;

let lastRequest = 0;
let isScheduled = false;

/** Fires "start" before each frame of the game, and "end" after it. */
export const frames = new EventTarget();

export const clockImports = {
  // Unlike performance.now(), this advances in whole display frames.
  frame_milliseconds: () => document.timeline.currentTime,
  is_in_use: () => performance.now() - lastRequest < IDLE_AFTER_MILLISECONDS,
  /** @param {number} seconds Since 1970. */
  utc_offset_at: (seconds) => -60 * new Date(1000 * seconds).getTimezoneOffset(),
};

/** In place of gl.js's own loop, whose listeners would take keys and pasted text from the browser. */
export const loopImports = { run_animation_loop: schedule, sapp_schedule_update: schedule };

/** Has the game run a frame, even if it is idle. */
export function requestFrame() {
  lastRequest = performance.now();
  schedule();
}

/** Asks for one animation frame, however often it is called before that. */
function schedule() {
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(() => {
    frames.dispatchEvent(new Event("start"));
    isScheduled = false;
    wasm_exports.frame();
    frames.dispatchEvent(new Event("end"));
  });
}
