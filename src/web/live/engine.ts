// The simulator's module, and the page's side of src/web/wasm/page.h. Until it
// is asked to draw, it runs under Node too.
import create, { type Module } from "motionlab-module";
import { lineWriter } from "./lines";

/** The functions `live_NAME` of src/web/wasm/, with their arguments. */
export type Call =
  | ["open", name: string, text: string, sets: string, from: number]
  | ["describe", wanted: string]
  | ["watch" | "table", table: string]
  | ["advance", time: number, seconds: number]
  | ["tick", resumed: boolean]
  | ["film", on: boolean]
  | ["draw", width: number, height: number, scale: number]
  | ["report" | "recording"]
  | ["offer", scene: string, text: string]
  | ["study", chapter: string, without: string]
  | ["set", key: string, value: string]
  | ["key", key: number, down: boolean, shift: boolean]
  | ["button", which: number, down: boolean, shift: boolean, number, number]
  | ["motion", x: number, y: number];

/** Its kind, and then its fields, as the C gives them to TELL. */
export type Fact = string[];

/** What a module that holds a student's code has around it. */
export interface Surroundings {
  /** Gets each line that the code prints. */
  print?: (line: string) => void;
  /** The point files, by the names that a scene gives them. */
  files?: ReadonlyMap<string, Uint8Array>;
}

const OURS = "motionlab: ";
const WARNING = `${OURS}warning: `;

export class Engine {
  /** The frames that have been filmed, until someone takes them. */
  readonly frames: ImageData[] = [];
  /** Hears each fact as it is told, before the call returns. */
  listen?: (fact: Fact) => void;
  private module!: Module;
  private memory!: WebAssembly.Memory;
  private facts: Fact[] = [];
  private pen?: OffscreenCanvasRenderingContext2D;

  private constructor(private readonly around: Surroundings) {}

  static async load(bytes: BufferSource, around: Surroundings = {}):
    Promise<Engine> {
    const engine = new Engine(around);
    const code = await WebAssembly.compile(bytes);
    // The glue would wait for ever on a module that cannot start.
    engine.module = await new Promise((then, fail) => create({
      page: engine,
      instantiateWasm(imports: WebAssembly.Imports, done: (i: object) => void) {
        if (around.print)
          imports.wasi_snapshot_preview1.fd_write =
            lineWriter(() => engine.memory, (line) => engine.hear(line));
        WebAssembly.instantiate(code, imports).then((instance) => {
          for (const value of Object.values(instance.exports))
            if (value instanceof WebAssembly.Memory) engine.memory = value;
          done(instance);
        }).catch(fail);
        return {};
      },
      printErr: (line: string) => /^Aborted/.test(line) || engine.hear(line),
    }).then(then, fail));
    return engine;
  }

  /** Whatever else the simulator itself prints is in the report too. */
  private hear(line: string): void {
    if (line.startsWith(WARNING))
      this.facts.push(["warning", line.slice(WARNING.length)]);
    else if (!line.startsWith(OURS)) this.around.print?.(line);
  }

  drawWith(context: WebGL2RenderingContext): void {
    const { GL } = this.module;
    GL.makeContextCurrent(GL.registerContext(context, { majorVersion: 2 }));
  }

  call(...[entry, ...values]: Call): Fact[] {
    const types = values.map((v) => (typeof v === "string" ? "string" : ""));
    this.facts = [];
    this.module.ccall(`live_${entry}`, null, types, values);
    return this.facts;
  }

  tell(fields: number): void {
    const fact = [];
    for (const address of new Uint32Array(this.memory.buffer, fields)) {
      if (!address) break;
      fact.push(this.module.UTF8ToString(address));
    }
    this.facts.push(fact);
    this.listen?.(fact);
  }

  file(name: number, address: number): number {
    const bytes = this.around.files?.get(this.module.UTF8ToString(name));
    if (bytes && address)
      new Uint8Array(this.memory.buffer).set(bytes, address);
    return bytes?.length ?? -1;
  }

  glyph(code: number, size: number, bold: number, cell: number, side: number,
    stride: number, metrics: number): void {
    const pen = (this.pen ??= new OffscreenCanvas(side, side)
      .getContext("2d", { willReadFrequently: true })!);
    const text = String.fromCodePoint(code);
    pen.font = `${bold ? 700 : 400} ${size}px "DejaVu Sans",Verdana,sans-serif`;
    const box = pen.measureText(text);
    const left = Math.floor(-box.actualBoundingBoxLeft) - 1;
    const rise = Math.ceil(box.actualBoundingBoxAscent) + 1;
    const fit = (length: number) => Math.min(Math.ceil(length) + 1, side);
    pen.clearRect(0, 0, side, side);
    pen.fillText(text, -left, rise);

    const { data } = pen.getImageData(0, 0, side, side);
    const atlas = new Uint8Array(this.memory.buffer, cell);
    for (let i = 0; i < side * side; i++)
      atlas[Math.floor(i / side) * stride + (i % side)] = data[4 * i + 3];
    new Int32Array(this.memory.buffer, metrics).set([
      fit(box.actualBoundingBoxRight - left),
      fit(box.actualBoundingBoxDescent + rise),
      left, rise, Math.round(box.width),
    ]);
  }

  frame(pixels: number, width: number, height: number): void {
    const image = new ImageData(width, height);
    const row = 4 * width;
    for (let y = 0; y < height; y++)
      image.data.set(new Uint8Array(this.memory.buffer, pixels + y * row, row),
        (height - 1 - y) * row);
    for (let i = 3; i < image.data.length; i += 4) image.data[i] = 255;
    this.frames.push(image);
  }
}
