// Cuts what a module prints into lines. Emscripten's own way keeps a line
// however long it grows, and so would let a student's loop fill the memory.

const LONGEST = 1000; // characters

/** Returns WASI's fd_write, for a module that writes only to its terminal. */
export function lineWriter(memory: () => WebAssembly.Memory,
  print: (line: string) => void) {
  const streams = [0, 1].map(() => ({ rest: "", decoder: new TextDecoder() }));
  return (file: number, parts: number, count: number, written: number) => {
    const { buffer } = memory(), view = new DataView(buffer);
    const stream = streams[file % 2];
    let total = 0;
    for (let at = parts; at < parts + 8 * count; at += 8) {
      const bytes = new Uint8Array(buffer, view.getUint32(at, true),
        view.getUint32(at + 4, true));
      total += bytes.length;
      stream.rest += stream.decoder.decode(bytes, { stream: true });
    }
    view.setUint32(written, total, true);
    const lines = stream.rest.split("\n");
    stream.rest = lines.at(-1)!.length < LONGEST ? lines.pop()! : "";
    for (const line of lines)
      print(line.length > LONGEST ? `${line.slice(0, LONGEST)}…` : line);
    return 0;
  };
}
