import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTROLS } from '../../../schemas/import/behavior3/nested/controls.js';
import { LEAVES } from '../../../schemas/import/behavior3/nested/leaves.js';
import { TIMES } from '../../../schemas/import/behavior3/nested/times.js';
import { expectValid, tryImport } from '../../support/imports.js';

const SAMPLES = {
  xml: `<?xml version="1.0"?><root BTCPP_format="4" main_tree_to_execute="M"><!-- c -->
    <BehaviorTree ID="M"><Parallel success_count="1"><Script code="n := 1; s := 'x'"/>
    <Repeat num_cycles="2" _skipIf="n &gt; 1"><SubTree ID="P" k="{n}" _autoremap="true"/></Repeat></Parallel></BehaviorTree>
    <BehaviorTree ID="P"><Rate hz="{k}"><Go to="{@s}"/></Rate></BehaviorTree>
    <TreeNodesModel><Action ID="Go"><input_port name="to" type="int" default="3">t</input_port></Action></TreeNodesModel></root>`,
  mdsl: `/* c */ root { lotto [1, 2] until(P, $a) then succeed { repeat [1, 3] { action [A, "x", 2] entry(E) }
    race { wait [5, 9] branch [B] } } } root [B] { retry [2] { condition [P, null] } }`,
  json: `[{"type":"root","child":{"type":"lotto","weights":[1,2],"while":{"call":"P","args":[{"$":"a"}]},
    "children":[{"type":"wait","duration":[5,9]},{"type":"repeat","iterations":2,"child":{"type":"branch","ref":"B"}}]}}]`,
  behavior3: `{"name":"w","data":{"trees":[{"id":"t","title":"T","root":"a","nodes":{"a":{"name":"Priority","children":["b"]},
    "b":{"name":"Repeater","title":"<maxLoop>","properties":{"maxLoop":2},"child":"c"},"c":{"name":"Go","properties":{"to":1}},
    "d":{"name":"Wait","display":{"x":1,"y":2}}}}],"custom_nodes":[{"name":"Go","category":"action","properties":{"to":"x"}}]}}`,
  nested: `{"name":"n","vars":[{"name":"hp","desc":"d"}],"root":{"name":"Selector","children":[
    {"name":"Switch","conditions":[{"abort":"both","root":{"name":"NotNull","input":["foe"]}}],"children":[{"name":"Case","children":[
    {"name":"Check","args":{"value":"hp > 1 && !up"}},{"name":"Wait","args":{"time":2,"random":1},"input":[""]}]}]},
    {"name":"Repeat","input":["hp"],"children":[{"name":"Let","args":{"value":"x"},"output":["say"]}]},
    {"name":"Listen","args":{"event":"hp"},"children":[{"name":"Go","disabled":false,"input":["foe"],"output":["up"]}]},
    {"name":"Race","children":[{"name":"Math","args":{"op":"max","value1":1},"input":["hp","hp"],"output":["hp"]},{"path":"b.json"}]}]}}`,
};

const PIECES = [
  '',
  '__proto__',
  'constructor',
  'null',
  '[]',
  '{}',
  '-1',
  '0',
  '1e999',
  '0.5',
  'true',
  '"',
  "'",
  '<',
  '>',
  '/',
  '{',
  '}',
  '&',
  '@',
  '=',
  '\\',
  '\r',
  'é敵😀',
  '<![CDATA[',
  '<!--',
  '<?',
];

/** Either a valid project, or problems that point into the text. Gives which. */
async function outcomeOf(text) {
  const { project, problems } = await tryImport(text);
  if (project) expectValid(project);
  for (const { line, column, message } of problems ?? []) {
    expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    expect(Math.min(line, column, message.length)).toBeGreaterThan(0);
  }
  return project ? 'imported' : 'refused';
}

test.each(Object.keys(SAMPLES))(
  'damaged %s is imported whole or refused',
  { tags: 'broad' },
  async (kind) => {
    const tokens = SAMPLES[kind].match(/"\w*"(?=[,}\]])|\w+|\s+|./g);
    const edit = fc.tuple(
      fc.noBias(fc.nat(tokens.length - 1)),
      fc.constantFrom(...PIECES, ...tokens),
    );
    const counts = { imported: 0, refused: 0 };
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 2 }), async (edits) => {
        const changed = new Map(edits);
        counts[
          await outcomeOf(tokens.map((token, index) => changed.get(index) ?? token).join(''))
        ]++;
      }),
      { numRuns: 1000, seed: 20 },
    );
    expect(Math.min(counts.imported, counts.refused)).toBeGreaterThan(10);
  },
);

