// CodeMirror, set up for Lua. It is a script of its own, which is fetched when Remix is first opened.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  defaultHighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

export interface Editor {
  element: HTMLElement;
  focus(): void;
  /** Without a line, it takes the mark away. */
  markFault(line: number | null, message: string): void;
  /** Puts the caret at the start of a line. */
  goTo(line: number): void;
  destroy(): void;
}

export function createEditor(name: string, doc: string, onEdit: (text: string) => void): Editor {
  const view = new EditorView({
    doc,
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      StreamLanguage.define(lua),
      syntaxHighlighting(defaultHighlightStyle),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": name }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ],
  });
  const lineAt = (line: number) =>
    view.state.doc.line(Math.max(1, Math.min(line, view.state.doc.lines)));
  return {
    element: view.dom,
    focus: () => view.focus(),
    markFault(line, message) {
      const places = line === null ? [] : [lineAt(line)];
      const faults = places.map(({ from, to }) => ({
        from,
        to,
        message,
        severity: "error" as const,
      }));
      view.dispatch(setDiagnostics(view.state, faults));
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).from }, scrollIntoView: true });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
