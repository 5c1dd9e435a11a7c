// Runs the simulator that holds the student's code. Its first message is a
// Program, and the rest are for live/serve.ts. The code may never return, so
// the page gets news ahead of each reply.
import { Engine } from "../../live/engine";
import { serve } from "../../live/serve";
import { explainCrash } from "./crashes";
import { type Excerpt, Printout } from "./printout";

export interface Program {
  module: Uint8Array<ArrayBuffer>;
  files: ReadonlyMap<string, Uint8Array>;
}

export type News =
  /** The entry that has just been called, or "" when it has returned. */
  | { entry: string }
  | { printed: Excerpt };

const tell = (news: News) => postMessage(news);

// Given code may lie between a trap and the student's line.
Error.stackTraceLimit = 50;

onmessage = ({ data: { module, files } }: MessageEvent<Program>) => {
  const printout = new Printout((printed) => tell({ printed }));
  serve({
    load() {
      tell({ entry: "load" }); // which runs the student's constructors
      return Engine.load(module,
        { files, print: (line) => printout.add(line) });
    },
    call(engine, call) {
      if (call[0] === "open") printout.clear();
      tell({ entry: call[0] });
      try {
        return engine.call(...call);
      } finally {
        tell({ entry: "" });
        printout.flush();
      }
    },
    explain: (error) => [explainCrash(error), error.stack ?? ""],
  });
};
