// Text as people save it, read as text_take of src/base/text.h reads it.

function encodingOf(bytes: Uint8Array): string | undefined {
  const [a, b] = bytes;
  if ((a === 0xff && b === 0xfe) || (a > 0 && b === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b > 0)) return "utf-16be";
  return undefined;
}

/** Plain line ends, and plain spaces for those copied from a PDF. */
export function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
}

/** Undefined if the bytes are not text. */
export function decode(bytes: Uint8Array): string | undefined {
  const wide = encodingOf(bytes);
  let text;
  try {
    text = new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    if (wide) return undefined;
    // As a stream, since Node would otherwise take it for Latin-1.
    text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
  return text.includes("\0") ? undefined : tidy(text);
}

export const baseOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export function plural(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}

export function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB`
    : `${(bytes / 1e6).toFixed(1)} MB`;
}
