// The lab's front page: the exercises and marks, and the student's scenes.
import { button, make } from "../../live/elements";
import { siteAddress } from "../../site/dom";
import type { Chapter, Exercise } from "../course";
import { nextStep } from "./advice";
import { baseName } from "./own_scenes";
import { addressOf, type Route } from "./routes";
import { badge } from "./verdict";
import type { Parts } from "./workbench";

const link = (view: Route["view"], name: string, ...words: (Node | string)[]) =>
  make("a", { href: addressOf(view, name) }, ...words);

export class Overview {
  private chapter?: Chapter;

  constructor(private readonly element: HTMLElement,
    private readonly parts: Parts) {
    const redraw = () => void (element.hidden || this.draw());
    parts.standing.watch(redraw);
    parts.work.subscribe(redraw);
  }

  /** `chapter` is where the student worked last. */
  show(chapter: Chapter): void {
    this.chapter = chapter;
    this.draw();
  }

  /** The focus stays at its place among the controls. */
  private draw(): void {
    const { element } = this, { course } = this.parts;
    const stops = () =>
      [...element.querySelectorAll<HTMLElement>("a, button")];
    const focused = stops().indexOf(document.activeElement as HTMLElement);
    element.replaceChildren(this.heading(), make("div", { class: "cards" },
      ...course.chapters.map((chapter) => this.card(chapter)),
      this.sceneCard()));
    if (focused >= 0)
      (stops()[focused] ?? stops().at(-1))?.focus({ preventScroll: true });
  }

  private heading(): HTMLElement {
    const { course, standing } = this.parts;
    const next = nextStep(course, standing, this.chapter ?? course.chapters[0]);
    const all = course.chapters.map((chapter) => standing.totals(chapter));
    const sum = (key: "score" | "most" | "extra") =>
      all.reduce((total, one) => total + one[key], 0);
    return make("div", { class: "welcome" },
      make("div", {}, make("h1", {}, "The lab"),
        make("p", {}, "Write C, hear what the grader thinks of it, and watch " +
          "it move. There is nothing to install, and your work stays in this " +
          "browser until you hand it in."),
        next ? make("a", { href: next.href, class: "button primary" },
          next.words) : make("p", {}, "Every required exercise passes."),
        " ", this.newScene()),
      make("p", { class: "total" }, make("b", {}, `${sum("score")}`),
        ` of ${sum("most")} points`,
        sum("extra") ? `, and ${sum("extra")} of extra credit` : ""));
  }

  private row(exercise: Exercise): HTMLElement {
    const { id, number, title, points, minutes } = exercise;
    const state = this.parts.standing.state(exercise);
    return make("li", {}, link("exercise", id,
      make("span", { class: "number" }, number), " ",
      make("span", { class: "name" }, title), " ",
      state === "not_started" ? make("small", {}, `${minutes} min`) :
        badge(state), " ",
      make("span", { class: "score" },
        `${this.parts.standing.score(exercise)}/${points}`)));
  }

  private card(chapter: Chapter): HTMLElement {
    const { name, number, title, exercises, manual } = chapter;
    const { score, most, extra } = this.parts.standing.totals(chapter);
    const rows = (isExtra: boolean) => exercises
      .filter((one) => one.extra === isExtra).map((one) => this.row(one));
    const others = [...this.parts.course.stubs.keys()].filter((path) =>
      path.startsWith(`starter/${name}/`) && path.endsWith(".c") &&
      !this.parts.course.exercise(path));
    const cover = this.parts.places.get(`cover ${name}`);
    return make("section", { class: "card", "data-chapter": name },
      cover ? make("img", { src: siteAddress(cover), alt: "" }) : "",
      make("h2", {}, make("span", { class: "number" }, `${number}`), " ",
        make("span", { class: "name" }, title), " ",
        make("span", { class: "score" },
          `${score}/${most}${extra ? ` + ${extra}` : ""}`)),
      make("progress", { value: score, max: most || 1, "aria-hidden": "true" }),
      make("ol", {}, ...rows(false)),
      ...(rows(true).length === 0 ? [] :
        [make("h3", {}, "Extra credit"), make("ol", {}, ...rows(true))]),
      make("p", { class: "links" },
        ...others.map((path) => link("file", path, baseName(path))),
        manual.length > 0 ? link("report", name, "Report") : "",
        link("submit", name, "Hand in")));
  }

  private sceneCard(): HTMLElement {
    const labeled = (words: string, path: string, act: () => void) => {
      const control = button(words, act);
      control.ariaLabel = `${words} ${baseName(path)}`;
      return control;
    };
    const { scenes, work } = this.parts;
    const rows = scenes.list().map((path) =>
      make("li", { class: "own" }, link("file", path, baseName(path)),
        labeled("Rename", path, () => scenes.askRename(path, () => {})),
        labeled("Remove", path, () => work.remove(path))));
    return make("section", { class: "card", id: "own-scenes" },
      make("h2", {}, "Your scenes"),
      make("p", {}, rows.length > 0 ?
        "A file that you remove is kept among the backups, under Files." :
        "A scene is a short text that sets a world moving. Copy one of the " +
        "course’s, change it, and give it C of your own."),
      make("ol", {}, ...rows),
      make("p", { class: "links" }, this.newScene()));
  }

  /** It offers to copy a scene of the chapter where the student worked last. */
  private newScene(): HTMLElement {
    const { course, scenes } = this.parts, { chapter } = this;
    const control = button("New scene", () => scenes.askNew(
      chapter?.manual.find(({ scene }) => scene)?.scene ??
        course.scenes.find(({ group }) => group === chapter?.name)?.name));
    control.className = "button";
    return control;
  }
}
