// The playground's buttons that save the scene, a recording or frames.
import { strToU8, type Zippable, zipSync } from "fflate";
import { button, make, write } from "./elements";
import type { Player } from "./player";
import type { Scene } from "./scenes";

export function save(name: string, data: Uint8Array | Blob): void {
  const href = URL.createObjectURL(
    data instanceof Blob ? data : new Blob([data as BlobPart]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function sceneButton(scene: () => Scene): HTMLElement {
  return button("Save the scene", () =>
    save(`${scene().name}.ini`, strToU8(scene().text)));
}

/** A recording names its scene, so the scene's text goes with it. */
export function recordingButton(player: Player): HTMLElement {
  return button("Save a recording", async () => {
    const [fact] = await player.runner.send(["recording"]);
    if (fact?.[0] !== "recording" || !player.opened) return;
    const { name, text } = player.opened.scene;
    save(`${name}-recording.zip`, zipSync({
      [`${name}.rec`]: strToU8(fact[1] + fact[2]),
      [`${name}.ini`]: strToU8(text),
    }));
  });
}

export const frameName = (i: number) => `${String(i).padStart(3, "0")}.jpg`;

async function saveFrames(name: string, frames: Blob[]): Promise<void> {
  const files: Zippable = {};
  for (const [i, frame] of frames.entries())
    files[`${name}/${frameName(i)}`] =
      new Uint8Array(await frame.arrayBuffer());
  save(`${name}-frames.zip`, zipSync(files, { level: 0 }));
}

/** Films from the start to the scene's end, or until it is pressed again. */
export function framesButton(player: Player): HTMLElement {
  const frames: Blob[] = [];
  let name = "";
  const element = button("Film frames", () => {
    name = player.opened?.scene.name ?? "";
    void player.runner.send(["film", frames.length === 0]);
  });
  player.onReply = (reply) => {
    frames.push(...(reply.frames ?? []));
    if (frames.length > 0 && reply.facts.some(([kind, ...fields]) =>
      kind === "broken" || (kind === "state" && !fields.at(-1))))
      void saveFrames(name, frames.splice(0));
    write(element, frames.length === 0 ? "Film frames"
      : `Stop and save (${frames.length})`);
  };
  return element;
}
