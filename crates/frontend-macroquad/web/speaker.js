// Starts the audio thread and posts it the game's commands. See src/web/speaker.rs.

import { bytesAt } from "./bridge.js";
import { wake } from "./frames.js";

// What browsers count as the player's consent to sound.
const GESTURES = ["keydown", "mousedown", "touchend"];

let context;
let thread;

export const speakerImports = {
  speaker_is_running: () => thread !== undefined && context.state === "running",
  speaker_send: (command, size) => thread.port.postMessage(bytesAt(command, size).slice()),
};

export function allowSound(program) {
  // Browsers keep the audio thread for https and localhost. Elsewhere the game is silent.
  if (!window.AudioWorkletNode) return;
  for (const type of GESTURES) {
    addEventListener(type, () => (context ? context.resume() : open(program)));
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? context?.suspend() : context?.resume()));
}

async function open(program) {
  context = new AudioContext({ latencyHint: "interactive" });
  context.addEventListener("statechange", wake);
  await context.audioWorklet.addModule("speaker-thread.js");
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { program } };
  thread = new AudioWorkletNode(context, "speaker", options);
  thread.connect(context.destination);
  wake();
}
