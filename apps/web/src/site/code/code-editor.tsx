import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { oneDarkHighlightStyle } from "@codemirror/theme-one-dark";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { type ReactNode, useCallback, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "../../i18n/language.ts";
import { useLoad } from "../../use-load.ts";
import { Shown } from "../live.tsx";

/** By a file's ending. */
const LANGUAGES: Readonly<Record<string, () => Promise<Extension>>> = {
  py: async () => [(await import("@codemirror/lang-python")).python(), indentUnit.of("    ")],
  cpp: async () => [(await import("@codemirror/lang-cpp")).cpp(), indentUnit.of("    ")],
  ts: async () => (await import("@codemirror/lang-javascript")).javascript({ typescript: true }),
};

const endingOf = (fileName: string): string => fileName.split(".").at(-1)?.toLowerCase() ?? "";

export const isEditable = (fileName: string): boolean => Object.hasOwn(LANGUAGES, endingOf(fileName));

const THEME = EditorView.theme(
  {
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-gutters": { color: "var(--muted)", background: "var(--ground)", border: "0" },
    ".cm-activeLine": { background: "#ffffff0a" },
    ".cm-panels, .cm-tooltip": { background: "var(--raised)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#26395c" },
  },
  { dark: true },
);

const EXTENSIONS: Extension = [
  lineNumbers(),
  history(),
  drawSelection(),
  EditorView.lineWrapping,
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  autocompletion(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  syntaxHighlighting(oneDarkHighlightStyle),
  // Ctrl+Enter is the page's, and runs the code.
  keymap.of([{ key: "Mod-Enter", run: () => true }]),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, indentWithTab]),
  THEME,
];

interface CodeEditorProps {
  readonly fileName: string;
  readonly code: string;
  onChange(code: string): void;
}

/** In a shadow root CodeMirror adopts its style sheets. Elsewhere it adds inline ones, which the page's policy forbids. */
function Mounted({ language, code, onChange }: CodeEditorProps & { language: Extension }): ReactNode {
  const { t } = useTranslation();
  const host = useRef<HTMLDivElement>(null);
  const tell = useEffectEvent(onChange);
  const create = useEffectEvent(
    (root: ShadowRoot) =>
      new EditorView({
        root,
        parent: root,
        doc: code,
        extensions: [
          EXTENSIONS,
          language,
          EditorView.contentAttributes.of({ "aria-label": t("ui.site.code.code"), tabindex: "0" }),
          EditorView.updateListener.of(({ docChanged, state }) => docChanged && tell(state.doc.toString())),
        ],
      }),
  );
  useEffect(() => {
    const element = host.current as HTMLDivElement;
    const view = create(element.shadowRoot ?? element.attachShadow({ mode: "open" }));
    return () => view.destroy();
  }, []);
  return <div ref={host} className="code-editor" />;
}

/** It reads `code` when it is mounted, so other code needs another key. */
export function CodeEditor(props: CodeEditorProps): ReactNode {
  const ending = endingOf(props.fileName);
  const language = useLoad(useCallback(() => LANGUAGES[ending](), [ending]));
  return <Shown live={language}>{(language) => <Mounted {...props} language={language} />}</Shown>;
}
