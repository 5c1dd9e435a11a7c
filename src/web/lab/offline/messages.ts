// What the page and its service worker say to each other.

/** Every file of one release of the lab, by its address from lab/. */
export interface Release {
  id: string;
  files: Record<string, { digest: string; size: number }>;
}

export interface Question {
  /** "fill": complete the offline copy. "make way": let the newest release
   * serve the next page that opens. */
  want: "state" | "fill" | "make way";
  /** The release of the page that asks. */
  release: string;
  /** False after a forced reload, which bypasses the worker. */
  controlled: boolean;
}

/** "altered": the server's files are not the release's. */
export type Failure = "full" | "network" | "altered";

export interface Answer {
  release: string;
  state: "empty" | "filling" | "ready" | Failure;
  /** How much of the copy is there, from 0 to 1. */
  part: number;
  /** Whether other tabs have the lab open. */
  shared: boolean;
}
