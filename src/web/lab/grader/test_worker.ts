// Runs tests, one at a time, until one of them has to be ended with the worker.
import { isSame } from "./disk";
import { Instance } from "./instance";
import { type FromTest, messageOf, type TestJob } from "./jobs";

Error.stackTraceLimit = 50;
const send = (message: FromTest) => postMessage(message);
let latest: { bytes: Uint8Array; module: WebAssembly.Module } | undefined;

async function perform(job: TestJob): Promise<FromTest> {
  const bytes = job.module;
  if (!latest || !isSame(bytes, latest.bytes))
    latest = { bytes, module: await WebAssembly.compile(bytes) };
  const first =
    new Instance(latest.module, job, (printed) => send({ printed }));
  const outcome = await first.run();
  if (!first.lost) return { outcome, stack: first.stack };
  const again = new Instance(latest.module, job, () => {}, first.lost);
  await again.run();
  return { outcome, stack: again.stack };
}

onmessage = ({ data }: MessageEvent<TestJob>) => {
  perform(data).then(send, (error) => send({ fault: messageOf(error) }));
};
