// Loads the game and joins it to the page. miniquad's gl.js, which has already run, supplies WebGL
// and input; the globals canvas, importObject, wasm_exports, wasm_memory and resize are its own.

import { bridgeImports } from "./bridge.js";
import { acceptFiles, fileImports } from "./files.js";
import { clockImports, keepTime, wake } from "./frames.js";
import { link } from "./link.js";
import { allowSound, speakerImports } from "./speaker.js";
import { storageImports } from "./storage.js";
import { showTools } from "./tools.js";
import { fail, wordImports } from "./words.js";

// An opaque canvas with no depth or smoothing is cheaper to show. gl.js gets this same context.
const CONTEXT = { alpha: false, antialias: false, depth: false };

async function start() {
  if (!canvas.getContext("webgl", CONTEXT)) {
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
    ...speakerImports,
    ...storageImports,
    ...wordImports,
    is_touch_screen: () => matchMedia("(pointer: coarse)").matches,
  };
  const { exports } = await WebAssembly.instantiate(program, link(program, { ...importObject, page }));
  wasm_exports = exports;
  wasm_memory = exports.memory;
  exports.main();

  keepTime();
  fitCanvas();
  allowSound(program);
  acceptFiles();
  showTools();
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () => fail("the browser took its graphics away"));
  addEventListener("error", (event) => fail(event.message));
  canvas.focus();
}

// gl.js follows the window's size, but not a move to a display with finer or coarser pixels.
function fitCanvas() {
  resize(canvas, wasm_exports.resize);
  wake();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fitCanvas, { once: true });
}

try {
  await start();
  requestAnimationFrame(() => document.querySelector("#loading").remove());
} catch (error) {
  fail(error.message);
}
