// A scene that runs on the student's own code.
import { button, make, write } from "../../live/elements";
import { PlotMenu, sceneOptions } from "../../live/menus";
import { Player } from "../../live/player";
import { placeOf, type Scene } from "../../live/scenes";
import type { Reply } from "../../live/serve";
import type { Compiler, Diagnostic } from "../compiler/compiler";
import { placesOf } from "../compiler/places";
import type { Course } from "../course";
import { addressOf } from "../page/routes";
import type { Work } from "../work/work";
import { Animations } from "./animations";
import { Film } from "./film";
import { Guard } from "./guard";
import { filesNamedIn, readPointFiles } from "./point_files";
import { Prints } from "./prints";
import { Problems } from "./problems";
import { buildSimulator, warmUp } from "./simulator";
import type { Program } from "./worker";

export interface Services {
  compiler: Compiler;
  work: Work;
  course: Course;
}

const OWN = "starter/scenes/";
/** By such a path, the simulator knows to give a scene the course's hooks. */
const SHIPPED = "course/scenes/";

/** Of two settings of one key, the later stays. */
const distinct = (sets: string[]) =>
  [...new Map(sets.map((set) => [set.split("=")[0], set])).values()];

export class ScenePanel {
  /** Gets the places to mark in the editor, in place of those before. */
  onDiagnostics?: (diagnostics: Diagnostic[]) => void;
  /** A link to a place was followed, and the address now names its file. */
  onPlace?: (place: Diagnostic) => void;
  /** A scene was chosen, here or by `show`. */
  onShow?: (name: string) => void;
  /** The line above the picture, to which the page may add a button. */
  readonly bar = make("div", { class: "scene-bar" });

  private readonly menu = make("select");
  private readonly state = make("p", { class: "scene-state" });
  private readonly changes = make("p", { class: "scene-changes" });
  private readonly stage = make("div", { class: "scene-stage" });
  private readonly problems = new Problems((place) => this.link(place));
  private readonly prints = new Prints();
  private readonly film: Film;
  private view?: { player: Player; plots: PlotMenu };
  /** `stamp` changes whenever one of the program's files does. */
  private program?: Program & { stamp: string };
  /** The work does not compile, so the program's lines are not the work's. */
  private outdated = false;
  private name = "";
  private sets: string[] = [];
  private runs = 0;

  constructor(private readonly element: HTMLElement,
    private readonly services: Services) {
    const { work } = services;
    const animations = new Animations(work);
    this.film = new Film(work);
    this.film.onKept = () => (animations.element.open = true);
    element.classList.add("scene-panel");
    this.bar.append(make("label", {}, "Scene ", this.menu), this.film.button);
    element.append(
      this.bar, this.changes, this.film.status, this.problems.element,
      make("div", { class: "scene-frame" }, this.stage, this.state),
      this.prints.element, animations.element);
    this.menu.onchange = () => void this.show(this.menu.value);
    work.subscribe(({ paths, cause }) => {
      if (cause !== "write" && paths.some((path) => path.startsWith(OWN)))
        this.fillMenu();
    });
    this.fillMenu();
  }

  /** Starts a scene of the course's or of the student's, on the work as it is
   * now. `sets` are settings, each written as SECTION.KEY=VALUE. */
  show(name: string, sets: string[] = []): Promise<void> {
    if (name !== this.name) write(this.film.status, "");
    this.onShow?.(name);
    this.name = name;
    this.sets = sets;
    this.fillMenu();
    return this.run();
  }

  /** Starts the scene again after a save. Its sliders stay where they are,
   * unless its text has changed. */
  async rebuild(): Promise<void> {
    if (!this.name) return;
    const player = this.view?.player, running = player?.opened?.scene;
    if (running?.name === this.name && running.text === this.scene()?.text)
      return this.run(distinct([...this.sets, ...player!.sets()]));
    return this.run();
  }

  private fillMenu(): void {
    const own = this.services.work.list(OWN).flatMap((path) =>
      /^([^/]+)\.ini$/.exec(path.slice(OWN.length))?.[1] ?? []);
    this.menu.replaceChildren(...sceneOptions([
      ...own.map((name) => ({ name, group: "your scenes" })),
      ...this.services.course.scenes]));
    this.menu.value = this.name;
  }

  private scene(): Scene | undefined {
    const { name } = this, { work, course } = this.services;
    const text = work.text(`${OWN}${name}.ini`);
    const shipped = course.scenes.find((scene) => scene.name === name);
    return text !== undefined ? { folder: OWN, name, text }
      : shipped && { folder: SHIPPED, name, text: shipped.text };
  }

