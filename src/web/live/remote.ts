// The page's handle on a worker.
import type { Call } from "./engine";
import type { Reply } from "./serve";

const PATIENCE = 3000; // milliseconds

export class Remote {
  protected readonly worker: Worker;
  private waiting: ((reply: Reply) => void)[] = [];
  private last: Promise<unknown> = Promise.resolve();
  private ended = false;

  constructor(script = "worker.js") {
    this.worker = new Worker(new URL(script, import.meta.url),
      { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.onerror = () => this.end(
      "its program is missing, or this browser is too old to run it");
  }

  /** Once the worker has been ended, a reply has no facts. */
  ask(...calls: Call[]): Promise<Reply> {
    if (this.ended) return Promise.resolve({ facts: [] });
    this.worker.postMessage(calls);
    return (this.last = new Promise<Reply>((then) => this.waiting.push(then)));
  }

  /** Whether it finishes what it has been asked so far in a few seconds. */
  answers(): Promise<boolean> {
    return new Promise((then) => {
      setTimeout(then, PATIENCE, false);
      void this.last.then(() => then(!this.ended));
    });
  }

  protected receive(reply: Reply): void {
    this.waiting.shift()?.(reply);
  }

  end(fault?: string): void {
    this.ended = true;
    this.worker.terminate();
    for (const then of this.waiting.splice(0))
      then({ facts: fault ? [["broken", fault]] : [] });
  }
}
