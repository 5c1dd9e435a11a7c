// Keeps the beginning and the end of what a scene prints, however much that is.

export const FIRST_LINES = 200;
export const LAST_LINES = 20;

/** `added` follows the first lines so far, unless it begins them `anew`. */
export interface Excerpt {
  anew?: boolean;
  added?: string;
  leftOut?: number;
  last?: string[];
}

export class Printout {
  private count = 0;
  private told = 0;
  private last: string[] = [];

  constructor(private readonly tell: (excerpt: Excerpt) => void) {}

  clear(): void {
    this.count = this.told = 0;
    this.last = [];
    this.tell({ anew: true });
  }

  /** The first lines go at once, since the code may never return. */
  add(line: string): void {
    if (++this.count <= FIRST_LINES) return this.tell({ added: line });
    if (this.last.push(line) > LAST_LINES) this.last.shift();
    if (this.count === FIRST_LINES + LAST_LINES + 1) this.flush();
  }

  flush(): void {
    if (this.count <= Math.max(this.told, FIRST_LINES)) return;
    this.told = this.count;
    this.tell({
      leftOut: this.count - FIRST_LINES - this.last.length, last: this.last,
    });
  }
}
