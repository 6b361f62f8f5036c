/** Monaco with the features that a JSON view needs, bundled so that it works offline. */
import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/bracketMatching/register';
import 'monaco-editor/features/codicon/register';
import 'monaco-editor/features/find/register';
import 'monaco-editor/features/folding/register';
import 'monaco-editor/features/hover/register';
import 'monaco-editor/features/linesOperations/register';
import 'monaco-editor/features/multicursor/register';
import 'monaco-editor/features/snippet/register';
import 'monaco-editor/features/suggest/register';
import 'monaco-editor/features/toggleTabFocusMode/register';
import 'monaco-editor/features/wordOperations/register';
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
    minimap: { enabled: false },
    scrollBeyondLastLine: false,
    wordBasedSuggestions: 'off',
    quickSuggestions: { other: true, strings: true },
    padding: { top: 8 },
  });
}
