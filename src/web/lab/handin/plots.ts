// Draws a chapter's plots as PNG files, which is what the report links to.
import type { PlotJob, PlotReply } from "./plot_worker";
import { converse } from "./converse";
import { encode, loadPicture } from "./pictures";

/** Few systems have the font that the scripts name. */
const FONTS = "'DejaVu Sans', Verdana, sans-serif";

async function rasterize(svg: string): Promise<Uint8Array> {
  const picture = await loadPicture(new Blob(
    [svg.replace(/font-family="[^"]*"/g, `font-family="${FONTS}"`)],
    { type: "image/svg+xml" }));
  return encode(picture, 1, "image/png");
}

export async function drawPlots(job: PlotJob, signal: AbortSignal):
  Promise<[string, Uint8Array][]> {
  const reply = await converse<PlotReply>("plot-worker.js", job, signal,
    () => true);
  if (!reply || "trouble" in reply)
    throw new Error("The plots could not be drawn: " +
      (reply?.trouble ?? "gnuplot did not finish."));
  return Promise.all(reply.drawings.filter(([, svg]) => svg)
    .map(async ([name, svg]) => [name, await rasterize(svg)]));
}
