// A running scene with its buttons, readouts, plot and controls. A figure and
// the playground each show one.
import { button, make, write } from "./elements";
import type { Fact } from "./engine";
import { Input } from "./input";
import { Plot } from "./plot";
import type { Remote } from "./remote";
import { Runner } from "./runner";
import type { Scene } from "./scenes";
import type { Reply } from "./serve";
import { Settings } from "./settings";
import type { Key } from "./sliders";

const CAMERA_HELP = [
  ["drag elsewhere", "turn the camera"],
  ["+ - 0", "zoom, or put the camera back"],
];

/** How core/status.c words an exercise that is still a stub: no failure. */
const UNWRITTEN = /^waiting for /;

const ofKind = (facts: Fact[], kind: string) =>
  facts.filter((fact) => fact[0] === kind);

const sentence = (text: string) =>
  text && text[0].toUpperCase() + text.slice(1).replace(/\.?$/, ".");

export class Player {
  readonly canvas = make("canvas", { tabindex: 0, role: "application" });
  readonly bar = make("div", { class: "live-bar" });
  readonly more = make("details", {}, make("summary", {}, "More settings"));
  readonly element = make("div", { class: "live-player" });
  readonly view = make("div", { class: "live-view" });
  readonly resetButton = button("Reset", () => this.reset());
  readonly settings: Settings;
  readonly runner: Runner;
  /** The columns of each of the model's tables. */
  tables = new Map<string, string[]>();
  /** What the worker has open, without the changes to live keys since. */
  opened?: { scene: Scene; sets: string[] };

  onSetting?: (name: string, value: string) => void;
  onReply?: (reply: Reply) => void;

  private readonly alert = make("p", { role: "alert" });
  private readonly waiting =
    make("p", { class: "live-waiting", role: "status" });
  private readonly status = make("p", { class: "live-status" }, "Loading…");
  private readonly readouts = make("dl", { class: "live-readouts" });
  private readonly help = make("ul", { class: "live-help" });
  private readonly cameraHelp = make("ul", { class: "live-help" });
  private readonly layers = make("div", { class: "live-layers" });
  private readonly pause = button("Pause", () => this.input.tap(" "));
  private readonly plot = new Plot();
  private readonly input: Input;
  private base?: { scene: Scene; sets: string[] };
  private moving = true;
  private halted = false;
  private remark = ""; // a warning or a refusal, until the next start
  private changing = 0; // so many changes are on their way to the worker

  /** `controls` and `plotted` are written as in a chapter's live.txt.
   * `connect` starts a worker, if it is not to be the reference's. */
  constructor(controls: string, private plotted: string,
    connect?: () => Remote) {
    this.settings = new Settings(controls, (k, v) => void this.change(k, v));
    this.input = new Input(this.canvas, (call) => void this.runner.send(call));
    this.plot.element.hidden = !plotted;
    this.bar.append(this.pause, button("Start again", () => this.restart()));
    this.more.append(this.settings.others, this.layers, this.cameraHelp);
    const trouble = make("div", { class: "live-trouble" }, this.alert,
      this.resetButton);
    this.view.append(make("div", { class: "live-stage" }, this.canvas, trouble),
      this.plot.element);
    this.element.append(this.view, this.waiting, this.settings.featured,
      this.help, this.readouts, this.bar, this.status, this.more);
    this.runner =
      new Runner(this.canvas, (reply) => this.hear(reply), connect);
  }

  /** Returns why the scene is refused, or "". If so, the last one goes on. */
  async open(scene: Scene, sets: string[] = [], from = 0): Promise<string> {
    this.base ??= { scene, sets };
    const facts = await this.start(scene, sets, from);
    if (facts[0]?.[0] === "broken") this.base = { scene, sets };
    if (facts[0]?.[0] !== "scene")
      return ofKind(facts, "refused")[0]?.[1] ?? "";
    this.base = { scene, sets };
    this.settings.build(ofKind(facts, "key"));
    this.canvas.ariaLabel = `${facts[0][1] || scene.name}, running`;
    const lines = ofKind(facts, "help").map((fact) => fact.slice(1));
    this.help.replaceChildren(...this.input.keypad(lines));
    this.cameraHelp.replaceChildren(...this.input.keypad(CAMERA_HELP));
    const layers = ofKind(facts, "layer");
    this.layers.replaceChildren(...layers.map(([, name, key]) => {
      const box = make("input", { type: "checkbox" });
      box.onchange = () => this.input.tap(key);
      return make("label", {}, box, name);
    }));
    return "";
  }

