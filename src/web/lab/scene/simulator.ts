// Builds the simulator from the student's files, as `make view` does.
import type { Compiler, Files, Result } from "../compiler/compiler";

/** The desktop's warnings. Address 0 is readable here, so the code checks. */
const FLAGS = ["-std=c11", "-D_XOPEN_SOURCE=700", "-O2", "-msimd128",
  "-gline-tables-only", "-fno-math-errno", "-fopenmp-simd", "-Wall", "-Wextra",
  "-Wno-unused-parameter", "-Wmissing-prototypes", "-Wno-pass-failed",
  "-fsanitize=null", "-fsanitize-trap=null", "-fno-sanitize-merge"];

/** The sizes are WASM_GLUE's, in src/make/wasm.mk. With the stack first, a
 * recursion without end falls off the memory, and overwrites nothing. */
const LINK = ["--no-entry", "--export-table", "--stack-first", "-O0",
  "-z", `stack-size=${8 * 2 ** 20}`, `--initial-memory=${32 * 2 ** 20}`,
  `--max-memory=${2 ** 31}`, "@scene/exports.txt",
  "--allow-undefined-file=scene/imports.txt", "scene/given.o"];
const LIBRARIES = ["gsl", "GL-webgl2", "html5", "stubs", "noexit", "c",
  "dlmalloc", "compiler_rt"].map((name) => `-l${name}`);

/** Paths of the hand-out, and the texts of its C files and headers. */
export type Sources = ReadonlyMap<string, string>;

export interface Built extends Result {
  /** The files that had to be compiled for this build. */
  compiled: string[];
}

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** As in programs.mk, a C file with no hooks is left alone. */
const isHooks = (path: string, text: string) =>
  /^starter\/scenes\/[\w.-]+\.c$/.test(path) && /^ *HOOKS[^A-Z_]/m.test(text);

/** A file, and those of the student's that it may include. */
function withIncluded(path: string, sources: Sources): Record<string, string> {
  const found = new Set([path]);
  for (const one of found)
    for (const [, name] of sources.get(one)!.matchAll(
      /^\s*#\s*include\s*"(?:[^"\n]*\/)?([^"\n]+)"/gm))
      for (const other of sources.keys())
        if (other.endsWith(`/${name}`)) found.add(other);
  return Object.fromEntries([...found].map((one) => [one, sources.get(one)!]));
}

/** The last result of one job, which stands while its inputs do. */
type Memo = { inputs: string; result: Promise<Result> };

export class Simulator {
  private readonly objects = new Map<string, Memo>();
  private linked?: Memo;

  constructor(private readonly compiler:
    Pick<Compiler, "kit" | "compile" | "link">) {}

  /** An exercise that `sources` lacks is its stub. While nothing changes, each
   * build gives the very same bytes. It rejects as Compiler.load does. */
  async build(sources: Sources): Promise<Built> {
    const { files } = await this.compiler.kit();
    const stubs = Object.keys(files).flatMap((path) =>
      /^scene\/(starter\/.*\.c)$/.exec(path)?.[1] ?? []);
    const own = [...sources].filter(([path, text]) => stubs.includes(path)
      ? text !== decode(files[`scene/${path}`]) : isHooks(path, text))
      .map(([path]) => path).sort();

    const compiled: string[] = [];
    const memos = own.map((path) => this.compile(path, sources, compiled));
    const results = await Promise.all(memos.map(({ result }) => result));
    if (results.every(({ bytes }) => bytes)) {
      const ready = stubs.filter((path) => !own.includes(path))
        .map((path) => `scene/${path.replace(/c$/, "o")}`);
      // The linker names the object of a mistake, so it has its source's name.
      const objects: Files =
        Object.fromEntries(own.map((path, i) => [path, results[i].bytes!]));
      const inputs = memos.map((memo) => memo.inputs).join();
      if (this.linked?.inputs !== inputs)
        this.linked = { inputs, result: this.compiler.link(
          [...LINK, ...ready, ...own, ...LIBRARIES], objects) };
      results.push(await this.linked.result);
    }
    return {
      bytes: results[own.length]?.bytes,
      output: results.map(({ output }) => output).join(""),
      diagnostics: results.flatMap(({ diagnostics }) => diagnostics),
      compiled,
    };
  }

  private compile(path: string, sources: Sources, compiled: string[]): Memo {
    const files = withIncluded(path, sources), inputs = JSON.stringify(files);
    if (this.objects.get(path)?.inputs !== inputs) {
      compiled.push(path);
      this.objects.set(path,
        { inputs, result: this.compiler.compile(path, files, FLAGS) });
    }
    return this.objects.get(path)!;
  }
}

const simulators = new WeakMap<Compiler, Simulator>();

/** All who have the same compiler share its objects. */
export function buildSimulator(compiler: Compiler, sources: Sources):
  Promise<Built> {
  if (!simulators.has(compiler)) simulators.set(compiler, new Simulator(compiler));
  return simulators.get(compiler)!.build(sources);
}
