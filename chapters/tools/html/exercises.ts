// Exercises, with their hints and scenes, and the table of their marks.
import { startSection, subheading } from "./headings";
import { LAB } from "./layout";
import { escape, link, tag } from "./markup";
import { panel } from "./panels";
import type { Reader } from "./reader";
import { setLabel } from "./references";
import { stillFigure } from "./stills";
import { fail } from "./syntax";
import { type Row, table } from "./tables";
import type { Handlers, Weaver } from "./weaver";

export interface Exercise {
  number: string;
  url: string;
  title: string;
  file: string;
  role: "required" | "extra" | "given" | "dropped";
  points: string;
  minutes: string;
  hints: string[];
  /** What its scene should show. */
  sight?: string;
}

/** What the instructor marks: an item, or a criterion of the item before. */
export interface Mark {
  title: string;
  points: string;
  isItem: boolean;
}

function present(weaver: Weaver, reader: Reader): Exercise {
  if (!weaver.within.includes("exercise"))
    fail(reader.place, "this belongs inside an exercise");
  return weaver.chapter.exercises[weaver.chapter.exercises.length - 1];
}

/** Each hint holds the next, so that they open one at a time. */
function folded(weaver: Weaver, { hints }: Exercise): string {
  return weaver.unsearched(hints.reduceRight((inner, hint, i) =>
    tag("details", { class: "hint" },
      tag("summary", {}, `Hint ${i + 1} of ${hints.length}`), hint, inner),
  ""));
}

function worth({ role, points, minutes }: Exercise): string {
  if (role === "given") return "solved for you";
  if (role === "dropped") return "not graded in this course";
  return `${role === "extra" ? "extra credit, " : ""}${points} points, ` +
    `about ${minutes} minutes`;
}

function sight(weaver: Weaver, scene: string, html: string, reader: Reader) {
  return tag("div", { class: "sight" },
    stillFigure(weaver, scene, 0.48, reader.place),
    tag("div", {}, tag("p", { class: "heading" }, "See your own result"),
      html, tag("p", {}, tag("code", {}, `make view SCENE=${scene}`))));
}

/** The exercise's file, and the link that opens it if it is graded. */
function path(weaver: Weaver, { role, file }: Exercise): string {
  const graded = role === "required" || role === "extra";
  const open =
    link(`${LAB}#exercise=${file.slice(0, -2)}`, "Open in the lab", "to-lab");
  return tag("p", { class: "path" },
    `${role === "given" ? "src" : "starter"}/${file} `,
    graded ? weaver.unsearched(open) : "");
}

function exercise(weaver: Weaver, body: Reader): void {
  const { chapter } = weaver, name = body.word();
  const title = weaver.inline(body.argument());
  const options = new Map(body.word().split(",").map((option) =>
    option.split("=").map((part) => part.trim()) as [string, string]));
  const { id, url, number } = weaver.step("exercise");
  setLabel(weaver, `ex:${name}`, body.place);
  const own: Exercise = {
    number, url, title, file: escape(`${chapter.name}/${name}.c`), hints: [],
    role: (["given", "dropped", "extra"] as const)
      .find((role) => options.has(role)) ?? "required",
    points: options.get("points") ?? "",
    minutes: options.get("minutes") ?? "",
  };
  chapter.exercises.push(own);
  weaver.book.places.set(`starter/${chapter.name}/${name}.c`, url);
  const heading = `Exercise ${number}`, given = own.role === "given";
  weaver.flow.block(weaver.aside(`${heading}: ${title}`, url, () => {
    const task = weaver.blocks(body.rest());
    return panel({ kind: "exercise", id, note: worth(own) },
      `${link(url, heading)} ${title}`, task,
      path(weaver, own),
      given ? "" : folded(weaver, own),
      own.sight ?
        sight(weaver, `${chapter.name}-${name}`, own.sight, body) : "");
  }));
}

function printHints(weaver: Weaver, reader: Reader): void {
  startSection(weaver, "Hints", reader.place);
  weaver.flow.block(
    "<p>Read one at a time, and go back to your code after each.</p>");
  for (const own of weaver.chapter.exercises) {
    if (own.role === "given") continue;
    weaver.flow.block(weaver.unsearched(tag("h2", {},
      link(own.url, own.number, "ref"), ` ${own.title}`)));
    weaver.flow.block(folded(weaver, own));
  }
}

function row(cells: string[], ruled = false): Row {
  const aligned = cells.map((html, i) => ({ html, align: "lllrr"[i] }));
  return { cells: aligned, ruled };
}

function graderMarks(exercises: Exercise[]): string {
  const having = (role: string) => exercises.filter((own) => own.role === role);
  const rows = (role: string) => having(role).map((own) => row([
    link(own.url, own.number, "ref"), own.title,
    ...(role === "given" ? ["", "", ""] : [`<code>${own.file}</code>`,
      own.minutes, role === "dropped" ? "" : own.points]),
  ]));
  const group = (title: string, role: string) => having(role).length === 0 ?
    [] : [row(["", `<em>${title}</em>`, "", "", ""], true), ...rows(role)];
  const total = having("required")
    .reduce((sum, own) => sum + Number(own.points), 0);
  return table([
    row(["", "Exercise", "File in <code>starter/</code>", "Minutes", "Points"]),
  ], [
    ...rows("required"),
    row(["", "<b>Full marks from the grader</b>", "", "", `<b>${total}</b>`]),
    ...group("Extra credit", "extra"),
    ...group("Solved for you", "given"),
    ...group("Not graded", "dropped"),
  ]);
}

function printRubric(weaver: Weaver, reader: Reader): void {
  const { terms, exercises, marks } = weaver.chapter;
  startSection(weaver, "Marks", reader.place);
  weaver.flow.block(terms + graderMarks(exercises));
  if (marks.length === 0) return;
  subheading(weaver, "Marked by your instructor");
  weaver.flow.block(table([], marks.map(({ title, points, isItem }, i) => ({
    ruled: isItem && i > 0,
    cells: [title, points].map((html, column) =>
      ({ html: isItem ? `<b>${html}</b>` : html, align: "pr"[column] })),
  }))));
}

function mark(weaver: Weaver, reader: Reader, isItem: boolean): void {
  reader.optional();
  reader.argument();
  const title = weaver.inline(reader.argument());
  weaver.chapter.marks.push({ title, points: escape(reader.word()), isItem });
}

export const EXERCISES: Handlers = {
  exercise,
  "\\hint": (weaver, reader) =>
    present(weaver, reader).hints.push(weaver.blocks(reader.argument())),
  "\\scene"(weaver, reader) {
    present(weaver, reader).sight = weaver.blocks(reader.argument());
  },
  "\\manualmark": (weaver, reader) => mark(weaver, reader, true),
  "\\criterion": (weaver, reader) => mark(weaver, reader, false),
  "\\terms"(weaver, reader) {
    reader.argument();
    reader.argument();
    weaver.chapter.terms = weaver.blocks(reader.argument());
  },
  "\\typed": (_, reader) => reader.argument(),
  "\\studentfile": ({ book, chapter, page }, reader) => book.places
    .set(`starter/${chapter.name}/${reader.word()}`, page.url),
  "\\printhints": printHints,
  "\\printrubric": printRubric,
};
