// An exercise's hints, one at a time. The count is kept where `make hint` keeps
// it, and the book's own folded hints go by it too.
import { make } from "../../live/elements";
import type { Exercise } from "../course";
import type { Work } from "../work/work";
import { linked, type Links } from "./links";

export class Hints {
  onChange = () => {};
  private exercise?: Exercise;
  private readonly list = make("ol", { "aria-live": "polite" });

  constructor(element: HTMLElement, private readonly work: Work,
    private readonly links: Links) {
    element.append(this.list);
    work.subscribe(({ paths }) => {
      if (paths.includes(`build/hints/${this.exercise?.id}`)) this.draw();
    });
  }

  seen({ id, hints }: Exercise): number {
    const count = parseInt(this.work.text(`build/hints/${id}`) ?? "");
    return Math.max(0, Math.min(count || 0, hints.length));
  }

  /** Notes that the student has read so many. */
  see(exercise: Exercise, count: number): void {
    if (count > this.seen(exercise) && count <= exercise.hints.length)
      this.work.write(`build/hints/${exercise.id}`, `${count}\n`);
  }

  show(exercise?: Exercise): void {
    this.exercise = exercise;
    this.list.replaceChildren();
    this.draw();
  }

  oneMore(): void {
    if (this.exercise) this.see(this.exercise, this.seen(this.exercise) + 1);
    this.list.lastElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Only new hints are added, so that a screen reader says only those. */
  private draw(): void {
    const { exercise, list } = this, seen = exercise ? this.seen(exercise) : 0;
    exercise?.hints.slice(0, seen).forEach((hint, i) => {
      const label = `Hint ${i + 1} of ${exercise.hints.length}`;
      if (!list.children[i])
        list.append(make("li", {}, make("b", {}, label), " ",
          ...linked(hint, this.links)));
    });
    this.onChange();
  }
}
