// How each exercise stands: its last verdict, and whether that still holds.
import type { Chapter, Course, Exercise } from "../course";
import type { ExerciseResult, Verdict } from "../grader/results";
import type { Work } from "../work/work";
import { recall, remember } from "./memory";

export type State = Verdict | "ungraded";

export const STATE_WORDS: Record<State, string> = {
  passed: "Passed",
  failed: "Failed",
  not_started: "Not started",
  waiting: "Waiting",
  compile_error: "Does not build",
  crashed: "Crashed",
  timed_out: "Timed out",
  grader_fault: "Not graded",
  ungraded: "Not graded yet",
};

interface Kept {
  digest?: string;
  result?: ExerciseResult;
}

/** FNV-1a. It only has to notice an edit. */
function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let i = 0; i < text.length; i++)
    value = Math.imul(value ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}.${value >>> 0}`;
}

export class Standing {
  private readonly watchers: (() => void)[] = [];

  constructor(private readonly course: Course, private readonly work: Work) {
    work.subscribe(({ paths }) => {
      if (paths.some((path) => course.exercise(path))) this.tell();
    });
    addEventListener("storage", ({ key }) => {
      if (key?.includes(" verdict ")) this.tell();
    });
  }

  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** Stands for all that the exercise's verdict depends on. */
  digest({ file, needs }: Exercise): string {
    const needed = this.course.exercises.filter(({ id }) => needs.includes(id));
    return hash([this.course.release, this.work.text(file),
      ...needed.map((other) => this.digest(other))].join("\0"));
  }

  keep(exercise: Exercise, digest: string, result: ExerciseResult): void {
    remember(`verdict ${exercise.id}`, { digest, result });
    this.tell();
  }

  /** An untouched stub has a verdict only if it was graded as it is. */
  last(exercise: Exercise): { result?: ExerciseResult; outdated: boolean } {
    const { digest, result } = recall<Kept>(`verdict ${exercise.id}`, {});
    const outdated = digest !== this.digest(exercise);
    return outdated && !this.work.isChanged(exercise.file) ?
      { outdated: false } : { result, outdated };
  }

  state(exercise: Exercise): State {
    const { result, outdated } = this.last(exercise);
    return outdated ? "ungraded" : result?.status ?? "not_started";
  }

  score(exercise: Exercise): number {
    const { result, outdated } = this.last(exercise);
    return outdated ? 0 : result?.score ?? 0;
  }

  totals(chapter: Chapter): { score: number; most: number; extra: number } {
    const sum = (extra: boolean, of: (exercise: Exercise) => number) =>
      chapter.exercises.filter((exercise) => exercise.extra === extra)
        .reduce((total, exercise) => total + of(exercise), 0);
    const score = (exercise: Exercise) => this.score(exercise);
    return {
      score: sum(false, score),
      most: sum(false, ({ points }) => points),
      extra: Math.min(sum(true, score), chapter.extra_credit_cap ?? Infinity),
    };
  }

  /** What `make watch` would name: one that is begun, or else the first that
   * is required. */
  next(chapter: Chapter): Exercise | undefined {
    const open = chapter.exercises.filter((exercise) => !exercise.extra &&
      !["passed", "waiting"].includes(this.state(exercise)));
    return open.find((one) => this.state(one) !== "not_started") ?? open[0];
  }

  private tell(): void {
    for (const watcher of this.watchers) watcher();
  }
}
