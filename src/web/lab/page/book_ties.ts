// Ties a page of the book to the lab: its commands, its hints and its links.
import { button } from "../../live/elements";
import type { Course, Exercise } from "../course";
import { type Actions, offerCommands } from "./commands";
import type { Hints } from "./hints";

/** The book's hints stand open as far as they were read, and opening one more
 * counts as reading it. */
function tieHints(panel: Element, exercise: Exercise, hints: Hints): void {
  panel.querySelectorAll<HTMLDetailsElement>("details.hint")
    .forEach((hint, i) => {
      hint.open = i < hints.seen(exercise);
      hint.ontoggle = () => void (hint.open && hints.see(exercise, i + 1));
    });
}

export function tiePage(page: HTMLElement, course: Course, hints: Hints,
  actions: Actions): void {
  offerCommands(page, actions);
  for (const link of page.querySelectorAll<HTMLAnchorElement>("a.to-lab")) {
    const exercise = course.exercise(link.hash.split("=")[1]);
    const panel = link.closest(".exercise");
    if (!exercise || !panel) continue;
    tieHints(panel, exercise, hints);
    link.replaceWith(Object.assign(
      button("Edit it", () => actions.edit(exercise.id)),
      { className: "primary" }));
  }
}
