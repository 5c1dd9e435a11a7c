// The playground's editor for a scene's text.
import {
  defaultKeymap, history, historyKeymap,
} from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// This only colors. The module's own parser decides what the text means.
export const sceneColors = StreamLanguage.define({
  token(stream) {
    if (stream.match(/^(;|#(?![0-9a-f]{3}([0-9a-f]{3})?\b)).*/i))
      return "comment";
    if (stream.sol() && stream.match(/^\s*\[[^\]]*\]/)) return "heading";
    if (stream.sol() && stream.match(/^\s*\w+(?=\s*=)/)) return "propertyName";
    stream.next();
    return null;
  },
});

export const byProgram = Annotation.define<boolean>();
export const byReader = (t: Transaction) =>
  t.docChanged && !t.annotation(byProgram);

/** Replaces only what differs, so that a view keeps its place. */
export function changeTo(old: string, text: string) {
  let from = 0, kept = 0;
  const most = Math.min(old.length, text.length);
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const insert = text.slice(from, text.length - kept);
  return { from, to: old.length - kept, insert };
}

export class Editor {
  private readonly view: EditorView;

  /** `edited` is called for the reader's changes, and not for `text =`. */
  constructor(parent: HTMLElement, edited: () => void) {
    this.view = new EditorView({
      parent,
      extensions: [
        lintGutter(), lineNumbers(), history(), EditorView.lineWrapping,
        keymap.of([...defaultKeymap, ...historyKeymap]),
        sceneColors, syntaxHighlighting(classHighlighter),
        EditorView.contentAttributes.of(
          { "aria-label": "The scene's text", tabindex: "0" }),
        EditorView.updateListener.of(({ transactions }) => {
          if (transactions.some(byReader)) edited();
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(text: string) {
    this.view.dispatch({
      changes: changeTo(this.text, text),
      annotations: byProgram.of(true),
    });
  }

  /** Marks one line, counted from 1. With line 0, it marks none. */
  mark(line: number, message: string): void {
    const { state } = this.view;
    const { from, to } = state.doc.line(Math.min(line || 1, state.doc.lines));
    this.view.dispatch(setDiagnostics(state,
      line ? [{ from, to, message, severity: "error" }] : []));
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.view.focus();
  }
}
