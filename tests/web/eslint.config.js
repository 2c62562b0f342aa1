// For all of the repository's JavaScript. `npm run lint` starts in the root, so paths are relative to it.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const PAGE = "crates/frontend-macroquad/web";
const WORKLET = `${PAGE}/speaker-thread.js`;

// Declared in types/gl.d.ts.
const GL_JS = {
  canvas: "readonly",
  gl: "readonly",
  importObject: "readonly",
  resize: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default defineConfig(
  globalIgnores(["**/target/", "dist/"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: [`${PAGE}/**`], ignores: [WORKLET], languageOptions: { globals: { ...globals.browser, ...GL_JS } } },
  { files: [WORKLET], languageOptions: { globals: globals.audioWorklet } },
  // Tests run in Node.js, and send functions to run in the page.
  {
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser, ...GL_JS, spy: "readonly" } },
  },
);
