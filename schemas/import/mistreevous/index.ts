import { isArray, isPlainObject } from 'remeda';
import type { ProjectBuilder } from '../common/builder.js';
import { readJson, type Document } from '../common/document.js';
import { languageOf, type Importer } from '../common/importer.js';
import { stemOf, refuse } from '../common/source.js';
import { Calls } from './calls.js';
import type { Written } from './kinds.js';
import { readMdsl } from './mdsl.js';
import { MistreevousNodes } from './nodes.js';
import { Roots } from './roots.js';

function isMistreevous(json: unknown): boolean {
  const first = isArray(json) ? json[0] : json;
  return isPlainObject(first) && 'type' in first;
}

function rootsIn(document: Document): Written[] {
  const { value } = document;
  return (isArray(value) ? value : [value]).map((root, index) =>
    isPlainObject(root) && root.type === 'root'
      ? root
      : refuse(document.placeAt(isArray(value) ? [index] : []), 'Expected a root node here.'),
  );
}

function importAll(documents: Document[], builder: ProjectBuilder): void {
  const roots = new Roots(builder);
  for (const document of documents) {
    const stem = stemOf(document.file.path);
    roots.add(document, rootsIn(document), documents.length === 1 ? undefined : stem);
  }
  const calls = new Calls(builder);
  for (const { document, source, name, isNamed } of roots.all) {
    const nodes = new MistreevousNodes(document, roots, calls, builder);
    builder.trees.set(name, { root: nodes.root(source, isNamed) });
  }
  calls.finish();
  builder.main ??= roots.main();
}

export const mistreevous: Importer = {
  recognises(file, language) {
    if (language === 'json')
      return isMistreevous(readJson(file).value) && (!file.isFound || /"root"/.test(file.text));
    const looksLikeIt = !file.isFound && /\broot\b/i.test(file.text);
    return language === 'text' && (looksLikeIt || /\.mdsl$/i.test(file.path));
  },
  read(files, _, builder) {
    importAll(
      files.map((file) => (languageOf(file) === 'json' ? readJson(file) : readMdsl(file))),
      builder,
    );
  },
};
