// A worker's side of remote.ts. Each message is a list of calls, and gets one
// reply, in order.
import type { Call, Engine, Fact } from "./engine";

export interface Reply {
  facts: Fact[];
  picture?: ImageBitmap;
  frames?: Blob[];
}

export interface Service {
  load(): Promise<Engine>;
  /** Makes a call, if there is more to that than the engine's own `call`. */
  call?(engine: Engine, call: Call): Fact[];
  /** The fields of the fact "broken": a reason, and then anything. */
  explain(error: Error): string[];
}

function toJpeg(frame: ImageData): Promise<Blob> {
  const sheet = new OffscreenCanvas(frame.width, frame.height);
  sheet.getContext("2d", { willReadFrequently: true })!
    .putImageData(frame, 0, 0);
  return sheet.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

export function serve(service: Service): void {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext("webgl2",
    { alpha: false, antialias: false, depth: false });

  async function load(): Promise<Engine> {
    if (!context)
      throw new Error("this browser has no WebGL 2, or it is turned off");
    const engine = await service.load();
    engine.drawWith(context);
    return engine;
  }

  let loading: Promise<Engine> | undefined;
  async function answer(calls: Call[]): Promise<Reply> {
    const engine = await (loading ??= load());
    if (context?.isContextLost())
      throw new Error("the browser took its graphics away");
    const reply: Reply = { facts: [] };
    for (const call of calls) {
      if (call[0] === "draw") {
        const [, width, height, scale] = call;
        if (canvas.width !== scale * width) canvas.width = scale * width;
        if (canvas.height !== scale * height) canvas.height = scale * height;
      }
      reply.facts = reply.facts.concat(
        service.call?.(engine, call) ?? engine.call(...call));
      if (call[0] === "draw") reply.picture = canvas.transferToImageBitmap();
    }
    reply.frames = await Promise.all(engine.frames.splice(0).map(toJpeg));
    return reply;
  }

  const broken = (error: Error): Reply =>
    ({ facts: [["broken", ...service.explain(error)]] });
  let turn = Promise.resolve();
  onmessage = ({ data }: MessageEvent<Call[]>) => {
    turn = turn.then(() => answer(data)).catch(broken).then((reply) =>
      postMessage(reply, { transfer: reply.picture ? [reply.picture] : [] }));
  };
}
