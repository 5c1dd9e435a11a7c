// What the lab needs of a browser. The scene's panel looks for WebGL itself.

/** A module whose one function makes a vector of 128 bits. */
const SIMD = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6,
  0, 65, 0, 253, 15, 11,
]);

/** A sentence or two for each thing that keeps C from being compiled here. */
export function lacks(): string[] {
  if (location.protocol === "file:")
    return ["The lab cannot run from a folder on disk. Open it from a web " +
      "server, such as the one that “make serve” starts."];
  const needs: [string, boolean][] = [
    ["WebAssembly with SIMD",
      typeof WebAssembly === "object" && WebAssembly.validate(SIMD)],
    ["web workers", typeof Worker === "function"],
    ["decompression streams", typeof DecompressionStream === "function"],
  ];
  return needs.filter(([, present]) => !present).map(([name]) =>
    `This browser lacks ${name}, so the lab cannot compile your code. ` +
    "Use a recent Chrome, Edge or Firefox.");
}
