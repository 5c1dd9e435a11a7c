// Keeps one scene running in a worker, and its picture on a canvas. It asks for
// a picture only when the last has come, and only while the canvas is in view.
import type { Call, Fact } from "./engine";
import { Remote } from "./remote";
import type { Scene } from "./scenes";
import type { Reply } from "./serve";

export class Runner {
  private remote: Remote;
  private ready = false; // the worker has a scene
  private moving = false;
  private visible = true;
  private closed = false;
  private drawing = false;
  private wanted = false; // there is news since the last picture's request
  private lastFrame = 0;
  private readonly watchers;

  /** `hear` gets each reply, and says whether the scene is in motion.
   * `connect` starts a worker. */
  constructor(private readonly canvas: HTMLCanvasElement,
    private readonly hear: (reply: Reply) => boolean,
    private readonly connect = () => new Remote()) {
    this.remote = connect();
    this.watchers = [
      new ResizeObserver(() => this.wake()),
      new IntersectionObserver((entries) => {
        this.visible = entries[entries.length - 1].isIntersecting;
        this.wake();
      }),
    ];
    for (const watcher of this.watchers) watcher.observe(canvas.parentElement!);
  }

  get hasScene(): boolean {
    return this.ready;
  }

  /** Returns the facts of `describe`, or else one that says why there are none.
   * A worker that is broken, or lost in one long step, is replaced. */
  async open({ folder = "", name, text }: Scene, sets: string[], from: number,
    wanted: string[]): Promise<Fact[]> {
    const before = this.remote;
    if (!(await before.answers()) && before === this.remote && !this.closed) {
      this.drop();
      this.remote = this.connect();
    }
    const { facts } = await this.remote.ask(
      ["open", folder + name, text, sets.join("\n"), from],
      ["describe", wanted.join("\n")]);
    const outcome =
      facts.findIndex(([kind]) => /^(opened|refused|broken)$/.test(kind));
    if (facts[outcome]?.[0] !== "opened")
      return this.check(facts.slice(outcome, outcome + 1));
    this.ready = true;
    return facts.slice(outcome + 1);
  }

  /** Makes the calls, if there is a scene, and then a new picture. */
  async send(...calls: Call[]): Promise<Fact[]> {
    const asked = this.ask(calls);
    this.wake();
    return asked;
  }

  /** Ends the worker. The next scene gets a new one. */
  drop(): void {
    this.ready = false;
    this.remote.end();
  }

  close(): void {
    this.closed = true;
    this.drop();
    for (const watcher of this.watchers) watcher.disconnect();
  }

  private check(facts: Fact[]): Fact[] {
    if (facts.some(([kind]) => kind === "broken")) this.drop();
    return facts;
  }

  private async ask(calls: Call[]): Promise<Fact[]> {
    if (!this.ready) return [];
    const reply = await this.remote.ask(...calls);
    if (reply.picture) {
      const { width, height } = reply.picture;
      if (this.canvas.width !== width || this.canvas.height !== height)
        Object.assign(this.canvas, { width, height });
      this.canvas.getContext("bitmaprenderer")!
        .transferFromImageBitmap(reply.picture);
    }
    this.check(reply.facts);
    this.moving = this.hear(reply);
    return reply.facts;
  }

  private wake(): void {
    this.wanted = true;
    if (this.drawing || !this.ready || !this.visible) return;
    this.drawing = true;
    requestAnimationFrame(async () => {
      const { clientWidth, clientHeight } = this.canvas;
      this.wanted = false;
      // Small text is legible only with finer pixels.
      const fine = devicePixelRatio >= 1.5 || clientWidth < 480;
      await this.ask([
        ["tick", !this.moving || performance.now() - this.lastFrame > 250],
        ["draw", clientWidth || 1, clientHeight || 1, fine ? 2 : 1],
        ["report"],
      ]);
      this.lastFrame = performance.now();
      this.drawing = false;
      if (this.moving || this.wanted) this.wake();
    });
  }
}
