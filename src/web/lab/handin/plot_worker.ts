// Runs a chapter's plots.gp. This gnuplot has no Cairo, so each picture that
// the script asks for comes out as SVG, under its own name.
import create from "gnuplot-module";

export interface PlotJob {
  script: string;
  /** The commands that come before it. */
  before: string;
  data: Record<string, string>;
}

export type PlotReply = { drawings: [string, string][] } | { trouble: string };

/** Cairo's type is 4/3 the size of SVG's, and has more room between its lines.
 * So a plot is laid out for still larger type, which is then shrunk. */
const TERMINAL = 'set terminal svg background "white" fontscale 1.67';
const shrink = (svg: string) => svg.replace(/(?<=font-size=")[\d.]+/g,
  (size) => String(0.8 * +size));

async function plot({ script, before, data }: PlotJob): Promise<PlotReply> {
  const response = await fetch(new URL("gnuplot.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} could not be fetched`);
  const said: string[] = [];
  let status = 0;
  const gnuplot = await create({
    wasmBinary: await response.arrayBuffer(),
    stdin: () => null,
    print: () => undefined,
    printErr: (line: string) => said.push(line),
    onExit: (code: number) => (status = code),
  });
  const { FS } = gnuplot;
  FS.writeFile("/before.gp", before);
  FS.writeFile("/plots.gp",
    script.replace(/^[ \t]*set term\w* +png\w*/gm, TERMINAL));
  FS.mkdir("/work");
  FS.chdir("/work");
  for (const [name, text] of Object.entries(data)) FS.writeFile(name, text);
  gnuplot.callMain(["-d", "/before.gp", "/plots.gp"]);
  if (status !== 0) return { trouble: said.join("\n").trim() };
  return { drawings: FS.readdir(".").filter((name) => name.endsWith(".png"))
    .map((name) => [name, shrink(FS.readFile(name, { encoding: "utf8" }))]) };
}

onmessage = ({ data }: MessageEvent<PlotJob>) => {
  void plot(data).catch((error: Error) => ({ trouble: error.message }))
    .then((reply) => postMessage(reply));
};
