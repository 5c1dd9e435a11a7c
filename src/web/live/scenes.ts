// The texts of the course's scenes, which gather_scenes.ts has put in one file.

export interface Scene {
  name: string;
  text: string;
  /** In the lab, where it lies. This ends in a slash. */
  folder?: string;
}

export type Shelf = (Scene & { group: string })[];

let shelf: Shelf | undefined;

export async function loadScenes(): Promise<Shelf> {
  if (shelf) return shelf;
  const response = await fetch(new URL("scenes.json", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} could not be fetched`);
  return (shelf = (await response.json()) as Shelf);
}

/** The line that a refusal names, or 0, and the rest of it. */
export function placeOf(refusal: string): [line: number, message: string] {
  const [, line = 0, message = refusal] =
    /^[^:]*\.ini:(\d+):(?:\d+:)? (.*)/s.exec(refusal) ?? [];
  return [+line, message];
}

/** Writes a setting into a scene's text, as `--set NAME=VALUE` gives it. */
export function withSetting(text: string, name: string, value: string): string {
  const dot = name.lastIndexOf(".");
  const section = name.slice(0, dot).replace(".", " ");
  const key = name.slice(dot + 1);
  const same = (a: string, b: string) =>
    a.trim().replace(/\s+/g, " ").toLowerCase() === b.toLowerCase();

  const lines = text.split("\n");
  const bare = lines.map((line) => line.replace(/;.*|(^|\s)#(\s.*|$)/, ""));
  const headers = bare.map((line) => /^\s*\[(.*)\]/.exec(line)?.[1]);
  const start = headers.findIndex((header) => same(header ?? "", section));
  if (start < 0)
    return `${text.trimEnd()}\n\n[${section}]\n${key} = ${value}\n`;

  let last = start;
  for (let i = start + 1; i < lines.length && !headers[i]; i++) {
    if (bare[i].trim()) last = i;
    if (!same(bare[i].split("=")[0], key)) continue;
    let end = i; // Keyframes may go on over several lines.
    while (/,\s*$/.test(bare[end]) && /^[^=[]+$/.test(bare[end + 1] ?? ""))
      end++;
    const comment = lines[i].slice(bare[i].trimEnd().length);
    lines.splice(i, end + 1 - i, `${key} = ${value}${comment}`);
    return lines.join("\n");
  }
  lines.splice(last + 1, 0, `${key} = ${value}`);
  return lines.join("\n");
}
