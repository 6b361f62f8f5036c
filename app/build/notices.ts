/** The licences of all that a bundle holds. Vite's own list misses workers and what is built into a package. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party-?notices)/i;

/** These name a licence, and ship no text. */
const MISSING_TEXTS: Record<string, string> = {
  'react-compiler-runtime': 'react-compiler-runtime.txt',
  remeda: 'remeda.txt',
};

/** What is in a bundle, but in no package's list of dependencies. */
const BUILT_IN = [
  { title: 'Codicons (CC-BY-4.0)', file: 'codicons.txt', pattern: /\/codicon\.css$/ },
  {
    title: "Monaco's language libraries (MIT)",
    file: 'vscode-libraries.txt',
    pattern:
      /\/esm\/external\/(@vscode\/(diff|l10n)|jsonc-parser|monaco-lsp-client|vscode-(json-languageservice|languageserver-(textdocument|types)|uri))\//,
  },
  {
    title: "The bundler's helpers (MIT)",
    file: 'bundler-helpers.txt',
    pattern: /^\0(vite|rolldown)\//,
  },
];

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();
const manifestOf = (folder: string): Manifest =>
  JSON.parse(read(folder, 'package.json')) as Manifest;

function findPackage(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return findPackage(name, dirname(from));
}

/** With their dependencies, since a package may ship those built in, as Monaco does DOMPurify. */
function packagesOf(modules: string[]): string[] {
  const folders = new Set(
    modules.flatMap(
      (id) => /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(id)?.slice(1) ?? [],
    ),
  );
  for (const folder of folders)
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {}))
      if (!name.startsWith('@types/')) folders.add(findPackage(name, folder));
  return [...folders];
}

function noticeOf(folder: string, texts: string): [title: string, text: string] {
  const { name, version, license } = manifestOf(folder);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => join(folder, entry.name));
  if (MISSING_TEXTS[name]) files.push(join(texts, MISSING_TEXTS[name]));
  if (files.length === 0)
    throw new Error(
      `${name} is bundled, but has no licence text. Add one in app/build/notices.ts.`,
    );
  const title = `${name} - ${version}${license ? ` (${license})` : ''}`;
  return [title, files.map((file) => read(file)).join('\n\n')];
}

/** `texts` is the folder of the licences that no package brings. Throws if anything lacks one. */
export function noticesFor(moduleIds: string[], texts: string): string {
  const modules = moduleIds.map((id) => id.replaceAll('\\', '/'));
  const unknown = modules.find(
    (id) =>
      id.includes('/monaco-editor/esm/external/') &&
      !BUILT_IN.some(({ pattern }) => pattern.test(id)),
  );
  if (unknown)
    throw new Error(`${unknown} is bundled, but has no notice. Add one in app/build/notices.ts.`);
  const notices = new Map([
    ...packagesOf(modules).map((folder) => noticeOf(folder, texts)),
    ...BUILT_IN.filter(({ pattern }) => modules.some((id) => pattern.test(id))).map(
      ({ title, file }): [string, string] => [title, read(texts, file)],
    ),
  ]);
  const sections = [...notices.keys()]
    .sort()
    .map((title) => `## ${title}\n\n${notices.get(title)}\n`);
  return [
    '# Licences\n\nThese works are bundled with Switchpoint, or are used by one that is.\n',
    ...sections,
  ].join('\n');
}
