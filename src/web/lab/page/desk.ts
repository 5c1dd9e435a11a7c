// The editor, with its tabs, its buttons and the line at its foot.
import { button, make, write } from "../../live/elements";
import { required } from "../../site/dom";
import type { Course } from "../course";
import type { Work } from "../work/work";
import { Editor, type Mark } from "./editor";
import { recall, remember } from "./memory";
import { baseName } from "./own_scenes";

/** In pixels. At the first size, 80 columns fit between book and scene. */
const FONT = { least: 10, most: 28, first: innerWidth < 1600 ? 12.5 : 15 };

/** Where the student will want to be: at a stub, or else at the last return. */
function workLine(text: string): number {
  const returns = text.split("\n").map((line) =>
    /^\s*return STATUS_(NOT_STARTED|OK)/.exec(line)?.[1]);
  return returns.indexOf("NOT_STARTED") + 1 || returns.lastIndexOf("OK") + 1;
}

/** A check box that is on at first, and remembers. */
export function preference(key: string, label: string,
  apply: (on: boolean) => void): HTMLElement {
  const box = make("input", { type: "checkbox" });
  apply(box.checked = recall(key, true));
  box.onchange = () => {
    remember(key, box.checked);
    apply(box.checked);
  };
  return make("label", {}, box, label);
}

export class Desk {
  readonly editor: Editor;
  readonly buttons = make("div", { class: "buttons" });
  readonly options = make("div", { class: "options" });
  onEdit = () => {};
  onOpen = () => {};

  private readonly tabs =
    make("div", { class: "tabs", role: "group", "aria-label": "Open files" });
  private readonly notice = make("span", { role: "status", class: "notice" });
  /** The files of the present task, and the given one that is open too. */
  private own: string[] = [];
  private given?: string;
  /** By who found them. */
  private readonly marks = new Map<string, Mark[]>();
  /** Files whose marks have moved with the text since they were made. */
  private readonly moved = new Set<string>();

  constructor(private readonly course: Course, private readonly work: Work) {
    this.editor = new Editor(required("#editor"), (path, text) => {
      this.moved.add(path);
      for (const [finder, marks] of this.marks)
        this.marks.set(finder, marks.filter((mark) => mark.path !== path));
      work.write(path, text);
      this.say("");
      this.onEdit();
    });
    work.subscribe(({ paths, cause }) => {
      const { path } = this.editor, text = work.text(path);
      if (cause !== "write" && paths.includes(path) && text !== undefined)
        this.editor.take(text);
    });
    required("#tools").append(this.tabs, this.buttons);
    required("#footing").append(this.notice,
      make("span", { id: "editor-keys" },
        make("span", {}, make("kbd", {}, "Ctrl+comma"), " book "),
        make("kbd", {}, "Ctrl+period"), " verdict ",
        make("kbd", {}, "Esc"), make("kbd", {}, "Tab"), " out"),
      this.options, ...this.fontButtons());
  }

  textOf(path: string): string | undefined {
    return this.work.text(path) ?? this.course.given.get(path);
  }

  setFiles(own: string[], shown: string): void {
    this.own = own;
    this.given = undefined;
    this.open(shown);
  }

  open(path: string): void {
    const text = this.textOf(path) ?? "", readOnly = !this.work.has(path);
    if (!this.own.includes(path)) this.given = path;
    const fresh = this.editor.open(path, text, readOnly);
    if (fresh && this.course.stubs.has(path)) this.editor.goTo(workLine(text));
    if (!this.moved.has(path)) this.drawMarks();
    this.say(readOnly ? `${path} is given, and cannot be changed.` : "");
    this.drawTabs();
    this.onOpen();
  }

  /** Replaces all the marks that `finder` has made. */
  mark(finder: string, marks: Mark[]): void {
    const old = this.marks.get(finder) ?? [];
    this.marks.set(finder, marks);
    if (this.moved.delete(this.editor.path) ||
      JSON.stringify(old) !== JSON.stringify(marks)) this.drawMarks();
  }

  say(text: string): void {
    write(this.notice, text);
  }

  private drawMarks(): void {
    this.editor.mark([...this.marks.values()].flat());
  }

  private drawTabs(): void {
    const paths = [...this.own, ...this.given ? [this.given] : []];
    this.tabs.replaceChildren(...paths.map((path) => {
      const tab = button(baseName(path), () => {
        this.open(path);
        this.editor.focus();
      });
      tab.title = path;
      tab.ariaPressed = String(path === this.editor.path);
      tab.classList.toggle("given", !this.work.has(path));
      return tab;
    }));
  }

  private fontButtons(): HTMLElement[] {
    const resize = (step: number) => {
      const size = Math.max(FONT.least,
        Math.min(recall("font", FONT.first) + step, FONT.most));
      if (step) remember("font", size);
      document.body.style.setProperty("--code-size", `${size}px`);
      this.editor.measure();
    };
    resize(0);
    return ([["A−", "Smaller", -1], ["A+", "Larger", 1]] as const)
      .map(([sign, word, step]) => {
        const control = button(sign, () => resize(step));
        control.title = `${word} code`;
        control.ariaLabel = `${sign} ${word} code`;
        return control;
      });
  }
}
