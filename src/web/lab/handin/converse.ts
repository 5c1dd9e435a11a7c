// Gives one job to a worker of its own, which can always be ended.
import { watchdog } from "../watchdog";

/** The seconds for which a worker may be silent, once it has spoken. */
export const PATIENCE = 15;

/** Passes each message to `hear`, and resolves with the one for which that
 * returns true, or with undefined if the worker falls silent. */
export function converse<Message>(script: string, job: unknown,
  signal: AbortSignal, hear: (message: Message) => boolean):
  Promise<Message | undefined> {
  signal.throwIfAborted();
  const worker = new Worker(new URL(script, import.meta.url),
    { type: "module" });
  let stopWatching = () => {};
  return new Promise<Message | undefined>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason as Error));
    worker.onerror = (event) => reject(new Error(event.message ||
      `${script} could not be loaded. Check the connection, and try again.`));
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      stopWatching();
      stopWatching = watchdog(PATIENCE, () => resolve(undefined));
      if (hear(data)) resolve(data);
    };
    worker.postMessage(job);
  }).finally(() => {
    stopWatching();
    worker.terminate();
  });
}