  choosePlot(plotted: string): void {
    this.plotted = plotted;
    const table = this.plot.choose(plotted, this.tables);
    void this.runner.send(["watch", table], ["table", table]);
  }

  /** Goes back to t = 0, with the settings as they are now. */
  private async restart(): Promise<void> {
    if (this.base) await this.start(this.base.scene, this.sets(), 0);
  }

  /** The settings that the scene was opened with, and the reader's since. */
  sets(): string[] {
    return [...(this.base?.sets ?? []),
      ...[...this.settings.changed].map((pair) => pair.join("="))];
  }

  fail(text: string): void {
    const waits = UNWRITTEN.test(text);
    write(this.alert, waits ? "" : sentence(text));
    write(this.waiting, waits ? `${sentence(text)} The scene moves once ` +
      "that is written." : "");
    if (text) write(this.status, "");
  }

  close(): void {
    this.runner.close();
    this.plot.close();
    this.element.remove();
  }

  /** Goes back to t = 0, and to the scene's own settings. */
  async reset(): Promise<void> {
    if (!this.base) return;
    const changed = [...this.settings.changed.keys()];
    await this.open(this.base.scene, this.base.sets);
    for (const name of changed) this.onSetting?.(name, this.settings.own(name));
    this.canvas.focus({ preventScroll: true });
  }

  private async start(scene: Scene, sets: string[], from: number) {
    const facts = await this.runner.open(scene, sets, from,
      this.settings.wanted);
    if (facts[0]?.[0] === "scene") {
      this.opened = { scene, sets };
      this.remark = "";
      this.tables = new Map(ofKind(facts, "table")
        .map(([, name, columns]) => [name, columns.split(",")]));
      for (const [, name, , , value] of ofKind(facts, "key"))
        this.settings.show(name, value);
      this.choosePlot(this.plotted);
    } else if (facts[0]?.[0] === "broken") {
      this.hear({ facts });
    } else if (!this.runner.hasScene) {
      write(this.status, "");
    }
    return facts;
  }

  /** A scene that has stopped starts again, to try the new value. */
  private async change(key: Key, value: string): Promise<void> {
    if (!this.base) return;
    this.changing++;
    this.remark = "";
    // A word such as auto is only understood at the start.
    const plain = /flag|choice/.test(key.kind) || !/[a-df-z]/i.test(value);
    const facts = key.live && plain && !this.halted
      ? await this.runner.send(["set", key.name, value])
      : await this.start(this.base.scene,
        [...this.sets(), `${key.name}=${value}`], 0);
    this.changing--;
    const refusal = ofKind(facts, "refused")[0]?.[1];
    if (refusal) this.remark = refusal.replace(/^--set \S+ /, "");
    else this.note(key.name, value);
    if (!this.changing)
      this.settings.show(key.name, this.settings.now(key.name));
    void this.runner.send();
  }

  private note(name: string, value: string): void {
    if (this.settings.note(name, value)) this.onSetting?.(name, value);
  }

  private hear(reply: Reply): boolean {
    for (const [kind, ...fields] of reply.facts) {
      if (kind === "row") this.plot.add(fields);
      else if (kind === "warning") this.remark = `Warning: ${fields[0]}`;
      else if (kind === "notice") this.remark = fields[0];
      else if (kind === "broken")
        this.fail(`The scene cannot run: ${fields[0]}`);
      else if (kind === "state") this.showState(fields, reply.facts);
      else if (kind === "turned") this.note(fields[0], fields[1]);
      else if (kind === "value" && !this.changing)
        this.settings.show(fields[0], fields[1]);
    }
    this.onReply?.(reply);
    return this.moving;
  }

  private showState([time, paused, pace, halt, winding, layers]: string[],
    facts: Fact[]): void {
    this.halted = halt !== "";
    this.moving = !paused && !halt;
    this.element.dataset.time = time;
    this.fail(halt);
    write(this.pause, paused ? "Play" : "Pause");
    write(this.status, sentence(this.remark || (!this.moving ? ""
      : winding ? "Running ahead to the picture's time"
      : +pace < 0.8 ? `This machine plays it at ${Math.ceil(100 * +pace)}% ` +
        "of full speed" : "")));
    this.layers.querySelectorAll("input")
      .forEach((box, i) => (box.checked = (+layers >> i) % 2 === 1));
    this.readouts.replaceChildren(...ofKind(facts, "readout")
      .filter(([, name]) => name !== "warning")
      .map(([, name, value]) =>
        make("div", {}, make("dt", {}, name), make("dd", {}, value))));
    this.plot.draw();
  }
}
