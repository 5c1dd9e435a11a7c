// What pack.ts writes in packs/, and download.ts reads.

/** The version of index.json. */
export const FORMAT = 1;

/** A file in packs/, named by its content: one gzip stream of `size` bytes. */
export interface Piece {
  name: string;
  size: number;
}

/** Unpacked and joined, the pieces of `compiler` are a WebAssembly module, and
 * those of each pack are a zip of files for it to see. */
export interface Index {
  format: number;
  compiler: Piece[];
  packs: Piece[][];
}
