/** behavior3 has two dialects: flat, with nodes listed by id, and nested. */
import { readJson } from '../common/document.js';
import type { Importer } from '../common/importer.js';
import { importFlat, isFlat } from './flat/index.js';
import { importNested, isNested } from './nested/index.js';

export const behavior3: Importer = {
  recognises(file, language) {
    if (language !== 'json') return false;
    const document = readJson(file);
    return isFlat(document) || isNested(document);
  },
  read(files, sources, builder) {
    const documents = files.map(readJson);
    importFlat(documents.filter(isFlat), builder);
    importNested(
      documents.filter((each) => !isFlat(each)),
      sources,
      builder,
    );
  },
};
