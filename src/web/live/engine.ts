// The simulator's module, and the page's side of src/web/wasm/page.h. Until it
// is asked to draw, it runs under Node too.
import create, { type Module } from "motionlab-module";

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

const WARNING = "motionlab: warning: ";

export class Engine {
  /** The frames that have been filmed, until someone takes them. */
  readonly frames: ImageData[] = [];
  private module!: Module;
  private memory!: WebAssembly.Memory;
  private facts: Fact[] = [];
  private pen?: OffscreenCanvasRenderingContext2D;

  static async load(bytes: BufferSource): Promise<Engine> {
    const engine = new Engine();
    const code = await WebAssembly.compile(bytes);
    engine.module = await create({
      page: engine,
      instantiateWasm(imports: WebAssembly.Imports, done: (i: object) => void) {
        void WebAssembly.instantiate(code, imports).then((instance) => {
          for (const value of Object.values(instance.exports))
            if (value instanceof WebAssembly.Memory) engine.memory = value;
          done(instance);
        });
        return {};
      },
      // Whatever else goes to standard error is in the report too.
      printErr(line: string) {
        if (line.startsWith(WARNING))
          engine.facts.push(["warning", line.slice(WARNING.length)]);
      },
    });
    return engine;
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
