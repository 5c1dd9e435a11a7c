// What passes between the page and the grader's workers. The C side of jobs and
// outcomes is src/web/wasm/grader/toolchain_browser.c.
import type { Files, Run } from "./results";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Limits {
  /** Of work, on the machine that pace_worker.ts takes as its standard. */
  seconds: number;
  /** Bytes: of output in all, kept from each end of it, and of files. */
  output: number;
  kept: number;
  disk: number;
}

export interface TestJob {
  kind: "test";
  module: Bytes;
  /** A test's name, or a survey: see harness/verdict.h. */
  request: string;
  limits: Limits;
}

type Inputs = { flags: string[]; files: Record<string, Bytes> };

export type Job =
  | ({ kind: "compile"; source: string } & Inputs)
  | ({ kind: "link" } & Inputs)
  | TestJob;

/** As in base/process.h. */
export interface Outcome {
  ending: "exit" | "time" | "output" | "memory" | "disk";
  code: number;
  output: string;
  /** What the harness wrote, if the test came to its end. */
  verdict?: string;
  /** The object or the module. */
  made?: Bytes;
}

/** A fault is the lab's own, and never counts against the student. */
export type Answer = Outcome | { fault: string };

export interface Command {
  /** The address of the lab's grader/. */
  folder: string;
  chapter: string;
  words: string[];
  files: Files;
  modified?: ReadonlyMap<string, number>;
}

export type ToGrader = { command: Command } | { answer: Answer };
export type FromGrader = { job: Job } | { run: Run } | { fault: string };

/** The start of the output is sent as it comes, since a test may never end.
 * An outcome then holds only what follows it. */
export type FromTest =
  | { printed: string }
  | { outcome: Outcome; stack: string }
  | { fault: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
