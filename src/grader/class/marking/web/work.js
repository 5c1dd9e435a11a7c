// The middle of the page: all that one student handed in.
import { exercise, listing, showLineComments } from "./code.js";
import { all, make, part } from "./dom.js";
import { typeset } from "./formulas.js";
import { maskWork } from "./names.js";
import { player } from "./player.js";
import { ask, current, state } from "./store.js";

/**
 * @param {Student} student
 * @param {Work} work
 */
function animations(student, work) {
  return work.animations.map((animation, index) => {
    const { name, verdict, remark, frames, sheet } = animation;
    const figure = make("figure", "");
    if (frames > 0)
      figure.append(player((frame) =>
        `frame/${student.key}/${index}/${frame}?${work.version}`,
      frames, work.frameRate));
    if (sheet)
      figure.append(Object.assign(new Image(), {
        src: `data:image/jpeg;base64,${sheet}`, alt: "Evenly spaced frames",
      }), make("p", "soft", "An older grader kept only these frames. Run " +
        "'class' again to see them play."));
    figure.append(make("figcaption", animation.passed ? "soft" : "flag",
      make("b", "", name && `${name} `), `${verdict} ${remark}`));
    return figure;
  });
}

/** @param {Writing} writing */
function content({ file, html, text, base64 }) {
  if (text !== null)
    return listing(file, text, "");
  if (base64 !== null)
    return Object.assign(make("a", "attachment", "Save this file"), {
      download: file, href: `data:application/octet-stream;base64,${base64}`,
    });
  if (html === null)
    return make("p", "attachment", "This cannot be shown here, for its size " +
      "or its encoding. Open the submission itself.");
  // The only markup that the page takes in. In it, markdown.c has already made
  // the student's own HTML and links into text.
  return Object.assign(make("div", "prose"), { innerHTML: html });
}

/**
 * @param {Work} work
 * @param {string[]} kinds
 */
function writings(work, ...kinds) {
  return kinds.flatMap((kind) => work.documents.filter((d) => d.kind === kind))
    .map((writing) => Object.assign(make("details", "file",
      make("summary", "", make("b", "", writing.kind),
        make("small", "", writing.file)), content(writing)), { open: true }));
}

/**
 * @param {string} id
 * @param {HTMLElement[]} children
 * @param {string} none
 */
function fill(id, children, none) {
  part(id).replaceChildren(
    ...children.length > 0 ? children : [make("p", "flag", none)]);
}

/**
 * @param {Student} student
 * @param {Work} work
 */
function show(student, work) {
  fill("animations", animations(student, work), "");
  fill("writings", writings(work, "Report", "README"), "There is no report.");
  fill("files", [...writings(work, "Creative extra"),
    ...work.answers.map(exercise)], "No exercise was graded.");
  part("dots").replaceChildren(...work.answers.map((answer) =>
    Object.assign(make("i", `dot ${answer.status}`),
      { title: `${answer.title}: ${answer.score}/${answer.points}` })));
  for (const id of ["animations", "writings", "files"])
    maskWork(part(id), student);
  if (window.katex)
    typeset(part("writings"), window.katex);
  showLineComments(student);
}

let asked = "";
let drawn = "";

/** Draws the current student's work, unless it is there already. */
export async function updateWork() {
  const student = current();
  const view = `${state.key} ${state.hidden}`;
  if (!student)
    return;
  showLineComments(student);
  if (asked === view + state.course.stamp)
    return;
  // Nobody may be marked while another's work is in view.
  if (!drawn.startsWith(view)) {
    all("main section > div, #dots").forEach((div) => div.replaceChildren());
    scrollTo(0, 0);
    drawn = "";
  }
  const request = asked = view + state.course.stamp;
  /** @type {Work | undefined} */
  const work = await ask(`work/${student.key}`).catch(() => undefined);
  if (asked !== request)
    return;
  if (!work) {
    asked = ""; // so that the next update asks again
  } else if (drawn !== view + work.version) {
    drawn = view + work.version;
    show(current() || student, work);
  }
}

/**
 * The letter as it now stands. Its first line is the student's name.
 * @param {Student} student
 */
export async function letter(student) {
  /** @type {Work} */
  const work = await ask(`work/${student.key}`);
  const element = make("pre", "",
    state.hidden ? work.letter.replace(/.*\n/, "") : work.letter);
  maskWork(element, student);
  return element;
}
