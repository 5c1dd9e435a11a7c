// Runs motionlab-grade's commands, one at a time. The work is laid out in /work
// as in a hand-out, and the course is fetched a chapter at a time.
import { gunzipSync, unzipSync } from "fflate";
import create, { type Module } from "grader-module";
import type { Piece } from "../compiler/packs";
import { Disk, isSame } from "./disk";
import {
  type Answer, type Command, type FromGrader, type Job, type Limits, messageOf,
  type ToGrader,
} from "./jobs";
import type { Run } from "./results";

const WORK = "/work";
const COURSE = "/lab/course";
/** Milliseconds for one file, after which the connection counts as lost. */
const PATIENCE = 120_000;

/** A job as the C gives it, with paths in place of files. */
type Request = { folder: string } & (
  | { kind: "compile"; source: string; flags: string[]; makes: string }
  | { kind: "link"; objects: string[]; flags: string[]; makes: string }
  | { kind: "test"; program: string; request: string; limits: Limits });

const send = (message: FromGrader) => postMessage(message);
const fetched = new Set<string>();
let module: Module | undefined;
let disk: Disk;
let answered: (answer: Answer) => void;
let output = "", errors = "";

async function download(url: URL, cache?: RequestCache): Promise<Blob> {
  const failure = `A part of the grader (${url.pathname.split("/").pop()}) ` +
    "could not be fetched. Check your connection, and try again.";
  const signal = AbortSignal.timeout(PATIENCE);
  const blob = await fetch(url, { cache, signal })
    .then((response) => response.ok ? response.blob() : undefined)
    .catch(() => undefined);
  if (!blob) throw new Error(failure);
  return blob;
}

async function fetchPart(folder: string, part: string): Promise<void> {
  if (fetched.has(part)) return;
  const list =
    await download(new URL(`course/${part}.json`, folder), "no-cache");
  const pieces = await Promise.all((JSON.parse(await list.text()) as Piece[])
    .map(async ({ name }) => {
      const piece = await download(new URL(`course/${part}/${name}`, folder));
      return gunzipSync(new Uint8Array(await piece.arrayBuffer())).slice();
    }));
  const zip = new Uint8Array(await new Blob(pieces).arrayBuffer());
  for (const [path, bytes] of Object.entries(unzipSync(zip)))
    disk.write(`${COURSE}/${path}`, bytes);
  fetched.add(part);
}

function jobOf(request: Request): Job {
  switch (request.kind) {
    case "compile":
      return {
        ...request, files: Object.fromEntries(disk.read(request.folder)),
      };
    case "link": {
      // The linker's messages then name a file as a student knows it.
      const files = Object.fromEntries(request.objects.map((path) => [
        path.replace(`${request.folder}/`, "").replace(`${COURSE}/`, ""),
        disk.fs.readFile(path)]));
      const flags = [...Object.keys(files), ...request.flags];
      return { kind: "link", flags, files };
    }
    case "test":
      return {
        ...request,
        module: disk.fs.readFile(`${request.folder}/${request.program}`),
      };
  }
}

/** It must not reject, or the C would wait for ever. */
async function serve(text: string): Promise<string> {
  try {
    const request = JSON.parse(text) as Request;
    const answer = await new Promise<Answer>((then) => {
      answered = then;
      send({ job: jobOf(request) });
    });
    if ("fault" in answer) return JSON.stringify(answer);
    const { made, ...outcome } = answer;
    if (made && "makes" in request)
      disk.write(`${request.folder}/${request.makes}`, made);
    // C's text has no zeros, and UTF-8 has no halves of surrogate pairs.
    return JSON.stringify(outcome, (_, value: unknown) =>
      typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "?") : value);
  } catch (error) {
    return JSON.stringify({ fault: messageOf(error) });
  }
}

async function start(folder: string): Promise<Module> {
  const wasm = await download(new URL("grader.wasm", folder), "no-cache");
  const started = await create({
    wasmBinary: await wasm.arrayBuffer(),
    locateFile: (name) => name,
    print: (line) => (output += `${line}\n`),
    printErr: (line) => (errors += `${line}\n`),
    serve,
  });
  disk = new Disk(started.FS);
  disk.fs.mkdirTree(WORK);
  disk.fs.chdir(WORK);
  return started;
}

async function perform(command: Command): Promise<Run> {
  module ??= await start(command.folder);
  await Promise.all(["common", command.chapter]
    .map((part) => fetchPart(command.folder, part)));
  // By these two the commands know the top of a hand-out.
  disk.write(`${WORK}/Makefile`, "");
  disk.fs.mkdirTree(`${WORK}/src`);
  for (const [path, data] of command.files) {
    const modified = command.modified?.get(path);
    disk.write(`${WORK}/${path}`, data);
    if (modified) disk.fs.utime(`${WORK}/${path}`, modified, modified);
  }
  const before = new Map(disk.read(WORK));
  output = errors = "";
  const status = await module.ccall("grader_command", "number", ["string"],
    [command.words.join("\n")], { async: true });
  const written = new Map(disk.read(WORK)
    .filter(([path, bytes]) => !isSame(bytes, before.get(path))));
  disk.empty(WORK);
  return { status, output, errors, written };
}

const giveUp = (error: unknown) => send({ fault: messageOf(error) });

// A trap after a wait reaches no caller.
onunhandledrejection = ({ reason }) => giveUp(reason);
onmessage = ({ data }: MessageEvent<ToGrader>) => {
  if ("answer" in data) answered(data.answer);
  else perform(data.command).then((run) => send({ run }), giveUp);
};
