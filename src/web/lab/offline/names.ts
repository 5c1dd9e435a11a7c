// Names for what a lab stores. Sites may share an origin, as on github.io, so
// each name holds the lab's folder.

/** `address` is that of any file directly in the lab's folder. */
export function storageName(address: string): string {
  return `motionlab ${new URL(".", address).pathname}`;
}

/** The offline copy is the cache of that name. */
export async function dropOfflineCopy(storage: string): Promise<void> {
  await globalThis.caches?.delete(storage);
}
