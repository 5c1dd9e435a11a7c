// A transaction dies with its tab. So each edit of text is first noted in
// localStorage, which takes it at once, and the next tab to open stores it.
import { type Edit, FORMAT } from "./records";

export class Journal {
  private prefix: string;
  private adopted: string[] = [];

  constructor(name: string, private writer: string) {
    this.prefix = `${name} journal ${FORMAT} `;
  }

  /** What other tabs noted and may not have stored, oldest first. */
  adopt(): Edit[] {
    const edits: Edit[] = [];
    for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
      if (!key.startsWith(this.prefix)) continue;
      attempt(() => {
        edits.push(...JSON.parse(localStorage.getItem(key) ?? "") as Edit[]);
        this.adopted.push(key);
      });
    }
    return edits.sort((a, b) => a.time - b.time);
  }

  /** Notes all that is not stored yet, and says whether it could. */
  note(edits: Edit[]): boolean {
    return attempt(() => {
      const key = this.prefix + this.writer;
      if (edits.length > 0) localStorage.setItem(key, JSON.stringify(edits));
      else localStorage.removeItem(key);
      for (const old of this.adopted.splice(0)) localStorage.removeItem(old);
      return true;
    }) ?? false;
  }
}

function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
