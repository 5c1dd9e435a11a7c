// Finds the lines of C that a trap's stack passed through.
import type { Compiler } from "./compiler";

export interface Place {
  path: string;
  line: number;
  column: number;
}

/** Where the module's code begins, which is what its line tables count from. */
function startOfCode(module: Uint8Array): number {
  const CODE = 10;
  for (let at = 8; at < module.length;) {
    const section = module[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size += (module[at] & 127) * 2 ** shift;
      more = module[at++] > 127;
    }
    if (section === CODE) return at;
    at += size;
  }
  return 0;
}

/** `stack` is an Error's, from a module that was linked with line tables. The
 * innermost place comes first, and code that has no tables is left out. */
export async function placesOf(compiler: Pick<Compiler, "run">,
  module: Uint8Array, stack: string): Promise<Place[]> {
  const start = startOfCode(module);
  const addresses = new Set([...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)]
    .map(([, offset]) => `${+offset - start}`));
  if (addresses.size === 0) return [];
  const { output } = await compiler.run(["symbolizer", "--obj=module.wasm",
    "--functions=none", ...addresses], { "module.wasm": module });
  return [...output.matchAll(/^[./]*(.+):([1-9]\d*):(\d+)$/gm)]
    .map(([, path, line, column]) => ({ path, line: +line, column: +column }));
}
