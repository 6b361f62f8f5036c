import type { Importer } from '../common/importer.js';
import { refuse } from '../common/source.js';
import { readFiles } from './files/includes.js';
import { readModels } from './files/models.js';
import { isBuiltIn, TreeConverter } from './nodes/index.js';
import { Scope } from './nodes/scope.js';
import { Trees } from './files/trees.js';
import { elementsUnder } from './files/xml.js';

export const behaviorTreeCpp: Importer = {
  recognises: ({ text, path, isFound }, language) =>
    language === 'xml' &&
    (!isFound || /\.btproj$/i.test(path) || /<(BehaviorTree|TreeNodesModel)\b/.test(text)),

  async read(given, sources, builder) {
    const files = await readFiles(given, sources);
    const roots = files.map(({ root }) => root);
    const sections = roots.flatMap(({ children }) =>
      children.filter(({ tag }) => tag === 'TreeNodesModel'),
    );
    const models = readModels(sections, isBuiltIn, builder);
    const isRegistered = (id: string): boolean =>
      isBuiltIn(id) || (models.get(id)?.category ?? 'SubTree') !== 'SubTree';
    const trees = new Trees(files, isRegistered, builder);
    const { main } = trees;
    if (!main && sections.length === 0) refuse(roots[0]!.place, 'This file has no <BehaviorTree>.');
    builder.name =
      (main?.file.top.root ?? roots[0]!).attributes.get('project_name') || builder.name;
    if (main) builder.main ??= builder.treeNames.of(main.key, main.element.place);
    const elements = roots.flatMap((root) => elementsUnder(root));
    new TreeConverter(new Scope(builder, trees, models, elements)).convert();
  },
};
