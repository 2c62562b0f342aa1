// Starts the audio worklet and posts it the game's sound commands. See src/web/speaker.rs.

import { bytesAt } from "./bridge.js";
import { requestFrame } from "./frames.js";

// Autoplay rules allow sound only after one of these.
const USER_GESTURES = ["keydown", "mousedown", "touchend"];

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioWorkletNode | undefined} */
let worklet;

export const speakerImports = {
  speaker_is_running: () => worklet !== undefined && context?.state === "running",
  /** @type {(address: number, size: number) => void} */
  speaker_send: (address, size) => worklet?.port.postMessage(bytesAt(address, size).slice()),
};

/**
 * Starts sound at the player's first gesture, and suspends it while the page is hidden.
 * @param {WebAssembly.Module} program
 */
export function enableSound(program) {
  // AudioWorklet needs a secure context: https or localhost. Elsewhere the game is silent.
  if (!window.AudioWorkletNode) return;
  for (const type of USER_GESTURES) {
    addEventListener(type, () => (context ? context.resume() : startWorklet(program)));
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}

/** @param {WebAssembly.Module} program */
async function startWorklet(program) {
  context = new AudioContext({ latencyHint: "interactive" });
  context.addEventListener("statechange", requestFrame);
  await context.audioWorklet.addModule("speaker-thread.js");
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { program } };
  worklet = new AudioWorkletNode(context, "speaker", options);
  worklet.connect(context.destination);
  requestFrame();
}
