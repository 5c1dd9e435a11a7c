// Shows the view that the address names.
import { make, write } from "../../live/elements";
import { required } from "../../site/dom";
import type { Chapter } from "../course";
import { showStrip, showViews } from "./bar";
import type { Actions } from "./commands";
import { recall, remember } from "./memory";
import { Overview } from "./overview";
import { addressOf, readRoute, type Route } from "./routes";
import { Tasks } from "./tasks";
import type { Parts, Workbench } from "./workbench";

/** Each fills its element when it is shown. */
export type Panels = Record<"report" | "submit" | "files",
  (chapter: Chapter, route: Route) => unknown>;

const TITLES = { report: "Report", submit: "Hand in", files: "Files" };

export class Navigator {
  private chapter: Chapter;
  private readonly tasks: Tasks;
  private readonly overview: Overview;
  private readonly lost = make("p", { class: "lack" });
  /** The address that is shown. */
  private shown?: string;

  constructor(private readonly parts: Parts, private readonly bench: Workbench,
    private readonly panels: Panels) {
    const { course, work, standing, scenes } = parts;
    this.chapter = course.chapter(recall("chapter", "")) ?? course.chapters[0];
    this.tasks = new Tasks(course, work, scenes);
    this.overview = new Overview(required("#overview"), parts);
    standing.watch(() => this.drawBar());
    work.subscribe(() => this.keepFiles());
    addEventListener("hashchange", () => this.follow());
  }

  follow(): void {
    if (location.hash === this.shown) return;
    const first = this.shown === undefined, route = readRoute(location.hash);
    this.shown = location.hash;
    this.lost.remove();
    const view = this.show(route);
    if (!view) {
      this.lost.textContent = `The lab has no ${
        route.view in TITLES ? "chapter" : route.view} called “${route.name}”.`;
      required("#lacks").append(this.lost);
    }
    const shown = view ?? this.show({ ...route, view: "overview" });
    remember("chapter", this.chapter.name);
    this.drawBar();
    if (first || !shown) return;
    // A screen reader then says where the student has come to.
    if (shown.id === "workbench") return this.bench.desk.editor.focus();
    shown.focus({ preventScroll: true });
  }

  /** What the book's commands do. */
  actions(): Actions {
    const { bench, parts } = this;
    const go = (view: Route["view"], name = "") => {
      location.hash = addressOf(view, name);
      this.follow();
    };
    const on = (act: () => unknown) => (id: string) => {
      if (id) go("exercise", id);
      if (!id || bench.task?.exercise?.id === id) act();
    };
    return {
      edit: on(() => {
        bench.desk.open(bench.task?.path ?? "");
        bench.desk.editor.focus();
      }),
      grade: on(() => bench.save()),
      hint: on(() => bench.hints.oneMore()),
      reset: on(() => bench.reset()),
      view: (scene, sets) => {
        parts.stage.show(scene, sets);
        required("#scene").scrollIntoView({ block: "nearest" });
      },
      report: (chapter) => go("report", chapter || this.chapter.name),
      submit: (chapter) => go("submit", chapter || this.chapter.name),
      overview: () => go("overview"),
    };
  }

  /** Returns the view's element, or nothing if the route names nothing. */
  private show(route: Route): HTMLElement | undefined {
    const { view, name } = route;
    if (view === "overview") {
      this.overview.show(this.chapter);
      return this.reveal(view, "Exercises");
    }
    if (view === "report" || view === "submit" || view === "files") {
      const chapter = name ? this.parts.course.chapter(name) : this.chapter;
      if (!chapter) return undefined;
      this.chapter = chapter;
      const element = this.reveal(view, TITLES[view]);
      this.panels[view](chapter, route);
      return element;
    }
    const task = this.tasks.of(route, this.chapter);
    if (!task) return undefined;
    this.chapter = task.chapter;
    remember("bench", location.hash);
    const element = this.reveal("workbench", task.title);
    this.bench.show(task);
    return element;
  }

  private reveal(id: string, title: string): HTMLElement {
    for (const view of required("main").children)
      (view as HTMLElement).hidden = view.id !== id;
    write(required("#skip"),
      `Skip to the ${id === "workbench" ? "editor" : "page"}`);
    document.title = `${title} · Motion Lab`;
    if (id !== "workbench") this.bench.leave();
    return required(`#${id}`);
  }

  /** A scene's tabs follow its text, and a file that is gone is left. */
  private keepFiles(): void {
    const { task } = this.bench;
    if (!task || required("#workbench").hidden) return;
    const now = this.tasks.of(readRoute(this.shown ?? ""), this.chapter);
    if (now) this.bench.keepFiles(now.files);
    else location.replace(addressOf("overview"));
  }

  private drawBar(): void {
    const { chapter, bench, parts: { standing } } = this;
    const last = recall("bench", "");
    const task = this.tasks.of(readRoute(last), chapter);
    const next = standing.next(chapter) ?? chapter.exercises[0];
    showViews(readRoute(location.hash), chapter,
      task || !next ? last : addressOf("exercise", next.id));
    showStrip(standing, chapter,
      required("#workbench").hidden ? undefined : bench.task?.exercise);
  }
}