test.each(Object.keys(SAMPLES))(
  '%s that is cut off anywhere in its last tree is refused',
  async (kind) => {
    const text = SAMPLES[kind];
    for (let end = text.lastIndexOf('root [') + 2; end < text.length; end++)
      expect(await outcomeOf(text.slice(0, end))).toBe('refused');
  },
);

test(
  'any mix of scripts and ports on a few keys gives a valid project',
  { tags: 'broad' },
  async () => {
    const key = fc.constantFrom('a', 'b', '@a', 'time', 'not', '__proto__', '1x');
    const atom = fc.oneof(key, fc.constantFrom('1', "'x'", 'true', '!a', '-b', '(a)', 'RED'));
    const operator = fc.constantFrom('+', '==', '&lt;', '&amp;&amp;', '..', '%');
    const formula = fc.oneof(
      atom,
      fc.tuple(atom, operator, atom).map((parts) => parts.join(' ')),
    );
    const value = fc.oneof(
      key.map((name) => `{${name}}`),
      fc.constantFrom('1', 'x', 'true', '', '{=}'),
    );
    const leaf = (more) =>
      fc
        .tuple(key, formula, value)
        .chain(([name, code, text]) =>
          fc.constantFrom(
            `<Script code="${name} := ${code}"/>`,
            `<Go a="${text}" _while="${code}" _post="${name} += 1"/>`,
            `<SetBlackboard output_key="${name}" value="${text}"/>`,
            ...more.map((tag) => `<SubTree ID="P" ${tag} a="${text}"/>`),
          ),
        );
    const tree = (id, more) =>
      fc
        .array(leaf(more), { maxLength: 5 })
        .map(
          (all) => `<BehaviorTree ID="${id}"><Sequence>${all.join('')}</Sequence></BehaviorTree>`,
        );
    await fc.assert(
      fc.asyncProperty(tree('M', ['', '_autoremap="1"']), tree('P', []), async (main, part) => {
        expect(await outcomeOf(`<root BTCPP_format="4">${main}${part}</root>`)).toBe('imported');
      }),
      { numRuns: 500 },
    );
  },
);

test(
  'any nested behavior3 nodes, however they are filled in, give a valid project',
  { tags: 'broad' },
  async () => {
    const variables = fc.array(fc.constantFrom('a', 'b', 'time', '', 'not', '__proto__', '敌 人'), {
      maxLength: 3,
    });
    const { formula } = fc.letrec((tie) => ({
      formula: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('a', 'b', 'time', 'nil', '1', "'x'", 'true', 'a.x', 'math.random(3)'),
        fc
          .tuple(
            tie('formula'),
            fc.constantFrom('+', '%', '<', '==', '~=', 'and', '||'),
            tie('formula'),
          )
          .map((parts) => parts.join(' ')),
        fc
          .tuple(fc.constantFrom('', 'not ', '-', 'abs'), tie('formula'))
          .map(([head, inner]) => `${head}(${String(inner)})`),
      ),
    }));
    const value = fc.oneof(
      formula,
      fc.constantFrom(
        0,
        1,
        -2,
        0.5,
        1e300,
        null,
        '',
        true,
        [1],
        'success',
        'running',
        'sum',
        'ceil',
        'randInt',
        'a',
      ),
    );
    const args = fc.dictionary(
      fc.constantFrom(
        ...'value value time random count event status op value1 gt min max tick delay path'.split(
          ' ',
        ),
      ),
      value,
      { maxKeys: 6, size: 'max' },
    );
    const name = fc.constantFrom(
      'Go',
      '',
      'RunTree',
      ...Object.keys({ ...CONTROLS, ...TIMES, ...LEAVES }),
    );
    const disabled = fc.constantFrom(false, false, false, true);
    const node = (below) =>
      fc.record({ name, args, input: variables, output: variables, disabled, ...below });
    const over = (child) =>
      node({
        children: fc.array(child, { maxLength: 3 }),
        conditions: fc.array(fc.record({ abort: fc.constantFrom('both', 'none'), root: node() }), {
          maxLength: 1,
        }),
      });
    await fc.assert(
      fc.asyncProperty(over(over(node())), async (root) => {
        expect(await outcomeOf(JSON.stringify({ root }))).toBe('imported');
      }),
      { numRuns: 400, seed: 20 },
    );
  },
);
