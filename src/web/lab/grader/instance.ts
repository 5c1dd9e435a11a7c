// One run of one test, in a fresh instance of its module. The other side of the
// imports is src/web/wasm/grader/test/host.h.
import type { Limits, Outcome, TestJob } from "./jobs";

const VERDICT = 3, SINK = 4; // descriptors
const NO_SUCH_CALL = 52; // WASI's ENOSYS

interface Exports {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  run_request(): void;
  stackSave(): number;
  stackRestore(pointer: number): void;
  setThrew(threw: number, value: number): void;
}

/** Both are thrown through the C. */
class Unwinding extends Error {}
class End extends Error {
  constructor(readonly ending: Outcome["ending"], readonly code = 0) {
    super(ending);
  }
}
const unwinding = new Unwinding();

/** Passes on the start of the output, and keeps its end. */
class Terminal {
  private readonly decoder = new TextDecoder();
  private total = 0;
  private rest = "";

  constructor(private readonly limits: Limits,
    private readonly pass: (text: string) => void) {}

  write(bytes: Uint8Array): void {
    const { kept, output } = this.limits;
    const room = Math.max(kept - this.total, 0);
    const decode = (part: Uint8Array) =>
      this.decoder.decode(part, { stream: true });
    if (room > 0) this.pass(decode(bytes.subarray(0, room)));
    if (bytes.length > room) this.rest += decode(bytes.subarray(room));
    if (this.rest.length > 2 * kept) this.rest = this.end;
    if ((this.total += bytes.length) > output) throw new End("output");
  }

  get end(): string {
    return this.rest.slice(-this.limits.kept);
  }
}

export class Instance {
  /** Where it died, or made the watched allocation, as an Error has it. */
  stack = "";
  /** The number of the first allocation that was lost, or 0. */
  lost = 0;
  private exports!: Exports;
  private readonly terminal;
  private verdict?: string;
  private filed = 0;

  constructor(private readonly module: WebAssembly.Module,
    private readonly job: TestJob, pass: (text: string) => void,
    private readonly watched = 0) {
    this.terminal = new Terminal(job.limits, pass);
  }

  /** Rejects only by a fault of the lab. */
  async run(): Promise<Outcome> {
    const instance = await WebAssembly.instantiate(this.module, this.imports());
    this.exports = instance.exports as unknown as Exports;
    const top = this.exports.stackSave();
    try {
      this.exports.__wasm_call_ctors();
      this.exports.run_request();
    } catch (error) {
      if (!(error instanceof End)) return this.death(error as Error, top);
      const { ending, code } = error;
      return { ending, code, output: this.terminal.end, verdict: this.verdict };
    }
    throw new Error("the harness returned");
  }

  /** The words are AddressSanitizer's, by which the grader knows the fault. The
   * engine's own stack may run out first, and then the error is not a trap. */
  private death(error: Error, top: number): Outcome {
    const overflowed = /call stack|recursion/i.test(error.message);
    if (!overflowed && !(error instanceof WebAssembly.RuntimeError))
      throw error;
    const fault = overflowed || this.exports.stackSave() >>> 0 > top
      ? "stack-overflow"
      : /^(?:wasm trap: )?unreachable/i.test(error.message) ? "ABRT" : "SEGV";
    this.stack = error.stack ?? "";
    return {
      ending: "exit", code: 1,
      output: `${this.terminal.end}\nSanitizer: ${fault}\n`,
    };
  }

  /** Memory's own trap, for a pointer that the C only handed on. */
  private bytes(at: number, size: number): Uint8Array {
    const { buffer } = this.exports.memory;
    if ((at >>> 0) + (size >>> 0) > buffer.byteLength)
      throw new WebAssembly.RuntimeError("memory access out of bounds");
    return new Uint8Array(buffer, at, size);
  }

  private write(file: number, pieces: number, count: number, done: number) {
    const view = new DataView(this.exports.memory.buffer);
    let total = 0;
    for (let at = pieces; at < pieces + 8 * count; at += 8) {
      const size = view.getUint32(at + 4, true);
      if (size === 0) continue;
      const bytes = this.bytes(view.getUint32(at, true), size);
      if (file === VERDICT)
        this.verdict = (this.verdict ?? "") + new TextDecoder().decode(bytes);
      else if (file !== SINK) this.terminal.write(bytes);
      else if ((this.filed += size) > this.job.limits.disk)
        throw new End("disk");
      total += size;
    }
    view.setUint32(done, total, true);
    return 0;
  }

  private zero(...addresses: number[]): number {
    for (const at of addresses) this.bytes(at, 4).fill(0);
    return 0;
  }

  /** A function with a setjmp makes each call through one of these. */
  private readonly invoke = (index: number, ...values: unknown[]): unknown => {
    const { exports } = this;
    const pointer = exports.stackSave();
    try {
      const called = exports.__indirect_function_table.get(index) as
        (...values: unknown[]) => unknown;
      return called(...values);
    } catch (error) {
      if (error !== unwinding) throw error;
      exports.stackRestore(pointer);
      exports.setThrew(1, 0);
      return false; // which is zero, whatever type of number is expected
    }
  };

  private imports(): WebAssembly.Imports {
    const began = performance.now();
    const known: Record<string, (...values: number[]) => unknown> = {
      request: (at, size) => new TextEncoder()
        .encodeInto(this.job.request, this.bytes(at, size - 1)).written,
      exit: (status) => { throw new End("exit", status); },
      out_of_memory: () => { throw new End("memory"); },
      unwind: () => { throw unwinding; },
      note_stack: () => { this.stack ||= new Error().stack ?? ""; },
      note_loss: (serial) => { this.lost = serial; },
      watched: () => this.watched,
      seconds_run: () => (performance.now() - began) / 1000,
      date: () => Date.now() / 1000,
      fd_write: this.write.bind(this),
      fd_read: (_file, _pieces, _count, done) => this.zero(done),
      fd_close: () => 0,
      environ_sizes_get: (count, size) => this.zero(count, size),
      environ_get: () => 0,
    };
    const imports: WebAssembly.Imports = {};
    for (const { module, name } of WebAssembly.Module.imports(this.module)) {
      const refusal = module === "env" ? -NO_SUCH_CALL : NO_SUCH_CALL;
      (imports[module] ??= {})[name] = name.startsWith("invoke_")
        ? this.invoke : known[name] ?? (() => refusal);
    }
    return imports;
  }
}
