// The clock of a test's time limit. Given a number of seconds, it does as much
// work as a standard machine does in that time, and then answers. Whatever
// slows the test (a weak processor, other programs, a hidden tab, a closed lid)
// slows this alike, so none of them can use the test's time up.

/** docs/lab-design.md names the standard machine. */
const ROUNDS_A_SECOND = 5e8;
const BATCH = 1e6;

function work(state: number): number {
  for (let i = 0; i < BATCH; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  return state;
}

// A faster machine waits out the seconds, as the desktop's grader does.
onmessage = ({ data: seconds }: MessageEvent<number>) => {
  const end = performance.now() + 1000 * seconds;
  let state = 1;
  for (let done = 0; done < seconds * ROUNDS_A_SECOND; done += BATCH)
    state = work(state);
  setTimeout(() => postMessage(state), end - performance.now());
};
