// What to do next, as a link.
import type { Chapter, Course, Exercise } from "../course";
import { addressOf } from "./routes";
import type { Standing } from "./standing";

export interface Step {
  words: string;
  href: string;
}

export const nameOf = ({ number, title }: Exercise) => `${number} ${title}`;

/** The next thing in this chapter, or else in another. */
export function nextStep(course: Course, standing: Standing,
  from: Chapter): Step | undefined {
  const { chapters } = course, at = chapters.indexOf(from);
  for (const chapter of [...chapters.slice(at), ...chapters.slice(0, at)]) {
    const next = standing.next(chapter);
    if (next) {
      const begun = standing.state(next) !== "not_started";
      return {
        words: `${begun ? "Go on with" : "Start"} ${nameOf(next)}`,
        href: addressOf("exercise", next.id),
      };
    }
    if (chapter === from && chapter.manual.length > 0) {
      return {
        words: `See what else to hand in for chapter ${chapter.number}`,
        href: addressOf("submit", chapter.name),
      };
    }
  }
  return undefined;
}
