/** Monaco for JSON, bundled so that it works offline. */
/* oxlint-disable import/default -- The bundler gives a ?worker import its default export. */
import { editor as monaco, KeyCode, KeyMod } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
// JSON mode loads every feature sooner or later, and they must be there before the first editor.
import 'monaco-editor/features/register.all';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import { jsonSchemaOf } from '../../../../schemas/reference/json-schema.js';
import { resolveColors } from '../../../ui/colors.js';
import { usePreferences } from '../../../ui/preferences.js';

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// The schema gives completion and help. The marks come from our own reader, in its own words.
jsonDefaults.setDiagnosticsOptions({
  validate: false,
  enableSchemaRequest: false,
  schemas: [{ uri: 'switchpoint:project', fileMatch: ['*'], schema: jsonSchemaOf(PROJECT_FORMAT) }],
});

function applyTheme(): void {
  monaco.defineTheme('switchpoint', {
    base: usePreferences.getState().theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    rules: [],
    colors: {
      'editor.background': longHex('var(--panel)'),
      'editorLineNumber.foreground': longHex('var(--muted)'),
    },
  });
}

/** The stylesheet may be minified, and Monaco takes no short colours. */
function longHex(color: string): string {
  return resolveColors(color).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
}

// The editor's own palette takes these keys, wherever the focus is.
monaco.addKeybindingRules([
  { keybinding: KeyCode.F1, command: null },
  { keybinding: KeyMod.CtrlCmd | KeyCode.KeyK, command: null },
]);

/** Tab indents only once one is working in the text. On the way through, or after Escape, it moves on. */
function letTabLeave(view: monaco.IStandaloneCodeEditor): void {
  const setLeaving = (tabFocusMode: boolean): void => view.updateOptions({ tabFocusMode });
  setLeaving(true);
  view.onDidBlurEditorText(() => setLeaving(true));
  view.onMouseDown(() => setLeaving(false));
  view.onKeyDown(({ keyCode }) => {
    if (keyCode !== KeyCode.Tab && keyCode !== KeyCode.Shift)
      setLeaving(keyCode === KeyCode.Escape);
  });
}

export function createJsonEditor(
  container: HTMLElement,
  value: string,
): monaco.IStandaloneCodeEditor {
  applyTheme();
  const view = monaco.create(container, {
    value,
    language: 'json',
    theme: 'switchpoint',
    ariaLabel: "The project's JSON",
    automaticLayout: true,
    fontSize: 12,
    tabSize: 2,
    contextmenu: false,
    links: false,
    minimap: { enabled: false },
    scrollBeyondLastLine: false,
    wordBasedSuggestions: 'off',
    quickSuggestions: { other: true, strings: true },
    padding: { top: 8 },
  });
  letTabLeave(view);
  view.onDidDispose(
    usePreferences.subscribe(({ theme }, before) => theme !== before.theme && applyTheme()),
  );
  return view;
}
