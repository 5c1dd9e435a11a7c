// The desktop's grader, in a worker. All scoring and wording is its own; this
// side only compiles, links and runs what it asks for.
import type { Compiler } from "../compiler/compiler";
import { placesOf } from "../compiler/places";
import {
  type Answer, type Command, type FromGrader, type Job, messageOf,
  type ToGrader,
} from "./jobs";
import {
  type ExerciseResult, type Files, LabFault, type Report, type Run,
  type RunOptions,
} from "./results";
import { Tester } from "./tester";

export * from "./results";

const chapterOf = (id: string) => id.split("/")[0];

/** Each method rejects with a LabFault, or as `isCanceled` tells. */
export class Grader {
  private readonly tester;
  private readonly checks = new Map<string, AbortController>();
  private worker?: Worker;
  private turn: Promise<unknown> = Promise.resolve();

  /** `lab` is the address of the lab's folder. */
  constructor(private readonly compiler: Compiler,
    private readonly lab = new URL(".", import.meta.url)) {
    this.tester = new Tester(lab);
  }

  /** Grades one exercise, and cancels any earlier check of it. The files must
   * include the exercises that it needs. */
  async check(id: string, files: Files, options: RunOptions = {}):
    Promise<ExerciseResult> {
    const own = new AbortController();
    this.checks.get(id)?.abort();
    this.checks.set(id, own);
    if (options.signal?.aborted) own.abort();
    options.signal?.addEventListener("abort", () => own.abort());
    const { exercises } = await this.report(chapterOf(id), ["--exercise", id],
      files, { signal: own.signal });
    return exercises[0];
  }

  checkChapter(chapter: string, files: Files, options: RunOptions = {}):
    Promise<Report> {
    return this.report(chapter, ["--chapter", chapter], files, options);
  }

  /** An exercise's first hints, as the desktop prints them. */
  async hint(id: string, count: number): Promise<string> {
    const run =
      await this.run(chapterOf(id), ["hint", id, `${count}`], new Map());
    if (run.status !== 0) throw new LabFault(run.errors.trim());
    return run.output;
  }

  /** Runs check, hint or submit, as at the top of a hand-out that has these
   * files. The command may concern only the one chapter. */
  run(chapter: string, words: string[], files: Files,
    { signal = new AbortController().signal, modified }: RunOptions = {}):
    Promise<Run> {
    const folder = new URL("grader/", this.lab).href;
    const command = { folder, chapter, words, files: new Map(files), modified };
    const run = this.turn.then(async () => {
      signal.throwIfAborted();
      return this.perform(command, signal)
        .finally(() => signal.throwIfAborted());
    });
    this.turn = run.catch(() => {});
    return run;
  }

  private async report(chapter: string, choice: string[], files: Files,
    options: RunOptions): Promise<Report> {
    const { output, errors } = await this.run(chapter,
      ["check", "starter", "--format", "json", ...choice], files, options);
    if (!output) throw new LabFault(errors.trim());
    return JSON.parse(output) as Report;
  }

  /** A canceled command is refused all it asks for, and so soon comes to its
   * end. That keeps the worker, with the course and the cache. */
  private perform(command: Command, signal: AbortSignal): Promise<Run> {
    const worker = (this.worker ??=
      new Worker(new URL("grader-worker.js", this.lab), { type: "module" }));
    const send = (message: ToGrader) => worker.postMessage(message);
    return new Promise((then, fail) => {
      const giveUp = (why: string) => {
        worker.terminate();
        this.worker = undefined;
        fail(new LabFault(why));
      };
      worker.onerror = () => giveUp("The grader could not be started. Check " +
        "your connection, and try again.");
      worker.onmessage = ({ data }: MessageEvent<FromGrader>) => {
        if ("run" in data) then(data.run);
        else if ("fault" in data) giveUp(data.fault);
        else void this.serve(data.job, signal)
          .catch((error: unknown) => ({ fault: messageOf(error) }))
          .then((answer) => send({ answer }));
      };
      send({ command });
    });
  }

  private async serve(job: Job, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    if (job.kind !== "test") {
      const { bytes, output, timedOut } = await (job.kind === "compile"
        ? this.compiler.compile(job.source, job.files, job.flags)
        : this.compiler.link(job.flags, job.files));
      // Its limit is by the wall, which a sleeping machine can use up.
      if (timedOut) return { fault: output.trim() };
      return { ending: "exit", code: bytes ? 0 : 1, output, made: bytes };
    }
    const { outcome, stack } = await this.tester.run(job, signal);
    const places = await placesOf(this.compiler, job.module, stack);
    for (const { path, line } of places)
      outcome.output += `    at ${path}:${line}\n`;
    return outcome;
  }
}
