// Runs a test in a worker, and ends the worker if the test will not end.
import type { FromTest, Outcome, TestJob } from "./jobs";

/** Milliseconds before a test's clock is started. Few tests last so long. */
const GRACE = 500;

export interface Tested {
  outcome: Outcome;
  /** As an Error has it, or "". */
  stack: string;
}

export class Tester {
  private worker?: Worker;

  constructor(private readonly lab: URL) {}

  private start(name: string): Worker {
    return new Worker(new URL(`${name}-worker.js`, this.lab),
      { type: "module" });
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** One at a time. Rejects only by a fault of the lab, or by the signal. */
  async run(job: TestJob, signal: AbortSignal): Promise<Tested> {
    const worker = (this.worker ??= this.start("test"));
    let clock: Worker | undefined, timer, abandon = () => {};
    let printed = "", reusable = false;
    try {
      return await new Promise<Tested>((then, fail) => {
        const lost = () => fail(new Error("a test could not be started"));
        signal.addEventListener("abort",
          (abandon = () => fail(new Error("it was called off"))));
        worker.onerror = lost;
        worker.onmessage = ({ data }: MessageEvent<FromTest>) => {
          if ("printed" in data) return void (printed += data.printed);
          if ("fault" in data) return fail(new Error(data.fault));
          data.outcome.output = printed + data.outcome.output;
          reusable = true;
          then(data);
        };
        worker.postMessage(job);
        timer = setTimeout(() => {
          clock = this.start("pace");
          clock.onerror = lost;
          clock.onmessage = () => then({
            outcome: { ending: "time", code: 0, output: printed }, stack: "",
          });
          clock.postMessage(job.limits.seconds);
        }, GRACE);
      });
    } finally {
      signal.removeEventListener("abort", abandon);
      clearTimeout(timer);
      clock?.terminate();
      if (!reusable) this.close();
    }
  }
}
