// Loads the game and connects it to the page. miniquad's gl.js, which has already run, supplies WebGL;
// the globals canvas, importObject, wasm_exports, wasm_memory and resize are its own.

import { bridgeImports, reply } from "./bridge.js";
import { clipboardImports } from "./clipboard.js";
import { byId } from "./dom.js";
import { eventImports, watchPage } from "./events.js";
import { failureImports, showFailure } from "./failure.js";
import { acceptFiles, fileImports } from "./files.js";
import { folderImports } from "./folders.js";
import { clockImports, loopImports, requestFrame } from "./frames.js";
import { watchHistory } from "./history.js";
import { keyImports, watchKeys } from "./keys.js";
import { watchLayout } from "./legends.js";
import { link } from "./link.js";
import { watchPads } from "./pads.js";
import { watchPointers } from "./pointers.js";
import { enableSound, speakerImports } from "./speaker.js";
import { storageImports, watchStorage } from "./storage.js";
import { connectToolbar } from "./toolbar.js";
import { viewImports } from "./view.js";
import { word, wordImports } from "./words.js";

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
    ...clipboardImports,
    ...clockImports,
    ...eventImports,
    ...failureImports,
    ...fileImports,
    ...folderImports,
    ...keyImports,
    ...speakerImports,
    ...storageImports,
    ...viewImports,
    ...wordImports,
    fetch_languages: () => navigator.languages.forEach(reply),
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
    pixel_ratio: () => devicePixelRatio,
  };
  const env = { ...importObject.env, ...loopImports };
  const { exports } = await WebAssembly.instantiate(program, link(program, { env, page }));
  wasm_exports = /** @type {GameExports} */ (exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();

  addEventListener("resize", fitCanvas);
  followPixelRatio();
  watchPage();
  watchKeys();
  watchLayout();
  watchPointers();
  watchPads();
  watchHistory();
  watchStorage();
  enableSound(program);
  acceptFiles();
  connectToolbar();
  canvas.addEventListener("webglcontextlost", () => showFailure(word("graphicsLost")));
  addEventListener("error", (event) => showFailure(event.message));
  canvas.focus();
}

/** Gives the canvas one pixel for each of the display's. */
function fitCanvas() {
  resize(canvas, wasm_exports.resize);
  requestFrame();
}

/** Moving the window to another display may change devicePixelRatio with no resize event. */
function followPixelRatio() {
  fitCanvas();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}

try {
  await start();
  requestAnimationFrame(() => byId("loading", HTMLElement).remove());
} catch (error) {
  showFailure(/** @type {Error} */ (error).message);
}
