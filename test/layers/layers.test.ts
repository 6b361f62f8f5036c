import { describe, expect, test } from 'vitest';
import { read } from '../docs/pages.js';
import { IMPORTS, SOURCES, specifiersIn, syntaxOf } from './imports.js';
import {
  againstFeatureOrder,
  againstLayers,
  folderCycles,
  layersIn,
  moduleState,
} from './rules.js';

const LAYERS = layersIn(read('docs/architecture.md'));

/** As the shell lists them. */
const FEATURE_ORDER = (() => {
  const text = read('renderer/shell/features.ts');
  const names = /FEATURES: Feature\[\] = \[(.*?)\]/s.exec(text)[1].match(/\w+/g);
  return names.map((name) => new RegExp(`{ ${name} } from '../features/(\\w+)/`).exec(text)[1]);
})();

describe('the source', () => {
  test('has no folders that import each other', () => {
    expect(folderCycles(IMPORTS)).toEqual([]);
  });

  test("imports only what the architecture page's table allows", () => {
    expect(againstLayers(IMPORTS, LAYERS)).toEqual([]);
  });

  test('reaches a feature only by its index, from a later feature or the shell', () => {
    expect(againstFeatureOrder(IMPORTS, FEATURE_ORDER)).toEqual([]);
  });

  test("keeps the brain's JSON helpers to what games ship", () => {
    const users = IMPORTS.filter(({ to }) => to === 'runtime/brain/format/json.ts');
    const folders = new Set(users.map(({ from }) => from.split('/', 2).join('/')));
    expect([...folders].toSorted()).toEqual(['runtime/brain', 'runtime/link']);
  });

  test('keeps the live world to the session, so that panels read only a view of it', () => {
    const live =
      /^runtime\/design-time\/sandbox\/(world|npc|bodies\/(actor|stage))\.ts$|session\/(game-)?run\.ts$/;
    const users = IMPORTS.filter(({ from, to }) => from.startsWith('renderer/') && live.test(to));
    expect([...new Set(users.map(({ from }) => from.split('/', 3).join('/')))]).toEqual([
      'renderer/core/session',
    ]);
  });

  test("holds no project's state in a module, and subscribes to nothing on import", () => {
    const holders = SOURCES.filter((file) => /^renderer\/(core|features|shell)\//.test(file))
      .filter((file) => !file.endsWith('worker.ts'))
      .filter((file) => moduleState(syntaxOf(file)).length > 0);
    // These are the machine's: its keyboard layout, Monaco's setup, and the link's pairing code.
    expect(holders.toSorted()).toEqual([
      'renderer/core/commands/shortcuts.ts',
      'renderer/features/files/json/monaco.ts',
      'renderer/features/link/settings.ts',
    ]);
  });
});

describe('the rules', () => {
  const imports = (...pairs) => pairs.map(([from, to]) => ({ from, to }));

  test('see every form of import', () => {
    const text = `import type { A } from 'a'; import 'b'; export { c } from 'c'; export * from 'd';
      const e = import('e'); type F = import('f').F;`;
    expect(specifiersIn(syntaxOf('x.ts', text))).toEqual(['a', 'b', 'c', 'd', 'e', 'f']);
  });

  test.each([
    ['neighbours', imports(['a/x.ts', 'b/x.ts'], ['b/y.ts', 'a/y.ts'])],
    ['three', imports(['a/x.ts', 'b/x.ts'], ['b/x.ts', 'c/x.ts'], ['c/x.ts', 'a/y.ts'])],
    ['a folder and its own', imports(['a/x.ts', 'a/b/x.ts'], ['a/b/y.ts', 'a/y.ts'])],
    ['different subfolders', imports(['a/p/x.ts', 'b/p/x.ts'], ['b/q/x.ts', 'a/q/x.ts'])],
  ])('find a cycle of %s', (_, cycle) => {
    expect(folderCycles(cycle)).not.toEqual([]);
    expect(folderCycles(cycle.slice(1))).toEqual([]);
  });

  test.each([
    { from: 'runtime/link/link.ts', to: 'runtime/design-time/sandbox/world.ts' },
    { from: 'runtime/brain/load.ts', to: 'runtime/senses/vector.ts' },
    { from: 'runtime/brain/load.ts', library: 'remeda' },
    { from: 'runtime/design-time/checks/index.ts', library: 'node:fs' },
    { from: 'schemas/files/read.ts', library: 'react' },
    { from: 'renderer/ui/drag.ts', to: 'renderer/core/document/document.ts' },
    { from: 'renderer/core/editor/editor.ts', to: 'renderer/features/trees/index.ts' },
    { from: 'renderer/features/trees/index.ts', to: 'renderer/shell/dock.ts' },
    { from: 'renderer/shell/dock.ts', library: 'electron' },
    { from: 'app/main/index.ts', to: 'renderer/ui/units.ts' },
    { from: 'runtime/unlisted/index.ts', to: 'runtime/brain/index.ts' },
  ])('refuse that $from imports $to$library', (each) => {
    expect(againstLayers([each], LAYERS)).toHaveLength(1);
  });

  test("refuse a later feature, and an earlier one's insides", () => {
    const [first, second] = FEATURE_ORDER.map((name) => `renderer/features/${name}`);
    const tried = imports(
      [`${first}/a.ts`, `${second}/index.ts`],
      [`${second}/a.ts`, `${first}/a.ts`],
      [`${second}/b.ts`, `${first}/index.ts`],
    );
    expect(againstFeatureOrder(tried, FEATURE_ORDER)).toHaveLength(2);
  });

  test('find state in a module', () => {
    const text = `let a; export const b = create<B>()(persist()); const c = new Map();
      b.subscribe(f); const D = new Set([1]); const e = editorStore(() => ({}));`;
    expect(moduleState(syntaxOf('x.ts', text))).toEqual(['a', 'b', 'c', 'a statement']);
  });
});
