/** Each sample is read here with patterns of its own, and none of the importer's code. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readInclude } from '../../app/files/includes.js';
import { importTrees } from '../../schemas/import/index.js';
import { expectValid, play } from '../support/imports.js';
import { exportedAgent } from '../support/beehave.js';

const SAMPLES = resolve(import.meta.dirname, '../../../shared/samples');
const FILES = ['beehave', 'beehave-3d'].flatMap((folder) =>
  readdirSync(join(SAMPLES, folder)).flatMap((name) =>
    name.endsWith('.tscn') ? `${folder}/${name}` : [],
  ),
);

const BECOMES = {
  selector: 'selector',
  selector_reactive: 'selector',
  sequence: 'sequence',
  inverter: 'invert',
  failer: 'fail',
  succeeder: 'succeed',
  delayer: 'delay',
  time_limiter: 'timeout',
  repeater: 'repeat',
};

/** A line for each node under a tree: its depth, its kind, and its number or its properties. */
function sceneNodes(text) {
  const files = new Map(
    Array.from(text.matchAll(/\/(\w+)\.\w+" id="(\w+)"/g), ([, file, id]) => [id, file]),
  );
  const depths = new Map();
  return text
    .split('\n[node ')
    .slice(1)
    .flatMap((section) => {
      const [, name, parent] = /^name="(.*?)"(?:.*parent="(.*?)")?/.exec(section);
      const path = parent === undefined ? '.' : parent === '.' ? name : `${parent}/${name}`;
      const file = files.get(/(?:instance=|script = )ExtResource\("(\w+)/.exec(section)?.[1]);
      if (file === 'beehave_tree') depths.set(path, 0);
      if (!depths.has(parent)) return [];
      depths.set(path, depths.get(parent) + 1);
      const properties = [...section.matchAll(/^(?!script)(\w+) = (.*)/gm)];
      const what = BECOMES[file]
        ? [BECOMES[file], ...properties.map(([, , value]) => Number(value))]
        : [file.replaceAll('_', '').toLowerCase(), ...properties.map(([, key]) => key)];
      return [depths.get(path), ...what].join(' ');
    });
}

function ourNodes(node, depth = 1) {
  const { type, action, name = action, args = {}, seconds, count, children = [] } = node;
  const what = name ? [name.toLowerCase(), ...Object.keys(args)] : [type, seconds ?? count ?? []];
  return [
    [depth, ...what.flat()].join(' '),
    ...children.flatMap((child) => ourNodes(child, depth + 1)),
  ];
}

test('there are samples', () => expect(FILES.length).toBeGreaterThan(2));

test.each(FILES)('%s keeps every node, exports and plays', async (name) => {
  const path = join(SAMPLES, name);
  const text = readFileSync(path, 'utf8');
  const { project, problems } = await importTrees([{ path, text }], readInclude);
  expect(problems).toBeUndefined();
  expectValid(project);
  expect(Object.values(project.trees).flatMap(({ root }) => ourNodes(root))).toEqual(
    sceneNodes(text),
  );
  expect(exportedAgent(project, () => 'running').tick(0.1)).toBe('running');
  const played = play(project);
  expect(played.problems).toEqual([]);
  expect(played.actions.length).toBeGreaterThan(1);
});
