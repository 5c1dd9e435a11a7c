// Runs a chapter's experiments on the student's simulator, and passes on each
// fact of src/web/wasm/handin/experiments.c as it comes.
import { Engine, type Fact } from "../../live/engine";

export interface StudyJob {
  module: Uint8Array;
  chapter: string;
  scenes: [name: string, text: string][];
  without: string[];
}

async function conduct(job: StudyJob): Promise<void> {
  // Millions of steps would flood the console with a student's prints.
  const engine =
    await Engine.load(job.module as BufferSource, { print: () => undefined });
  engine.listen = (fact) => postMessage(fact);
  postMessage(["pulse"] satisfies Fact);
  for (const [name, text] of job.scenes) engine.call("offer", name, text);
  engine.call("study", job.chapter, job.without.join("\n"));
}

onmessage = ({ data }: MessageEvent<StudyJob>) => {
  conduct(data).catch((error: Error) => postMessage(
    ["trap", String(error.message), String(error.stack)] satisfies Fact));
};
