// The page's handle on a worker that runs the student's code. It ends a worker
// that stays in one call for too long.
import { Remote } from "../../live/remote";
import type { Reply } from "../../live/serve";
import { watchdog } from "../watchdog";
import type { Excerpt } from "./printout";
import type { News, Program } from "./worker";

/** In seconds. Loading and the first picture wait for the browser to compile
 * the module and the shaders. */
const PATIENCE = 10;
const AT_FIRST = 60;

export interface Listener {
  printed(excerpt: Excerpt): void;
  /** Hears every reply, before whoever asked for it. */
  replied(reply: Reply): void;
  ended(): void;
}

export class Guard extends Remote {
  private stopWatching?: () => void;
  private hasDrawn = false;

  constructor(program: Program, private listener?: Listener) {
    super("scene-worker.js");
    this.worker.postMessage(program);
  }

  override end(fault?: string): void {
    this.stopWatching?.();
    this.listener?.ended();
    this.listener = undefined;
    super.end(fault);
  }

  protected override receive(message: Reply | News): void {
    if ("printed" in message) {
      this.listener?.printed(message.printed);
    } else if ("entry" in message) {
      this.watch(message.entry);
    } else {
      this.listener?.replied(message);
      super.receive(message);
    }
  }

  private watch(entry: string): void {
    this.stopWatching?.();
    if (!entry) return;
    const seconds =
      /^(load|draw)$/.test(entry) && !this.hasDrawn ? AT_FIRST : PATIENCE;
    this.hasDrawn ||= entry === "draw";
    this.stopWatching = watchdog(seconds, () => this.end(
      `it was stopped after ${seconds} seconds with no new picture. Look ` +
      "for a loop that never ends, or try a smaller scene"));
  }
}
