// Loads the game and connects it to the page. miniquad's gl.js, which has already run, supplies WebGL
// and input; the globals canvas, importObject, wasm_exports, wasm_memory and resize are its own.

import { bridgeImports } from "./bridge.js";
import { byId } from "./dom.js";
import { acceptFiles, fileImports } from "./files.js";
import { folderImports } from "./folders.js";
import { clockImports, requestFrame, scheduleFrames } from "./frames.js";
import { link } from "./link.js";
import { enableSound, speakerImports } from "./speaker.js";
import { showFailure, statusImports } from "./status.js";
import { storageImports } from "./storage.js";
import { showToolbar } from "./toolbar.js";

// An opaque canvas with no depth buffer or antialiasing is cheaper to draw. gl.js gets this same context.
const CONTEXT_OPTIONS = { alpha: false, antialias: false, depth: false };

/** Fetches and starts the wasm module. */
async function start() {
  if (!canvas.getContext("webgl", CONTEXT_OPTIONS)) {
    throw new Error("this browser has no WebGL, or it is turned off");
  }
  const response = await fetch("skiffwick.wasm");
  if (!response.ok) {
    throw new Error(`the server answered ${response.status} for skiffwick.wasm`);
  }
  const program = await WebAssembly.compile(await response.arrayBuffer());
  const page = {
    ...bridgeImports,
    ...clockImports,
    ...fileImports,
    ...folderImports,
    ...speakerImports,
    ...statusImports,
    ...storageImports,
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
  };
  const { exports } = await WebAssembly.instantiate(program, link(program, { ...importObject, page }));
  wasm_exports = /** @type {GameExports} */ (exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();

  scheduleFrames();
  fitCanvas();
  enableSound(program);
  acceptFiles();
  showToolbar();
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => showFailure("the browser took its graphics away"));
  addEventListener("error", (event) => showFailure(event.message));
  canvas.focus();
}

/** gl.js follows the window's size, but not a change of devicePixelRatio. */
function fitCanvas() {
  resize(canvas, wasm_exports.resize);
  requestFrame();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fitCanvas, { once: true });
}

try {
  await start();
  requestAnimationFrame(() => byId("loading", HTMLElement).remove());
} catch (error) {
  showFailure(/** @type {Error} */ (error).message);
}
