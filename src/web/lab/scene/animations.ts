// Lists the animations in frames/, plays them, and removes them.
import { button, make, write } from "../../live/elements";
import type { Work } from "../work/work";
import { FRAME_RATE } from "./film";

export class Animations {
  private readonly summary = make("summary");
  private readonly list = make("ul");
  private readonly screen =
    make("canvas", { width: 640, height: 480, role: "img", hidden: "" });
  private readonly remark = make("p", { role: "status" });
  readonly element = make("details", { class: "scene-animations" },
    this.summary, this.list, this.screen, this.remark);
  private playing?: { name: string; button: HTMLElement };

  constructor(private readonly work: Work) {
    work.subscribe(({ paths }) => {
      if (paths.some((path) => path.startsWith("frames/"))) this.refresh();
    });
    this.element.ontoggle = () => this.element.open || this.stop();
    this.refresh();
  }

  private framesOf(name: string): string[] {
    return this.work.list(`frames/${name}/`)
      .filter((path) => /\.jpe?g$/.test(path));
  }

  private refresh(): void {
    const names = new Set(this.work.list("frames/").flatMap((path) =>
      /^frames\/([^/]+)\/[^/]+\.jpe?g$/.exec(path)?.[1] ?? []));
    this.stop();
    write(this.summary, `Your animations (${names.size})`);
    write(this.remark, names.size ? "" : "Press Film to make one.");
    this.list.replaceChildren(...[...names].map((name) => this.row(name)));
  }

  private row(name: string): HTMLElement {
    const count = this.framesOf(name).length;
    const play = button("Play", () => void this.play(name, play));
    const remove = button("Remove", () => this.remove(name));
    play.ariaLabel = `Play or stop ${name}`;
    remove.ariaLabel = `Remove ${name}`;
    return make("li", {}, make("span", {}, make("b", {}, name),
      ` ${count} frames, ${(count / FRAME_RATE).toFixed(1)} s`), play, remove);
  }

  private stop(): void {
    if (this.playing) write(this.playing.button, "Play");
    this.playing = undefined;
    this.screen.hidden = true;
  }

  private async play(name: string, button: HTMLElement): Promise<void> {
    const again = this.playing?.name === name;
    this.stop();
    if (again) return;
    const mine = this.playing = { name, button };
    const frames = this.framesOf(name), start = performance.now();
    write(button, "Stop");
    write(this.remark, "");
    this.screen.ariaLabel = `The animation ${name}`;
    this.screen.hidden = false;
    this.screen.scrollIntoView({ block: "nearest" });
    while (this.playing === mine && this.screen.offsetParent) {
      const due = (performance.now() - start) / 1000 * FRAME_RATE;
      const path = frames[Math.floor(due) % frames.length];
      const pause = new Promise((then) =>
        setTimeout(then, (1 - due % 1) * 1000 / FRAME_RATE));
      try {
        const picture = await createImageBitmap(
          new Blob([await this.work.read(path) as BlobPart]));
        this.screen.getContext("2d")!.drawImage(picture, 0, 0, 640, 480);
        picture.close();
      } catch {
        if (this.playing === mine)
          write(this.remark, `${path} is not a picture that can be shown.`);
        break;
      }
      await pause;
    }
    if (this.playing === mine) this.stop();
  }

  private remove(name: string): void {
    this.work.replace(
      [...this.work.list(`frames/${name}/`), `frames/${name}.rec`]
        .map((path) => [path, undefined]), "Before it was removed");
    write(this.remark, `Removed ${name}. There is a backup under Files.`);
    this.summary.focus();
  }
}
