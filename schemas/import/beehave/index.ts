/** Reads Beehave's trees from Godot scenes. docs/import/beehave.md has the rules. */
import type { Importer } from '../common/importer.js';
import { baseName, refuse } from '../common/source.js';
import { gameScripts } from '../godot/scripts.js';
import { Roles } from './roles.js';
import { Scenes } from './scenes.js';
import { Trees } from './trees.js';

export const beehave: Importer = {
  // A scene may get all of its tree from another, and so not name Beehave itself.
  recognises: ({ text, isFound }, language) =>
    language === 'godot' &&
    /^\uFEFF?\[gd_scene\b/m.test(text) &&
    (!isFound || /beehave|\binstance=/i.test(text)),

  async read(files, sources, builder) {
    const scenes = new Scenes(sources);
    const scripts = gameScripts(sources, builder);
    const roles = new Roles(scripts);
    const trees = new Trees(builder, roles, scripts);
    for (const file of files) await scenes.load(file);
    const given = new Set(files);
    const roots = [...scenes.roots].flatMap(([file, root]) =>
      root && given.has(file) ? root : [],
    );
    for (const root of roots) await roles.learn(root);
    // A branch comes last, since a tree that calls it may have made it already.
    const isBranch = new Set(roots.filter((root) => roles.isBranch(root)));
    for (const root of roots) if (!isBranch.has(root)) trees.addAllIn(root);
    for (const root of isBranch) trees.addAllIn(root);
    const chosen = files.find(({ isFound }) => !isFound);
    if (trees.count === 0 && chosen) {
      const [leaf] = isBranch;
      if (leaf) trees.addBranch(leaf);
      else if (builder.trees.size === 0) {
        const [missing] = scenes.missing;
        const hint = missing ? ` If it is in ${baseName(missing)}, import that file too.` : '';
        refuse({ file: chosen, offset: 0 }, `This scene holds no Beehave tree.${hint}`);
      }
    }
    trees.finish();
  },
};
