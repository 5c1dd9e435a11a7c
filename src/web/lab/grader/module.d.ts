// Emscripten's glue for the grader, which lab_grader.mk gives this name.
declare module "grader-module" {
  export interface FileSystem {
    chdir(path: string): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    readFile(path: string): Uint8Array<ArrayBuffer>;
    rmdir(path: string): void;
    stat(path: string): { mode: number };
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, data: string | Uint8Array): void;
  }

  export interface Module {
    FS: FileSystem;
    ccall(name: "grader_command", result: "number", types: ["string"],
      values: [string], options: { async: true }): Promise<number>;
  }

  export default function create(settings: {
    wasmBinary: ArrayBuffer;
    locateFile(name: string): string;
    print(line: string): void;
    printErr(line: string): void;
    serve(job: string): Promise<string>;
  }): Promise<Module>;
}
