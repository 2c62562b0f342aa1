// The program runs twice, on the page and on the audio thread. Each is asked for all the functions
// that the program imports, though it calls only its own share of them.

export function link(program, available) {
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(program)) {
    const absent = () => {
      throw new Error(`${module}.${name} does not exist on this thread`);
    };
    imports[module] ??= {};
    imports[module][name] = available[module]?.[name] ?? absent;
  }
  return imports;
}
