// The page's compiler. It is fetched and compiled once, and runs in a worker,
// one job at a time. A job that takes too long costs only that worker.
import { watchdog } from "../watchdog";
import { Download, type Progress } from "./download";
import { failure, type Files, type Kit, type Result } from "./toolchain";
import type { Job } from "./worker";

export type { Diagnostic } from "./diagnostics";
export type { Files, Kit, Progress, Result };

/** What a job may take, in seconds. */
const PATIENCE = 30;

export class Compiler {
  private readonly download;
  private readonly listeners = new Set<(progress: Progress) => void>();
  private loading?: Promise<Kit>;
  private worker?: Worker;
  private turn: Promise<unknown> = Promise.resolve();

  /** `lab` is the address of the lab's folder. */
  constructor(private readonly lab = new URL(".", import.meta.url),
    private readonly patience = PATIENCE) {
    this.download = new Download(new URL("packs/", lab));
  }

  /** Rejects with a message for the student, and may then be called again. */
  async load(listener?: (progress: Progress) => void): Promise<void> {
    if (listener) this.listeners.add(listener);
    await this.kit();
  }

  /** With this, another worker can have a Toolchain of its own. Like the jobs,
   * it loads the compiler if need be, and rejects as `load` does. */
  kit(): Promise<Kit> {
    return (this.loading ??= this.download
      .kit((progress) => this.listeners.forEach((tell) => tell(progress)))
      .catch((error: unknown) => {
        this.loading = undefined;
        throw error;
      }));
  }

  compile(path: string, files: Files, flags: string[]): Promise<Result> {
    return this.ask(["compile", path, files, flags]);
  }

  link(args: string[], files: Files): Promise<Result> {
    return this.ask(["link", args, files]);
  }

  run(args: string[], files: Files): Promise<Result> {
    return this.ask(["run", args, files]);
  }

  private async ask(job: Job): Promise<Result> {
    const kit = await this.kit();
    const result = this.turn.then(() => this.perform(kit, job));
    this.turn = result.catch(() => {});
    return result;
  }

  private perform(kit: Kit, job: Job): Promise<Result> {
    if (!this.worker) {
      this.worker = new Worker(new URL("compiler-worker.js", this.lab),
        { type: "module" });
      this.worker.postMessage(kit);
    }
    const worker = this.worker;
    return new Promise((then, fail) => {
      const end = () => {
        stopWatching();
        worker.terminate();
        this.worker = undefined;
      };
      const stopWatching = watchdog(this.patience, () => {
        end();
        const result = failure("the compiler was stopped after " +
          `${this.patience} seconds. A huge macro, or a file that includes ` +
          "itself, can keep it that long", job[0] === "compile" ? job[1] : "");
        then({ ...result, timedOut: true });
      });
      worker.onerror = () => {
        end();
        fail(new Error("The compiler could not be started. Check your " +
          "connection, and try again."));
      };
      worker.onmessage = ({ data }: MessageEvent<Result>) => {
        stopWatching();
        then(data);
      };
      worker.postMessage(job);
    });
  }
}
