// One CodeMirror view, and a state with its own undo for each file.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import {
  bracketMatching, indentOnInput, indentUnit, syntaxHighlighting,
} from "@codemirror/language";
import {
  type Diagnostic, lintGutter, lintKeymap, setDiagnostics,
} from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import {
  EditorState, type Text, type TransactionSpec,
} from "@codemirror/state";
import {
  EditorView, highlightActiveLine, highlightActiveLineGutter,
  highlightSpecialChars, keymap, lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { byProgram, byReader, changeTo, sceneColors } from "../../live/editor";

/** Something to show at a line. Lines and columns count from 1. */
export interface Mark {
  path: string;
  line: number;
  column?: number;
  severity: "error" | "warning";
  message: string;
}

const COMMON = [
  lintGutter(), lineNumbers(), highlightActiveLine(),
  highlightActiveLineGutter(), highlightSpecialChars(), history(),
  indentUnit.of("    "), indentOnInput(), bracketMatching(), closeBrackets(),
  EditorView.cursorScrollMargin.of({ x: 5, y: 40 }),
  search({ top: true }), syntaxHighlighting(classHighlighter),
  keymap.of([
    ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap,
    ...lintKeymap,
  ]),
];

const lineOf = (doc: Text, line: number) =>
  doc.line(Math.max(1, Math.min(line, doc.lines)));

/** A mark covers the word at its column, or else the whole line. */
function diagnosticOf(doc: Text, mark: Mark): Diagnostic {
  const { from, to, text } = lineOf(doc, mark.line);
  const start = mark.column ? Math.min(mark.column, text.length) - 1 :
    text.search(/\S|$/);
  const word = mark.column ? /^\w+|./.exec(text.slice(start)) : null;
  return {
    from: from + Math.max(start, 0),
    to: word ? from + start + word[0].length : to,
    severity: mark.severity,
    message: mark.message,
  };
}

export class Editor {
  path = "";
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private readonly scrolls = new Map<string, TransactionSpec>();

  /** `edited` is called for the student's changes alone. */
  constructor(parent: HTMLElement,
    private readonly edited: (path: string, text: string) => void) {
    this.view = new EditorView({ parent });
  }

  /** Returns whether the file is opened for the first time. */
  open(path: string, text: string, readOnly: boolean): boolean {
    const { view } = this, fresh = path !== this.path && !this.states.has(path);
    if (path !== this.path) {
      this.states.set(this.path, view.state);
      this.scrolls.set(this.path, { effects: view.scrollSnapshot() });
      this.path = path;
      view.setState(this.states.get(path) ?? this.create(text, readOnly));
      view.dispatch(this.scrolls.get(path) ??
        { effects: EditorView.scrollIntoView(0) });
    }
    this.take(text);
    return fresh;
  }

  /** Shows a change that was made elsewhere. Undo takes it back. */
  take(text: string): void {
    const old = this.view.state.doc.toString();
    const changes = changeTo(old, text.replace(/\r\n?/g, "\n"));
    if (changes.from === changes.to && !changes.insert) return;
    const annotations = [byProgram.of(true), isolateHistory.of("full")];
    this.view.dispatch({ changes, annotations });
  }

  /** Shows those of the marks that are in the open file, and no others. */
  mark(marks: Mark[]): void {
    const { state } = this.view;
    const distinct = new Map(marks.filter(({ path }) => path === this.path)
      .map((mark) => [`${mark.line} ${mark.message}`, mark]));
    this.view.dispatch(setDiagnostics(state,
      [...distinct.values()].map((mark) => diagnosticOf(state.doc, mark))));
  }

  /** With no column, the cursor goes to the line's first word. */
  goTo(line: number, column = 0): void {
    const { from, text } = lineOf(this.view.state.doc, line);
    const anchor = from +
      (column ? Math.min(column - 1, text.length) : text.search(/\S|$/));
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { yMargin: 80 }),
    });
  }

  focus(): void {
    this.view.focus();
  }

  measure(): void {
    this.view.requestMeasure();
  }

  private create(doc: string, readOnly: boolean): EditorState {
    const { path } = this;
    return EditorState.create({
      doc,
      extensions: [
        COMMON,
        path.endsWith(".ini") ? sceneColors : cpp(),
        readOnly ? EditorState.readOnly.of(true) : keymap.of([indentWithTab]),
        EditorView.contentAttributes.of({
          "aria-label": path, "aria-describedby": "editor-keys", tabindex: "0",
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some(byReader))
            this.edited(path, state.doc.toString());
        }),
      ],
    });
  }
}
