// Builds the simulator from the student's files, as `make view` does.
import type {
  Compiler, Diagnostic, Files, Result,
} from "../compiler/compiler";

/** The desktop's warnings. Address 0 is readable here, so the code checks. */
const FLAGS = ["-std=c11", "-D_XOPEN_SOURCE=700", "-O2", "-msimd128",
  "-gline-tables-only", "-fno-math-errno", "-fopenmp-simd", "-Wall", "-Wextra",
  "-Wno-unused-parameter", "-Wmissing-prototypes", "-Wno-pass-failed",
  "-fsanitize=null", "-fsanitize-trap=null", "-fno-sanitize-merge",
  "-fno-finite-loops"];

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

/** The linker knows no lines, and repeats itself for each use of a name. */
function explainLink(result: Result, sources: Sources): Result {
  const told = new Map<string, Diagnostic>();
  for (const one of result.diagnostics) {
    const [, path, name] =
      /^(\S+): undefined symbol: (\w+)/.exec(one.message) ?? [];
    const line = 1 + (sources.get(path)?.split("\n").findIndex((text) =>
      new RegExp(`\\b${name}\\b`).test(text)) ?? -1);
    if (!told.has(name ?? one.message))
      told.set(name ?? one.message, !name ? one : {
        ...one, path: line ? path : "", line,
        message: line
          ? `neither your files nor the lab's libraries define ${name}`
          : `the simulator needs ${name}, which your files no longer define`,
      });
  }
  return { ...result, diagnostics: [...told.values()] };
}

export class Simulator {
  /** The last result for each file, and for the link, with what made it. */
  private readonly memos =
    new Map<string, { inputs: string; result: Promise<Result> }>();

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
    const inputs = own.map((path) => withIncluded(path, sources));
    const results = await Promise.all(own.map((path, i) =>
      this.once(path, inputs[i], () => {
        compiled.push(path);
        return this.compiler.compile(path, inputs[i], FLAGS);
      })));
    if (results.every(({ bytes }) => bytes)) {
      const ready = stubs.filter((path) => !own.includes(path))
        .map((path) => `scene/${path.replace(/c$/, "o")}`);
      // The linker names the object of a mistake, so it has its source's name.
      const objects: Files =
        Object.fromEntries(own.map((path, i) => [path, results[i].bytes!]));
      results.push(explainLink(await this.once("", inputs, () =>
        this.compiler.link([...LINK, ...ready, ...own, ...LIBRARIES], objects)),
      sources));
    }
    return {
      bytes: results[own.length]?.bytes,
      output: results.map(({ output }) => output).join(""),
      diagnostics: results.flatMap(({ diagnostics }) => diagnostics),
      compiled,
    };
  }

  private once(name: string, from: object, make: () => Promise<Result>) {
    const inputs = JSON.stringify(from);
    if (this.memos.get(name)?.inputs !== inputs) {
      const result = make();
      this.memos.set(name, { inputs, result });
      result.catch(() => this.memos.delete(name));
    }
    return this.memos.get(name)!.result;
  }
}

/** A browser compiles each function of clang when it is first called, so the
 * first file is much the slowest. It need not be the student's. */
export function warmUp(compiler: Compiler): void {
  const text = `#include "core/canvas.h"
    static Vec3 sum(const Vec3 *v, int count) {
      Vec3 all = {0};
      for (int i = 0; i < count; i++) all = vec3_add_scaled(all, i, v[i]);
      return all;
    }
    Vec3 (*use)(const Vec3 *, int) = sum;`;
  compiler.compile("warm.c", { "warm.c": text }, FLAGS).catch(() => {});
}

const simulators = new WeakMap<Compiler, Simulator>();

/** All who have the same compiler share its objects. */
export function buildSimulator(compiler: Compiler, sources: Sources):
  Promise<Built> {
  if (!simulators.has(compiler))
    simulators.set(compiler, new Simulator(compiler));
  return simulators.get(compiler)!.build(sources);
}
