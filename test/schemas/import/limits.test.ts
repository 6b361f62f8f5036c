import { expect, test } from 'vitest';
import { MAX_DEPTH, MAX_NODES } from '../../../runtime/brain/compile/tree-compiler.js';
import { allNodes, imported, refusal, tryImport } from '../../support/imports.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const xml = (...trees) =>
  `<root BTCPP_format="4">${trees.map((body, id) => `<BehaviorTree ID="t${id}">${body}</BehaviorTree>`).join('\n')}</root>`;
const b3 = (nodes) =>
  JSON.stringify({
    root: 'n0',
    nodes: Object.fromEntries(nodes.map((node, id) => [`n${id}`, node])),
  });

const DEEP = {
  xml: (levels) => xml(`${'<Inverter>'.repeat(levels - 1)}<A/>${'</Inverter>'.repeat(levels - 1)}`),
  subtrees: (levels) => xml(...times(levels - 1, (id) => `<SubTree ID="t${id + 1}"/>`), '<A/>'),
  mdsl: (levels) => `root { ${'flip {'.repeat(levels - 1)} action [A] ${'}'.repeat(levels)}`,
  json: (levels) =>
    `{"type":"root","child":${'{"type":"flip","child":'.repeat(levels - 1)}{"type":"action","call":"A"}${'}'.repeat(levels)}`,
  nested: (levels) =>
    `{"root":${'{"name":"Not","children":['.repeat(levels - 1)}{"name":"A"}${']}'.repeat(levels - 1)}}`,
  behavior3: (levels) =>
    b3([...times(levels - 1, (id) => ({ name: 'Inverter', child: `n${id + 1}` })), { name: 'A' }]),
};

const WIDE = {
  xml: (count) => xml(`<Sequence>${'<A/>\n'.repeat(count - 1)}</Sequence>`),
  mdsl: (count) => `root { sequence { ${'action [A]\n'.repeat(count - 1)} } }`,
  nested: (count) =>
    JSON.stringify({
      root: { name: 'Sequence', children: times(count - 1, () => ({ name: 'A' })) },
    }),
  behavior3: (count) =>
    b3([
      { name: 'MemSequence', children: times(count - 1, (id) => `n${id + 1}`) },
      ...times(count - 1, () => ({ name: 'A' })),
    ]),
};

test.each(Object.keys(DEEP))(
  '%s may reach the deepest level, and no further',
  { tags: 'broad' },
  async (kind) => {
    expect(allNodes((await imported(DEEP[kind](MAX_DEPTH))).project)).toHaveLength(MAX_DEPTH);
    for (const levels of [MAX_DEPTH + 1, 20_000])
      expect(await refusal(DEEP[kind](levels))).toContain(`${MAX_DEPTH} levels`);
  },
);

test.each(Object.keys(WIDE))(
  '%s may have 50,000 nodes, but not more than the limit',
  { tags: 'broad' },
  async (kind) => {
    expect(allNodes((await tryImport(WIDE[kind](50_000))).project)).toHaveLength(50_000);
    expect(await refusal(WIDE[kind](MAX_NODES + 1))).toContain(`${MAX_NODES} nodes`);
  },
);

test('subtrees that double at each step are refused without being expanded', async () => {
  const doubling = (steps) => [
    ...times(steps, (id) => `<Sequence>${`<SubTree ID="t${id + 1}"/>`.repeat(2)}</Sequence>`),
    '<A/>',
  ];
  expect(await refusal(xml(...doubling(60)))).toContain('With its subtrees');
  expect(await refusal(xml(...doubling(14), ...times(100, () => '<SubTree ID="t0"/>')))).toContain(
    'all the trees together',
  );
});

test('levels that guards add count too', async () => {
  expect(
    await refusal(`root { ${'flip while(P) {'.repeat(200)} wait ${'}'.repeat(201)}`),
  ).toContain(`${MAX_DEPTH} levels`);
});

test('a script past the length of an expression is kept as text', async () => {
  for (const terms of [600, 100_000]) {
    const code = `a := ${'('.repeat(terms)}1${')'.repeat(terms)}`;
    expect((await imported(xml(`<Script code="${code}"/>`))).root.script).toBe(code);
  }
});

test('behavior3 nodes that are shared, and double at each step, are refused', async () => {
  const doubling = times(60, (id) => ({
    name: 'Sequence',
    children: [`n${id + 1}`, `n${id + 1}`],
  }));
  expect(await refusal(b3([...doubling, { name: 'A' }]))).toContain('several parents');
});
