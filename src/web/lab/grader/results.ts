// What the grader is given, and what it gives back.

/** Files by their paths in the hand-out, such as starter/scenes/mine.ini. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

export type Verdict =
  | "passed" | "failed" | "not_started" | "waiting" | "compile_error"
  | "crashed" | "timed_out" | "grader_fault";

/** A line of the student's file that a result is about. */
export interface Place {
  file: string;
  /** Both count from 1. The column is 0 if it is not known. */
  line: number;
  column: number;
  kind: "error" | "warning" | "trap" | "leak";
  message: string;
}

/** One exercise, as `motionlab-grade check --format json` gives it. */
export interface ExerciseResult {
  id: string;
  number: string;
  title: string;
  /** With "grader_fault" the score means nothing, and must not be shown. */
  status: Verdict;
  score: number;
  max_score: number;
  extra_credit: boolean;
  /** Plain text, a paragraph to a line. An indented line is a quotation. */
  message: string;
  /** The mistake alone, with no values or places. */
  diagnosis: string;
  places: Place[];
  /** The start of what the code printed in the test that the message is
   * about, or else in the first test that printed anything. */
  prints: string;
}

export interface Report {
  version: number;
  score: number;
  max_score: number;
  exercises: ExerciseResult[];
}

/** What became of one command. */
export interface Run {
  /** 0 done, or full marks; 1 less; 2 bad input; 3 a fault of the grader. */
  status: number;
  output: string;
  errors: string;
  /** The files that it made or changed. */
  written: Map<string, Uint8Array>;
}

export interface RunOptions {
  /** Once this is aborted the work stops, and the promise is rejected. */
  signal?: AbortSignal;
  /** When files were last changed, as Date.now() counts. */
  modified?: ReadonlyMap<string, number>;
}

/** The lab could not grade, which is no fault of the student's code. */
export class LabFault extends Error {}

/** Whether a promise was rejected only because its work was called off. */
export function isCanceled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
