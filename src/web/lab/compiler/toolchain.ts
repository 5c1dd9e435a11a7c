// Runs clang, wasm-ld and the symbolizer, which are one WASI program, on files
// in memory. A run blocks its thread, so a page uses compiler.ts instead.
import {
  ConsoleStdout, Directory, File, type Inode, OpenFile, PreopenDirectory, WASI,
} from "@bjorn3/browser_wasi_shim";
import { type Diagnostic, readDiagnostics } from "./diagnostics";

/** Files by their paths, which do not begin with a slash. */
export type Files = Record<string, Uint8Array | string>;

/** All that a toolchain needs. A worker that is sent it shares its code. */
export interface Kit {
  module: WebAssembly.Module;
  /** Every run sees these: sysroot/, the course's headers in src/, and the
   * other packs of src/make/lab.mk. */
  files: Record<string, Uint8Array>;
}

export interface Result {
  /** The object or the module, unless the run failed. */
  bytes?: Uint8Array<ArrayBuffer>;
  /** What it printed. */
  output: string;
  diagnostics: Diagnostic[];
  /** Whether it was stopped for taking too long. */
  timedOut?: boolean;
}

/** What emcc gives clang for the objects that these are linked with. */
const TARGET = ["--target=wasm32-unknown-emscripten", "--sysroot=/sysroot",
  "-resource-dir=/sysroot/clang", "-fvisibility=default", "-Isrc"];

const MADE = "made.out";
const MOST_OUTPUT = 64 * 1024; // characters

type Folder = Map<string, Inode>;

function put(root: Folder, path: string, file: File): void {
  const names = path.split("/");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    if (!(folder.get(name) instanceof Directory))
      folder.set(name, new Directory(new Map()));
    folder = (folder.get(name) as Directory).contents;
  }
  folder.set(names.at(-1)!, file);
}

/** The result of a run that did not come to its own end. */
export function failure(message: string, path = ""): Result {
  return {
    output: `${path && `${path}: `}error: ${message}\n`,
    diagnostics: [{ path, line: 0, column: 0, severity: "error", message }],
  };
}

export class Toolchain {
  constructor(readonly kit: Kit) {}

  /** Compiles one of the files to an object. */
  compile(path: string, files: Files, flags: string[]): Result {
    return this.run(["clang", ...TARGET, ...flags,
      "-c", path, "-o", MADE], files, path);
  }

  /** Links a module. The arguments may name the files, and those of the kit. */
  link(args: string[], files: Files): Result {
    return this.run(["wasm-ld", "-Lsysroot/lib", ...args, "-o", MADE], files);
  }

  /** Runs any of the program's tools. Each run has a fresh instance and its own
   * folders, so even a crash leaves nothing behind. */
  run(args: string[], files: Files, subject = ""): Result {
    const root: Folder = new Map([["tmp", new Directory(new Map())]]);
    const all = { ...this.kit.files, ...files };
    for (const [path, data] of Object.entries(all)) {
      const file = new File([], { readonly: true }); // its own way is to copy
      file.data =
        typeof data === "string" ? new TextEncoder().encode(data) : data;
      put(root, path, file);
    }
    let output = "";
    const decoder = new TextDecoder();
    const terminal = new ConsoleStdout((bytes) => {
      if (output.length < MOST_OUTPUT)
        output += decoder.decode(bytes, { stream: true });
    });
    const wasi = new WASI(["llvm", ...args], [], [new OpenFile(new File([])),
      terminal, terminal, new PreopenDirectory("/", root)], { debug: false });
    try {
      const instance = new WebAssembly.Instance(this.kit.module,
        { wasi_snapshot_preview1: wasi.wasiImport });
      const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
      const made = root.get(MADE) as File | undefined;
      return {
        bytes: status === 0 ? made?.data as Result["bytes"] : undefined,
        output, diagnostics: readDiagnostics(output),
      };
    } catch (error) {
      return failure(`the compiler crashed (${(error as Error).message}). ` +
        "Very deep nesting or a huge macro can do that", subject);
    }
  }
}
