// What to do next.
import type { Chapter, Course, Exercise } from "../course";
import { addressOf } from "./routes";
import type { Standing } from "./standing";

export interface Step {
  words: string;
  href: string;
}

export const nameOf = ({ number, title }: Exercise) => `${number} ${title}`;

export const sectionAfter = ({ section }: Exercise) =>
  section.replace(/\d+$/, (last) => String(Number(last) + 1));

/** What stands in place of a verdict until there is one. It names the sections
 * with no exercise that lead up to this one, lest they be skipped. */
export function invitationTo(exercise: Exercise, { exercises }: Chapter,
  saveKey: string): string {
  const { section, number, points, extra, minutes } = exercise;
  const before = exercises[exercises.indexOf(exercise) - 1];
  const first = before ? sectionAfter(before) : section.replace(/\d+$/, "1");
  const skips = !extra && first !== section && before?.section !== section;
  return `Read section ${section}, and answer exercise ${number} in the ` +
    `editor. ${saveKey} grades it and runs it.\n` +
    (skips ? `The book leads up to it from section ${first}.\n` : "") +
    `It is worth ${points} points${extra ? " of extra credit" : ""}, and ` +
    `takes about ${minutes} minutes.`;
}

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
