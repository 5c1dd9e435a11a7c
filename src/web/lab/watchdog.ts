/** Calls `expire` after so many seconds, unless the function that it returns is
 * called first. It counts ticks, and not the clock, so the time for which a
 * laptop sleeps is not held against a worker. */
export function watchdog(seconds: number, expire: () => void): () => void {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks < seconds) return;
    clearInterval(timer);
    expire();
  }, 1000 * Math.min(seconds, 1));
  return () => clearInterval(timer);
}
