// Films the running scene into the work, where `make submit` looks for it.
import { frameName } from "../../live/downloads";
import { button, make, write } from "../../live/elements";
import type { Player } from "../../live/player";
import type { Reply } from "../../live/serve";
import type { Data, Work } from "../work/work";

/** As in src/io/frame_format.h. */
export const FRAME_RATE = 15;

interface Take {
  scene: string;
  sets: string[];
  frames: Blob[];
}

/** An untouched run can be made again, so it has its scene's name and replaces
 * the last, as with `make frames`. A performance replaces nothing. */
function nameFor(scene: string, untouched: boolean, work: Work): string {
  const isPerformance = (name: string) =>
    work.list().some((path) => `/${path}`.endsWith(`/${name}.rec`));
  if (untouched && !isPerformance(scene)) return scene;
  for (let take = 1; ; take++) {
    const name = `${scene}-take${take}`;
    if (!isPerformance(name) && !work.list(`frames/${name}/`).length)
      return name;
  }
}

export class Film {
  readonly button = button("Film", () => void this.toggle());
  readonly status = make("p", { class: "scene-filming", role: "status" });
  player?: Player;
  /** Called with an animation's name when it is in the work. */
  onKept?: (name: string) => void;
  private take?: Take;

  constructor(private readonly work: Work) {}

  /** Keeps what has been filmed so far. */
  async stop(): Promise<void> {
    if (this.take) await this.player?.runner.send(["film", false]);
  }

  hear({ facts, frames = [] }: Reply): void {
    const { take } = this;
    if (!take) return;
    take.frames.push(...frames);
    write(this.button,
      `Stop filming (${(take.frames.length / FRAME_RATE).toFixed(1)} s)`);
    const [, start, end, untouched] =
      facts.find(([kind]) => kind === "filmed") ?? [];
    if (start === undefined) return;
    this.finish(take.frames.length > 1 ? ""
      : "The scene did not move on, so nothing was filmed.");
    if (take.frames.length > 1) void this.keep(take, start + end, !!untouched);
  }

  /** The worker has ended, and its recording with it. */
  abandon(): void {
    if (this.take) this.finish("The scene broke off, so the film is not kept.");
  }

  private finish(remark: string): void {
    this.take = undefined;
    write(this.button, "Film");
    write(this.status, remark);
  }

  private async toggle(): Promise<void> {
    const { player } = this;
    if (this.take) return this.stop();
    if (!player?.opened || !player.runner.hasScene)
      return write(this.status, "No scene is running, so none can be filmed.");
    const { scene: { name }, sets } = player.opened;
    this.take = { scene: name, sets, frames: [] };
    write(this.status, "Filming from the start. You can drag in the picture, " +
      "and use its keys.");
    player.canvas.focus();
    // A film needs the graphics that the first picture sets up.
    const { clientWidth, clientHeight } = player.canvas;
    await player.runner.send(["draw", clientWidth || 1, clientHeight || 1, 1],
      ["film", true]);
  }

  private async keep({ scene, sets, frames }: Take, recording: string,
    untouched: boolean): Promise<void> {
    const files = await Promise.all(frames.map(
      async (frame, i): Promise<[string, Data]> =>
        [frameName(i), new Uint8Array(await frame.arrayBuffer())]));
    const name = nameFor(scene, untouched, this.work);
    if (name !== scene) this.work.replace([[`frames/${name}.rec`, recording]]);
    else if (sets.length > 0)
      files.push([".options", sets.map((set) => `--set=${set}\n`).join("")]);
    this.work.replaceFolder(`frames/${name}`, files);
    write(this.status, `Filmed ${frames.length} frames, in frames/${name}/.`);
    this.onKept?.(name);
  }
}
