// The wasm module is instantiated twice: on the page and in the audio worklet. Each instance must be
// given every import, though it calls only some of them.

/**
 * Builds an import object, with a stub that throws for each function that is not available.
 * @param {WebAssembly.Module} program
 * @param {WebAssembly.Imports} available
 * @returns {WebAssembly.Imports}
 */
export function link(program, available) {
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(program)) {
    const stub = () => {
      throw new Error(`${module}.${name} does not exist on this thread`);
    };
    imports[module] ??= {};
    imports[module][name] = available[module]?.[name] ?? stub;
  }
  return imports;
}
