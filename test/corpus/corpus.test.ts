/** Each file is counted here with patterns of its own, and none of the importers' code. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readInclude } from '../../app/files/includes.js';
import { importTrees } from '../../schemas/import/index.js';
import { allNodes, expectValid, play } from '../support/imports.js';

const CORPUS = resolve(import.meta.dirname, '../../../shared/corpus');
const FILES = readdirSync(CORPUS, { recursive: true }).filter((name) =>
  /\.(xml|json|b3|mdsl)$/.test(name),
);

/** Any other name must come through as it is. */
const BECOMES = {
  Sequence: 'sequence',
  ReactiveSequence: 'sequence',
  MemSequence: 'sequence',
  AlwaysSuccess: 'sequence',
  Fallback: 'selector',
  ReactiveFallback: 'selector',
  Inverter: 'invert',
  Repeat: 'repeat',
  Repeater: 'repeat',
  Limiter: 'limit',
  KeepRunningUntilFailure: 'repeat',
  SubTree: 'subtree',
};

const xmlText = (path) => readFileSync(path, 'utf8').replace(/<!--.*?-->/gs, '');

/** A line for each node, in reading order: its depth, its kind and the names of its ports. */
function xmlNodes(path) {
  const text = xmlText(path);
  const lines = [];
  for (const [, body] of text.matchAll(/<BehaviorTree\b[^>]*>(.*?)<\/BehaviorTree>/gs)) {
    let depth = 0;
    for (const [, closes, tag, attributes, isLeaf] of body.matchAll(/<(\/?)(\w+)([^>]*?)(\/?)>/g)) {
      const ports = Array.from(attributes.matchAll(/(\w+)\s*=\s*"[^"]*"/g), ([, name]) => name);
      if (closes) depth--;
      else
        lines.push(
          line(
            depth,
            tag,
            ports.filter((name) => name !== 'name'),
          ),
        );
      if (!closes && !isLeaf) depth++;
    }
  }
  const includes = Array.from(text.matchAll(/<include path="(.*?)"/g), ([, name]) =>
    join(dirname(path), name),
  );
  return [...lines, ...includes.flatMap(xmlNodes)];
}

function behavior3Nodes(path) {
  const file = JSON.parse(readFileSync(path, 'utf8'));
  const trees = (file.data ?? file).trees ?? [file];
  return trees.flatMap(({ root, nodes }) => {
    const under = (id, depth) => {
      const { name, properties, child = [], children = [child].flat() } = nodes[id];
      const kind = trees.some((tree) => tree.id === name) ? 'SubTree' : name;
      return [
        line(depth, kind, Object.keys(properties)),
        ...children.flatMap((each) => under(each, depth + 1)),
      ];
    };
    const lines = under(root, 0);
    expect(lines).toHaveLength(Object.keys(nodes).length);
    return lines;
  });
}

function line(depth, name, ports) {
  return [depth, BECOMES[name] ?? `${name}(${ports.join()})`].join(' ');
}

function ourNodes(
  { type, action, call, name = action ?? call, args = {}, children = [] },
  depth = 0,
) {
  const own = `${depth} ${name === undefined ? type : `${name}(${Object.keys(args).join()})`}`;
  return [own, ...children.flatMap((child) => ourNodes(child, depth + 1))];
}

async function importFile(name) {
  const path = join(CORPUS, name);
  const { project, problems } = await importTrees(
    [{ path, text: readFileSync(path, 'utf8') }],
    readInclude,
  );
  expect(problems).toBeUndefined();
  expectValid(project);
  return project;
}

test('the corpus has files of both tools', () => {
  expect(
    ['.xml', '.json', '.b3'].filter((end) => !FILES.some((name) => name.endsWith(end))),
  ).toEqual([]);
});

test.each(FILES)(
  '%s keeps every node, in its place and with its ports, and plays',
  async (name) => {
    const project = await importFile(name);
    const expected = (name.endsWith('.xml') ? xmlNodes : behavior3Nodes)(join(CORPUS, name));
    expect(Object.values(project.trees).flatMap(({ root }) => ourNodes(root))).toEqual(expected);
    const { actions, problems } = play(project);
    expect(problems).toEqual([]);
    expect(actions.length > 0).toBe(allNodes(project).some(({ type }) => type === 'action'));
  },
);

test("nav2's models declare every action and condition", async () => {
  const name = 'nav2/v4/nav2_tree_nodes.xml';
  const { actions, conditions } = await importFile(name);
  const ids = (tag) =>
    Array.from(
      xmlText(join(CORPUS, name)).matchAll(new RegExp(`<${tag} ID="(.*?)"`, 'g')),
      ([, id]) => id,
    );
  expect([Object.keys(actions), Object.keys(conditions)]).toEqual([
    ids('Action'),
    ids('Condition'),
  ]);
});
