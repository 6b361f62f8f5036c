/** Monaco for JSON, bundled so that it works offline. */
/* oxlint-disable import/default -- The bundler gives a ?worker import its default export. */
import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
// JSON mode loads every feature sooner or later, and they must be there before the first editor.
import 'monaco-editor/features/register.all';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { PROJECT_FORMAT } from '../../runtime/brain/definition.js';
import { jsonSchemaOf } from '../../schemas/json-schema.js';

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// The schema gives completion and help. The marks come from our own reader, in its own words.
jsonDefaults.setDiagnosticsOptions({
  validate: false,
  enableSchemaRequest: false,
  schemas: [{ uri: 'switchpoint:project', fileMatch: ['*'], schema: jsonSchemaOf(PROJECT_FORMAT) }],
});

editor.defineTheme('switchpoint', {
  base: 'vs-dark',
  inherit: true,
  rules: [],
  colors: { 'editor.background': '#171a23', 'editorLineNumber.foreground': '#8b93a7' },
});

export function createJsonEditor(
  container: HTMLElement,
  value: string,
): editor.IStandaloneCodeEditor {
  return editor.create(container, {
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
}
