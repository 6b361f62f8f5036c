/** The source's import graph, types and lazy imports included. */
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parseSync, Visitor } from 'rolldown/utils';
import { read, ROOT } from '../docs/pages.js';

export const SOURCES = ['app', 'renderer', 'runtime', 'schemas'].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true })
    .filter((name) => /\.(tsx?|mjs)$/.test(name))
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`),
);

export const syntaxOf = (file, text = read(file)) => parseSync(file, text).program;

export function specifiersIn(program) {
  const found = [];
  const note = ({ source }) => source && found.push(source.value);
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
    TSImportType: note,
  }).visit(program);
  return found;
}

/** A package keeps its name, and a file gets its path from the root. */
function resolved(file, specifier) {
  if (!specifier.startsWith('.')) return { library: specifier };
  const path = posix.join(posix.dirname(file), specifier.split('?')[0]);
  const to = ['.ts', '.tsx'].map((ending) => path.replace(/\.js$/, ending));
  return { to: to.find((each) => existsSync(join(ROOT, each))) ?? path };
}

export const IMPORTS = SOURCES.flatMap((from) =>
  specifiersIn(syntaxOf(from)).map((specifier) => ({ from, ...resolved(from, specifier) })),
);
