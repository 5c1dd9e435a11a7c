// One task at a time: its section, its files, its verdict and its scene.
import { button, write } from "../../live/elements";
import { required } from "../../site/dom";
import type { Diagnostic } from "../compiler/compiler";
import type { Chapter, Course, Exercise } from "../course";
import type { Work } from "../work/work";
import { invitationTo, nameOf, nextStep, sectionAfter } from "./advice";
import { Desk, preference } from "./desk";
import { chooseFile } from "./dialogs";
import type { Mark } from "./editor";
import type { Grading } from "./grading";
import { Hints } from "./hints";
import type { Links } from "./links";
import { baseName, isOwnScene, type OwnScenes } from "./own_scenes";
import type { Places, Reader } from "./reader";
import { addressOf, helpPath } from "./routes";
import { showSight } from "./sight";
import type { Standing } from "./standing";
import type { Task } from "./tasks";
import { VerdictView } from "./verdict";

export interface Stage {
  show(scene: string, sets?: string[]): unknown;
  rebuild(): unknown;
}

export interface Parts {
  course: Course;
  work: Work;
  standing: Standing;
  grading: Grading;
  scenes: OwnScenes;
  reader: Reader;
  places: Places;
  stage: Stage;
}

/** The least pause in typing, in milliseconds, that counts as a save. */
const PAUSE = 1500;
const SAVE_KEY = /Mac|iP/.test(navigator.platform) ? "⌘S" : "Ctrl+S";

export class Workbench {
  readonly desk: Desk;
  readonly hints: Hints;
  /** Lends the book's room to the scene, until the book is wanted again. */
  readonly enlarge = button("Larger", () => this.setLarge(!this.large));
  task?: Task;
  /** Whether the compiler has loaded. */
  ready = false;

  private readonly verdict: VerdictView;
  private readonly controls = {
    open: button("Open…", () => this.choose()),
    hooks: button("Add hooks", () => this.addHooks()),
    rename: button("Rename", () => this.rename()),
    copy: button("Copy to edit", () => this.copy()),
    reset: button("Reset", () => this.reset()),
    hint: button("Hint", () => this.hints.oneMore()),
    save: button("Grade", () => void this.save()),
  };
  private automatic = true;
  private large = false;
  private pause = PAUSE;
  private timer?: ReturnType<typeof setTimeout>;
  private sceneMarks: Mark[] = [];
  /** The page of the Help that was last put beside the editor. */
  private reference = "";

  constructor(private readonly parts: Parts) {
    const { course, work, standing, grading, reader, places } = parts;
    const desk = this.desk = new Desk(course, work);
    const book = preference("book", "Book", (on) => {
      required("#workbench").classList.toggle("book-closed", !on);
      this.setLarge(false);
    });
    const links: Links = {
      toLine: (path, line, column) => desk.textOf(path) === undefined ?
        undefined : () => this.goTo(path, line, column),
      toBook: (name) => !places.has(name) ? undefined : () => {
        required("#workbench").classList.remove("bookless");
        this.setLarge(false);
        if (!reader.element.offsetParent) book.click();
        void reader.show(places.get(name) ?? "");
      },
    };
    this.hints = new Hints(required("#hints"), work, links);
    this.verdict = new VerdictView(required("#verdict"), links);
    this.enlarge.id = "enlarge";
    this.controls.save.className = "primary";
    this.controls.save.title = SAVE_KEY;
    this.controls.reset.title = "Bring back the stub, and keep a backup";
    desk.buttons.append(...Object.values(this.controls));
    desk.options.append(
      preference("automatic", "Run as I type", (on) => (this.automatic = on)),
      book);

    desk.onEdit = () => this.edited();
    desk.onOpen = () => {
      this.showReference();
      this.draw();
    };
    this.hints.onChange = grading.onChange = () => this.draw();
    standing.watch(() => this.draw());
    addEventListener("keydown", (event) => this.press(event));
  }

