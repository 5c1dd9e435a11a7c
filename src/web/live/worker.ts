// Runs the reference simulator apart from the page, so that a slow step stops
// nothing else.
import { Engine } from "./engine";
import { serve } from "./serve";

export type { Reply } from "./serve";

serve({
  async load() {
    const response = await fetch(new URL("motionlab.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url} could not be fetched`);
    return Engine.load(await response.arrayBuffer());
  },
  // The C aborts only when memory runs out.
  explain: ({ message }) =>
    [/^abort/i.test(message) ? "it ran out of memory" : message],
});
