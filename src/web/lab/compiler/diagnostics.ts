// Reads what clang and wasm-ld print.

export interface Diagnostic {
  /** As the compiler was given it; empty if the message names no file. */
  path: string;
  /** From 1; 0 if the message has none. */
  line: number;
  column: number;
  severity: "error" | "warning" | "note";
  message: string;
}

const PLACED = /^(.+?):(\d+):(\d+): (?:fatal )?(error|warning|note): (.*)/;
const UNPLACED = /^(?:[\w-]+: )?(?:fatal )?(error|warning): (.*)/;

export function readDiagnostics(output: string): Diagnostic[] {
  return output.split("\n").flatMap((text) => {
    const [, path = "", line = 0, column = 0] = PLACED.exec(text) ?? [];
    const [severity, message] =
      (PLACED.exec(text) ?? UNPLACED.exec(text))?.slice(-2) ?? [];
    return severity ? {
      path: path.replace(/^\.?\//, ""), line: +line, column: +column,
      severity: severity as Diagnostic["severity"], message: message!,
    } : [];
  });
}
