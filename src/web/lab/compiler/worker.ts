// The worker of compiler.ts. Its first message is the kit, and each of the
// others is a job, which gets one result.
import { type Files, type Kit, Toolchain } from "./toolchain";

export type Job =
  | ["compile", path: string, files: Files, flags: string[]]
  | ["link" | "run", args: string[], files: Files];

onmessage = ({ data: kit }: MessageEvent<Kit>) => {
  const tools = new Toolchain(kit);
  onmessage = ({ data: job }: MessageEvent<Job>) => postMessage(
    job[0] === "compile" ? tools.compile(job[1], job[2], job[3])
    : tools[job[0]](job[1], job[2]));
};
