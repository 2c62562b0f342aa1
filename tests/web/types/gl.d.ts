// The globals of miniquad's gl.js, which is a classic script with no types.

/** The exports of skiffwick.wasm that the page calls. */
type GameExports = {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  largest_file(): number;
  request_title(): void;
};

declare const canvas: HTMLCanvasElement;
declare const gl: WebGL2RenderingContext;
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_exports: GameExports;
declare let wasm_memory: WebAssembly.Memory;
declare function resize(canvas: HTMLCanvasElement, onResize: GameExports["resize"]): void;
