// Decides what is graded when. The student's own request comes first. Any other
// exercise whose verdict is outdated is graded while the grader is free.
import type { Course, Exercise } from "../course";
import type { Grader } from "../grader/grader";
import { type Files, isCanceled } from "../grader/results";
import type { Work } from "../work/work";
import type { Standing } from "./standing";

export class Grading {
  /** The exercise that the student is waiting for. */
  busy?: Exercise;
  /** Why the last request got no verdict, by the exercise's id. */
  readonly faults = new Map<string, string>();
  /** The exercise in the editor, which is graded only on request. */
  held?: Exercise;
  onChange = () => {};

  private running?: AbortController;

  constructor(private readonly course: Course, private readonly work: Work,
    private readonly standing: Standing, private readonly grader: Grader) {
    work.subscribe(({ cause }) => {
      if (cause === "replace") setTimeout(() => this.catchUp());
    });
  }

  /** Gives nothing if a later request took its place, or the lab failed. A
   * `quiet` request keeps no compile error, since a line may be half typed. */
  async grade(exercise: Exercise, quiet = false) {
    this.running?.abort();
    this.busy = exercise;
    this.faults.delete(exercise.id);
    this.onChange();
    return this.run(exercise, quiet);
  }

  catchUp(): void {
    const due = !this.running && this.course.exercises.find((exercise) =>
      exercise !== this.held && !this.faults.has(exercise.id) &&
      this.standing.state(exercise) === "ungraded");
    if (due) void this.run(due, false);
  }

  private filesOf({ chapter }: Exercise): Files {
    return new Map(this.work.list(`starter/${chapter}/`)
      .filter((path) => path.endsWith(".c"))
      .map((path) => [path, this.work.text(path) ?? ""]));
  }

  private async run(exercise: Exercise, quiet: boolean) {
    const own = this.running = new AbortController(), { signal } = own;
    const digest = this.standing.digest(exercise);
    try {
      const files = this.filesOf(exercise);
      const result = await this.grader.check(exercise.id, files, { signal });
      if (signal.aborted) return undefined;
      if (result.status === "grader_fault") throw new Error(result.message);
      if (!quiet || result.status !== "compile_error")
        this.standing.keep(exercise, digest, result);
      return result;
    } catch (error) {
      if (!isCanceled(error))
        this.faults.set(exercise.id, (error as Error).message);
      return undefined;
    } finally {
      if (this.running === own) {
        this.running = this.busy = undefined;
        this.onChange();
        setTimeout(() => this.catchUp());
      }
    }
  }
}