  show(task: Task): void {
    const { reader, places, stage, grading, standing } = this.parts;
    clearTimeout(this.timer);
    if (task.path !== this.task?.path) this.setLarge(false);
    this.task = task;
    grading.held = task.exercise;
    write(required("#title"), task.title);
    this.desk.setFiles(task.files, task.path);
    this.hints.show(task.exercise);
    const place = places.get(task.path)?.split("#")[0];
    required("#workbench").classList.toggle("bookless",
      !place && !task.ownScene);
    if (place) void reader.show(place);
    this.showReference();
    void showSight(required("#sight"), places.get(task.path), task.scene);
    if (task.scene) stage.show(task.scene, task.sets);
    if (task.exercise && standing.state(task.exercise) === "ungraded")
      void grading.grade(task.exercise);
    grading.catchUp();
  }

  /** Changes the task's tabs, and nothing else. */
  keepFiles(files: string[]): void {
    if (!this.task || files.join() === this.task.files.join()) return;
    this.task.files = files;
    this.desk.setFiles(files, this.desk.editor.path);
  }

  /** Another view is shown, so what was typed last is graded with the rest. */
  leave(): void {
    clearTimeout(this.timer);
    this.parts.grading.held = undefined;
    this.parts.grading.catchUp();
  }

  /** Grades the exercise, and then runs the scene on the new code. */
  async save(quiet = false): Promise<void> {
    const { grading, stage } = this.parts, { task } = this;
    clearTimeout(this.timer);
    if (!task) return;
    if (task.exercise) {
      const start = performance.now(), timed = this.ready;
      const result = await grading.grade(task.exercise, quiet);
      // A slow machine is asked less often, so that typing stays smooth.
      if (result && timed)
        this.pause = Math.max(PAUSE, Math.min(performance.now() - start, 5000));
      if (result && !quiet) this.verdict.repeat();
      this.draw();
      if (grading.busy || result?.status === "compile_error") return;
    }
    stage.rebuild();
  }

  reset(): void {
    const { work } = this.parts, path = this.task?.path ?? "";
    if (!work.isChanged(path))
      return this.desk.say(`${baseName(path)} is already the stub.`);
    work.reset(path);
    this.desk.open(path);
    this.desk.say("The stub is back. Undo, or the backup under Files, " +
      "restores your code.");
    this.parts.stage.rebuild();
  }

  /** Takes what the scene found wrong: errors in its files, and traps. */
  markScene(found: Diagnostic[]): void {
    const marks = this.sceneMarks = found.flatMap(({ severity, ...place }) =>
      severity !== "note" && place.line > 0 ? { ...place, severity } : []);
    this.desk.mark("scene", marks);
    this.draw();
  }

  /** What the book says of the task's scene is not true of any other. */
  noteScene(scene: string): void {
    required("#sight").hidden = scene !== this.task?.scene;
  }

  goTo(path: string, line: number, column = 0): void {
    if (this.desk.textOf(path) === undefined) return;
    this.desk.open(path);
    this.desk.editor.goTo(line, column);
    this.desk.editor.focus();
  }

  /** A scene of the student's has its model's keys beside it, and its hooks
   * have theirs. The reader keeps its place until another page is needed. */
  private showReference(): void {
    const { task } = this, { reader, places } = this.parts;
    const { path } = this.desk.editor;
    if (!task?.ownScene) this.reference = "";
    if (!task?.ownScene || !task.files.includes(path)) return;
    const reference = !path.endsWith(".ini") ? helpPath("animation", "hooks") :
      places.get(`help ${task.chapter.name}`) ?? helpPath("scenes");
    if (reference !== this.reference) void reader.show(reference);
    this.reference = reference;
  }

  private setLarge(large: boolean): void {
    this.large = large;
    required("#workbench").classList.toggle("scene-large", large);
    write(this.enlarge, large ? "Smaller" : "Larger");
    this.enlarge.title =
      large ? "Bring the book back" : "Give the book’s room to the scene";
  }

  private edited(): void {
    clearTimeout(this.timer);
    const settled = () => {
      if (!this.ready || this.parts.grading.busy) this.edited();
      else void this.save(true);
    };
    if (this.automatic) this.timer = setTimeout(settled, this.pause);
  }

