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

/** Cairo's sizes of type are in points, and SVG's in pixels. SVG's own option
 * `fontscale` would enlarge the text, but leave no room for it. */
const forSvg = (script: string) =>
  script.replace(/^[ \t]*set term\w* +png\w*(.*)/gm, (_, options: string) =>
    'set terminal svg background "white"' + options.replace(
      /(?<=font +["'][^"']*,)[\d.]+/, (size) => String(1.3 * +size)));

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
  FS.writeFile("/plots.gp", forSvg(script));
  FS.mkdir("/work");
  FS.chdir("/work");
  for (const [name, text] of Object.entries(data)) FS.writeFile(name, text);
  gnuplot.callMain(["-d", "/before.gp", "/plots.gp"]);
  if (status !== 0) return { trouble: said.join("\n").trim() };
  return { drawings: FS.readdir(".").filter((name) => name.endsWith(".png"))
    .map((name) => [name, FS.readFile(name, { encoding: "utf8" })]) };
}

onmessage = ({ data }: MessageEvent<PlotJob>) => {
  void plot(data).catch((error: Error) => ({ trouble: error.message }))
    .then((reply) => postMessage(reply));
};
