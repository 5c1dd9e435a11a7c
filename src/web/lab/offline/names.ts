// Names for what a lab stores. Sites may share an origin, as on github.io, so
// each name holds the lab's folder.

/** `address` is that of any file directly in the lab's folder. */
export function storageName(address: string): string {
  return `motionlab ${new URL(".", address).pathname}`;
}

/** The cache of one release, or with no release, how all their names begin. */
export function cacheName(storage: string, release = ""): string {
  return `${storage} release ${release}`;
}

/** Removes the lab's offline copies, but for those of the given releases. */
export async function dropCaches(storage: string, ...kept: string[]) {
  for (const name of await globalThis.caches?.keys() ?? []) {
    if (name.startsWith(cacheName(storage)) &&
      !kept.some((release) => name === cacheName(storage, release)))
      await caches.delete(name);
  }
}