  private press(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey ||
      required("#workbench").hidden || document.querySelector("dialog[open]"))
      return;
    const key = event.key.toLowerCase();
    if (key !== "s" && key !== "o") return;
    event.preventDefault();
    if (event.repeat) return;
    if (key === "s") void this.save();
    else this.choose();
  }

  private draw(): void {
    const { task, controls } = this, { work, course } = this.parts;
    if (!task) return;
    const { exercise, path } = task;
    controls.hint.hidden = !exercise?.hints.length;
    controls.reset.hidden = !course.stubs.has(path);
    controls.rename.hidden = course.stubs.has(path) || !work.has(path);
    controls.hooks.hidden = !isOwnScene(path) || task.files.length > 1;
    controls.copy.hidden = !path.endsWith(".ini") || work.has(path);
    write(controls.save, exercise ? "Grade" : "Run");
    if (exercise) this.drawExercise(exercise, task.chapter);
    else this.drawFile(task);
  }

  private drawExercise(exercise: Exercise, chapter: Chapter): void {
    const { course, standing, grading, places } = this.parts;
    const sequel = `section ${sectionAfter(exercise)}`;
    const { result, outdated } = standing.last(exercise);
    const busy = grading.busy === exercise;
    const fault = grading.faults.get(exercise.id);
    const left = exercise.hints.length - this.hints.seen(exercise);
    this.controls.hint.title = `Hints cost no points. Left: ${left}`;
    this.verdict.show({
      title: nameOf(exercise), result, outdated, busy, fault,
      invitation: invitationTo(exercise, chapter, SAVE_KEY),
      sequel: places.has(sequel) ? sequel : undefined,
      note: busy && !this.ready ? "Waiting for the compiler…" :
        busy ? "Grading…" : outdated && result && !fault ?
          `Outdated: the code has changed. ${SAVE_KEY} grades it.` : "",
      next: result?.status === "passed" ?
        nextStep(course, standing, chapter) : undefined,
    });
    // The editor moves marks with the text, so an outdated verdict keeps them.
    if (!outdated) {
      this.desk.mark("grader", (result?.places ?? []).map((place) => ({
        ...place, path: place.file,
        severity: place.kind === "warning" ? "warning" : "error",
      })));
    }
  }

  private drawFile({ title, path }: Task): void {
    const found = this.sceneMarks.map((mark) =>
      ` ${mark.path}:${mark.line}: ${mark.severity}: ${mark.message}`);
    const about = this.parts.work.has(path) ?
      `The grader does not mark this file. ${SAVE_KEY} runs the scene on it.` :
      "This file is the course’s, and cannot be changed.";
    const examples = !isOwnScene(path) ? [] :
      ["For examples of what a scene can say, Open… has the chapter’s scenes."];
    this.verdict.show(
      { title, invitation: [about, ...found, ...examples].join("\n") });
  }

  private choose(): void {
    const { course, work, scenes } = this.parts, { task, desk } = this;
    if (!task) return;
    const given = (start: string) =>
      [...course.given.keys()].filter((path) => path.startsWith(start));
    const used = [...course.included(desk.textOf(task.path) ?? ""),
      ...task.exercise?.uses.map((n) => `src/${n}`) ?? []];
    chooseFile([
      [`Used by ${baseName(task.path)}`,
        used.filter((path) => course.given.has(path))],
      ["Your files", [...work.list(`starter/${task.chapter.name}/`)
        .filter((path) => /\.[ch]$/.test(path)), ...scenes.list()]],
      ["The chapter’s given code", given(`src/${task.chapter.name}/`)],
      ["The core", given("src/core/")],
      ["The chapter’s scenes", given(`scenes/${task.chapter.name}/`)],
    ], (path) => {
      const exercise = course.exercise(path);
      if (work.has(path) && !task.files.includes(path)) {
        location.hash = exercise ?
          addressOf("exercise", exercise.id) : addressOf("file", path);
      } else desk.open(path);
      desk.editor.focus();
    });
  }

  private addHooks(): void {
    if (this.task)
      location.hash =
        addressOf("file", this.parts.scenes.addHooks(this.task.path));
  }

  private rename(): void {
    this.parts.scenes.askRename(this.task?.path ?? "",
      (path) => location.replace(addressOf("file", path)));
  }

  private copy(): void {
    this.parts.scenes.askNew(this.task?.scene);
  }
}