  /** Only the newest run may touch the page. */
  private async run(sets = this.sets): Promise<void> {
    const run = ++this.runs, isLatest = () => run === this.runs;
    this.element.ariaBusy = "true";
    write(this.state, "Compiling…");
    try {
      await this.film.stop();
      await this.start(sets, isLatest);
    } catch (error) {
      if (isLatest())
        this.problems.show((error as Error).message, [],
          button("Try again", () => void this.run(sets)));
    }
    if (!isLatest()) return;
    this.element.ariaBusy = "false";
    write(this.state, "");
  }

  private async start(sets: string[], isLatest: () => boolean): Promise<void> {
    const { compiler, work } = this.services, scene = this.scene();
    if (!scene) return this.report(`There is no scene called ${this.name}.`);
    const built = await buildSimulator(compiler, new Map(work.list("starter/")
      .filter((path) => /\.[ch]$/.test(path))
      .map((path) => [path, work.text(path) ?? ""])));
    const module = built.bytes ?? this.program?.module;
    const paths = filesNamedIn(scene, sets, work);
    const files = await readPointFiles(scene, paths, work);
    if (!isLatest()) return;

    const { diagnostics } = built;
    this.report(built.bytes ? "" : "Your code does not compile" + (module
      ? ", so this scene runs on the last code that did."
      : ", so no scene can run yet."), diagnostics);
    this.outdated = !built.bytes;
    if (!module || (this.outdated && this.isRunning(scene, sets))) return;

    const stamp = paths.map((path) => `${path} ${work.time(path)}`).join();
    if (this.program?.module !== module || this.program.stamp !== stamp) {
      this.program = { module, files, stamp };
      this.view?.player.runner.drop();
    }
    if (!this.view && built.compiled.length === 0) warmUp(compiler);
    const { player, plots } = this.view ??= this.makeView();
    const refusal = await player.open(scene, sets);
    if (!isLatest()) return;
    this.showChanges(sets);
    if (!refusal) return plots.offer();
    const [line, message] = placeOf(refusal);
    const path = scene.folder === OWN && line ? `${OWN}${scene.name}.ini` : "";
    if (!player.runner.hasScene) player.fail("The scene has a mistake");
    this.report(`The scene ${scene.name} cannot start` + (player.runner.hasScene
      ? ", so the last one goes on." : "."),
    [{ path, line, column: 0, severity: "error", message }, ...diagnostics]);
  }

  private isRunning({ name, text }: Scene, sets: string[]): boolean {
    const player = this.view?.player, running = player?.opened?.scene;
    return !!player?.runner.hasScene && running?.name === name &&
      running.text === text && `${distinct(player.sets())}` === `${sets}`;
  }

  private makeView() {
    const player: Player = new Player("", "", () => {
      const program = this.program!;
      return new Guard(program, {
        printed: (excerpt) => this.prints.show(excerpt),
        replied: (reply) => {
          this.film.hear(reply);
          void this.placeCrash(reply, program);
        },
        ended: () => this.film.abandon(),
      });
    });
    this.film.player = player;
    this.stage.append(player.element);
    player.view.after(this.prints.element);
    // In the lab, Reset is what brings back a stub.
    write(player.resetButton, "Try again");
    return { player, plots: new PlotMenu(player) };
  }

  private showChanges(sets: string[]): void {
    this.changes.replaceChildren(...sets.length === 0 ? [] : [
      make("span", {}, "With ", make("code", {}, sets.join(", "))),
      button("Clear", () => {
        this.menu.focus();
        void this.show(this.name);
      })]);
  }

  /** Only the student's files have line tables that name starter/. */
  private async placeCrash({ facts }: Reply, program: Program): Promise<void> {
    const [, message, stack] = facts.find(([kind]) => kind === "broken") ?? [];
    if (!stack || this.outdated) return;
    const run = this.runs;
    const places = await placesOf(this.services.compiler, program.module, stack)
      .catch(() => []);
    const place = places.find(({ path }) => path.startsWith("starter/"));
    if (place && run === this.runs)
      this.report("The scene crashed here:",
        [{ ...place, severity: "error", message }]);
  }

  private link(place: Diagnostic): HTMLElement {
    const { path, line } = place, own = this.services.course.exercise(path);
    const href = own ? addressOf("exercise", own.id) : addressOf("file", path);
    const link = make("a", { href },
      `${path.replace(/^starter\//, "")}${line ? `:${line}` : ""}`);
    link.onclick = () => {
      location.hash = href;
      this.onPlace?.(place);
    };
    return link;
  }

  /** An exercise's warnings are the grader's to mark. */
  private report(summary: string, diagnostics: Diagnostic[] = []): void {
    this.problems.show(summary, diagnostics);
    this.onDiagnostics?.(diagnostics.filter(({ path, severity }) =>
      path && (severity === "error" || !this.services.course.exercise(path))));
  }
}
