// `make report`, in the lab: builds the student's simulator, runs a chapter's
// experiments on it, and draws the plots.
import type { Fact } from "../../live/engine";
import { placesOf } from "../compiler/places";
import { explainCrash } from "../scene/crashes";
import { buildSimulator } from "../scene/simulator";
import type { Data } from "../work/work";
import { converse, PATIENCE } from "./converse";
import type { ReportFolder } from "./plan";
import { drawPlots } from "./plots";
import type { Services } from "./services";
import type { StudyJob } from "./study_worker";

/** Its message is for the student, and `path` is the file at fault. */
export class StudyFailure extends Error {
  constructor(message: string, readonly path?: string) {
    super(message);
  }
}

export interface Watcher {
  signal: AbortSignal;
  /** `done` goes from 0 to 1, and is absent while it cannot be told. */
  stage(what: string, done?: number): void;
  /** All that the experiments have told the student so far. */
  said(lines: string[]): void;
}

/** What one worker has reported. */
interface Outcome {
  /** The last fact, unless the worker fell silent. */
  end?: Fact;
  data: Record<string, string>;
  before: string;
  trying: string;
  stage: string;
}

async function build({ work, compiler }: Services): Promise<Uint8Array> {
  const sources = new Map(work.list("starter/")
    .filter((path) => /\.[ch]$/.test(path))
    .map((path) => [path, work.text(path) ?? ""]));
  const { bytes, diagnostics, output } =
    await buildSimulator(compiler, sources);
  if (bytes) return bytes;
  const first = diagnostics.find(({ severity }) => severity === "error");
  throw new StudyFailure("Your code does not compile, so nothing can run. " +
    (first?.path ? `${first.path}, line ${first.line}: ` : "") +
    (first?.message ?? output), first?.path);
}

async function measure(job: StudyJob, watcher: Watcher): Promise<Outcome> {
  const outcome: Outcome =
    { data: {}, before: "", trying: "", stage: "the first trial" };
  const lines: string[] = [];
  outcome.end = await converse<Fact>("study-worker.js", job, watcher.signal,
    ([kind, one, two]) => {
      if (kind === "file") outcome.data[one] = two;
      if (kind === "before plots") outcome.before = one;
      if (kind === "trying") outcome.trying = one;
      // A line that trails off is the desktop's word of progress.
      if (kind === "say" && !one.endsWith("..."))
        watcher.said((lines.push(one), lines));
      if (kind === "stage")
        watcher.stage(`Measuring ${(outcome.stage = two)}`, +one);
      return ["done", "failed", "trap"].includes(kind);
    });
  return outcome;
}

async function explain({ compiler, course }: Services, module: Uint8Array,
  { end, stage }: Outcome): Promise<StudyFailure> {
  if (!end)
    return new StudyFailure(`One step of your code ran for ${PATIENCE} ` +
      `seconds, in ${stage}, and was stopped. Look for a loop that never ` +
      "ends: the exercises' tests will usually show where.");
  const [kind, one, two] = end;
  if (kind === "failed")
    return new StudyFailure((one === "STATUS_NOT_STARTED"
      ? "The experiments run on your own code, and are "
      : `In ${stage}, the simulation failed: `) + `${two}.`,
    course.exercises.find(({ file }) => two.includes(file))?.file);
  const place = (await placesOf(compiler, module, two))
    .find(({ path }) => path.startsWith("starter/"));
  return new StudyFailure(`The simulator crashed in ${stage}` +
    (place ? `, at line ${place.line} of ${place.path}` : "") +
    `: ${explainCrash(new Error(one))}.`, place?.path);
}

/** Gives the files that `make report` would leave, by their names. */
export async function runStudy(services: Services, chapter: string,
  folder: ReportFolder, watcher: Watcher): Promise<[string, Data][]> {
  watcher.stage("Compiling your code");
  const job: StudyJob = {
    module: await build(services),
    chapter,
    scenes: [...Object.entries(folder.scenes), ...services.course.scenes
      .map(({ name, text }): [string, string] => [name, text])],
    without: [],
  };
  watcher.stage("Trying your code");
  let outcome = await measure(job, watcher);
  // Extra credit that crashes or loops is left out.
  while (outcome.trying) {
    job.without.push(outcome.trying);
    outcome = await measure(job, watcher);
  }
  if (outcome.end?.[0] !== "done")
    throw await explain(services, job.module, outcome);
  watcher.stage("Drawing the plots", 1);
  const { data, before } = outcome;
  return [...Object.entries(data), ...await drawPlots(
    { script: folder.plots, before, data }, watcher.signal)];
}
