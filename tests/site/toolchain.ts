// Lets the lab's own Compiler run under Node, which has no web workers.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { TestContext } from "node:test";
import { Worker as Thread } from "node:worker_threads";
import { Compiler } from "../../src/web/lab/compiler/compiler";
import { SITE } from "./browser";
import { serve } from "./server";

const BRIDGE = `var onmessage;
  const { parentPort } = require("node:worker_threads");
  const postMessage = (data) => parentPort.postMessage(data);
  parentPort.on("message", (data) => onmessage({ data }));`;

const threads = new Set<Thread>();

class WebWorker {
  onmessage?: (event: { data: unknown }) => void;
  private readonly thread: Thread;

  constructor({ pathname }: URL) {
    const script = readFileSync(`${SITE}/lab/${basename(pathname)}`, "utf8");
    threads.add(this.thread = new Thread(
      `(() => {${BRIDGE}(() => {${script}})()})()`, { eval: true }));
    this.thread.on("message", (data) => this.onmessage?.({ data }));
  }

  postMessage(data: unknown): void {
    this.thread.postMessage(data);
  }

  terminate(): void {
    void this.thread.terminate();
  }
}

/** It lasts as long as the test. `patience` is the time limit of a job. */
export async function nodeCompiler(t: TestContext, patience = 300) {
  Object.assign(globalThis, { Worker: WebWorker });
  const server = await serve(SITE);
  t.after(() => {
    server.close();
    for (const thread of threads) void thread.terminate();
  });
  return new Compiler(new URL("lab/", server.base), patience);
}
