import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../runtime/brain/carry/fingerprint.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { damagedFile } from '../conformance/generator/damage.js';
import { inRepository } from './godot.mjs';
import { action, brainText, godotForFile } from './support.js';

const run = godotForFile();
const RUNNING = 3;
const INTERNAL = 'res://addons/switchpoint/internal';

/** Gives the error for each text, or "". What loads is also expanded and saved. */
async function errorsOf(texts) {
  const { said } = await run({
    files: { texts: JSON.stringify(texts) },
    main: `
      for text in JSON.parse_string(read("texts")):
        var loaded = SwitchpointBrain.from_json(text)
        say(SwitchpointBrain.last_error)
        assert((loaded == null) != SwitchpointBrain.last_error.is_empty())
        for tree in loaded.get_trees() if loaded else []:
          loaded._program().outline_of(loaded._tree(tree)).revision()`,
  });
  return said;
}

const examples = readdirSync(inRepository('examples'))
  .filter((file) => file.endsWith('.switchpoint.json'))
  .map((file) => JSON.parse(readFileSync(inRepository(`examples/${file}`), 'utf8')))
  .filter((project) => !project.include)
  .map((project) => (fillIds(project), JSON.stringify(exportBrain(project), null, 2)));

test('the examples load, also with a byte-order mark and CRLF', async () => {
  expect(examples.length).toBeGreaterThan(3);
  const { said } = await run({
    files: { texts: JSON.stringify(examples) },
    main: `
      for text in JSON.parse_string(read("texts")):
        var saved = char(0xFEFF) + text.replace("\\n", "\\r\\n")
        say(SwitchpointBrain.from_json(saved)._program().json)`,
  });
  expect(said).toEqual(examples.map((text) => JSON.parse(text)));
});

const nested = (levels, wrap, leaf) =>
  Array.from({ length: levels - 1 }).reduce((child) => wrap(child), leaf);
const under = (type, fields) => (child) => ({ type, ...fields, children: [child] });
const subtree = (tree, bind) => ({ type: 'subtree', tree, bind });
const chain = (count, treeAt) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`t${at}`, treeAt(at)]));

test('a damaged file is refused with its cause and its place', async () => {
  const sound = brainText(action('work'));
  const twice = (at) => ({ type: 'sequence', children: [0, 1].map(() => subtree(`t${at + 1}`)) });
  const refusals = [
    [sound.slice(0, -1), 'but the text ends (line 1, column'],
    ['{\n  "a": [1,],\n}', 'expected a value, but found ] (line 2, column 11)'],
    ['{"name": "\\u0000"}', 'cannot hold the character \\u0000 (line 1, column 10)'],
    [sound.replace('-brain', '-project'), 'format: This is a project. Export it first'],
    [sound.replace('"version":2', '"version":1'), 'version: This addon reads version 2, not 1'],
    [sound.replace('"version":2', '"version":3'), 'not 3. Update the addon.'],
    [sound.replace('"id":"k1",', ''), 'trees.main.root.id: This node has no id'],
    [sound.replace('"type":"action"', '"type":"act"'), 'root.type: "act" is not a known type'],
    [brainText(action('a', { disabled: true })), 'root.disabled: This node is disabled'],
    [brainText(action('a', { arg: {} })), 'root.arg: "arg" is not a field here'],
    [brainText({ type: 'wait', seconds: '1' }), 'root.seconds: "seconds" must be a number'],
    [brainText({ type: 'condition', when: 'hp > 1' }), 'root.when: There is no key named "hp"'],
    [brainText({ type: 'condition', when: '1 >' }), 'ends. (character 4 of "1 >")'],
    [brainText({ type: 'utility', decision: 'd' }), 'root.decision: There is no decision'],
    [brainText(subtree('t')), 'root.tree: There is no tree named "t"'],
    [brainText(subtree('main')), 'root.tree: A tree cannot run itself: main → main.'],
    [brainText(nested(301, under('invert'), action('a'))), 'trees.main.root: With its subtrees'],
    ['['.repeat(100_000), 'nested too deeply'],
    [
      brainText(subtree('t0'), { trees: chain(61, (at) => (at < 60 ? { root: twice(at) } : {})) }),
      'a tree may have 100000 nodes',
    ],
  ];
  expect(await errorsOf(refusals.map(([text]) => text))).toEqual(
    refusals.map(([, message]) => expect.stringContaining(message)),
  );
});

describe('with random damage, Godot loads only what TypeScript does', () => {
  const anyCallback = new Proxy(
    {},
    {
      getOwnPropertyDescriptor: () => ({ configurable: true }),
      get: () => () => 'running',
    },
  );
  function isSound(text) {
    try {
      return !!loadBrain(text, {
        actions: anyCallback,
        conditions: anyCallback,
        nodes: anyCallback,
      });
    } catch {
      return false;
    }
  }

  /** These are what TypeScript mends as it loads, and an export never has. */
  const MENDED = /has no id|"id" must be|Two nodes have|is disabled|reads version 2, not 1/;
  const AGREED = { missed: [], needless: [], placeless: [], refusesMany: true, loadsSome: true };

  async function verdictOn(texts) {
    const errors = await errorsOf(texts);
    return {
      missed: texts.filter((text, at) => !errors[at] && !isSound(text)),
      needless: errors.filter((error, at) => error && !MENDED.test(error) && isSound(texts[at])),
      placeless: errors.filter((error) => error && !/loaded: .+: |\(line \d+/.test(error)),
      refusesMany: errors.filter(Boolean).length > texts.length / 3,
      loadsSome: errors.includes(''),
    };
  }

  test('to its fields', async () => {
    const texts = fc.sample(fc.noBias(damagedFile), 1000).map(({ brain }) => {
      const file = { format: 'switchpoint-brain', version: 2, ...brain };
      fillIds(file);
      return JSON.stringify(file, (name, part) => (name === 'disabled' ? undefined : part));
    });
    expect(await verdictOn(texts)).toEqual(AGREED);
  });

  test('to its characters', async () => {
    const compact = examples.map((text) => JSON.stringify(JSON.parse(text)));
    const stray = fc.constantFrom('', ...'"\\,:[]{}()0-.e<!\' é'.split(''), 'null', '1e999');
    const damage = fc.tuple(fc.constantFrom(...compact), fc.nat(), fc.nat(2), stray);
    const texts = fc.sample(fc.noBias(damage), 400).map(([text, place, cut, put]) => {
      const at = place % text.length;
      return text.slice(0, at) + put + text.slice(at + cut);
    });
    expect(await verdictOn(texts)).toEqual(AGREED);
  });

  test('to its formulas', async () => {
    const words = `n b s v r foes foe hit it none time 1 2.5 "a" true + - * / % < <= == != and or not
      ( ( ( ) ) ) , , . .x .hp if( count( since( sinceAction( claims( min( has( length( clamp( = #`;
    const word = fc.constantFrom(...words.split(/\s+/));
    const types = { n: 'number', b: 'boolean', s: 'string', v: 'vector', r: 'ref', hit: 'event' };
    const blackboard = {
      ...Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }])),
      foes: { type: 'list', fields: { hp: { type: 'number' } } },
      foe: { type: 'ref', of: 'foes' },
    };
    const texts = fc
      .sample(fc.noBias(fc.array(word, { minLength: 1, maxLength: 6 })), 4000)
      .map((parts) => action('a', { args: { value: { expr: parts.join(' ') } } }))
      .map((root) => brainText(root, { blackboard, actions: { a: {} } }));
    expect(await verdictOn(texts)).toEqual(AGREED);
  });
});

describe('numbers and texts', () => {
  const EDGES = [
    5e-324,
    2.2250738585072014e-308,
    Number.MAX_VALUE,
    1e21,
    1e23,
    1e-7,
    2 ** -44,
    2 ** 53,
  ];
  const numbers = [
    ...EDGES,
    ...fc.sample(fc.noBias(fc.double({ noNaN: true, noDefaultInfinity: true })), 1000),
    ...fc.sample(fc.noBias(fc.nat()), 4000).map((whole) => whole / 3_000_017),
  ];

  test('are read, written and fingerprinted as JavaScript does', async () => {
    const halfway = ['9007199254740993.0', '9007199254740993.00000001', '2.4703282292062328e-324'];
    const texts = { '\u{1f600}': 'a\u0001\v"\\\n\u{10ffff}', '\uff01': 1, 10: 2, 9: 3, '': 4 };
    const text = `[${[...numbers, ...halfway, JSON.stringify(texts)].join(',')}]`;
    const { said } = await run({
      files: { text },
      main: `
        var json = load("${INTERNAL}/json/json_parser.gd").new().parse(read("text"))
        say(Switchpoint.to_json({"json": json}))
        say(load("${INTERNAL}/carry/fingerprint.gd").of(json))`,
    });
    const json = JSON.parse(text);
    expect(said[0].split(',')).toEqual(JSON.stringify({ json }).split(','));
    expect(said[1]).toBe(fingerprint(json));
  });
});

// GDScript's stack holds 1024 calls.
describe('at 300 levels', () => {
  const blackboard = { n: { type: 'number' }, isUrgent: { type: 'boolean' } };
  const decisions = { d: { options: [{ id: 'o' }] } };
  const withCase = (type, fields) => (child) => under(type, fields)({ ...child, case: 'o' });
  const args = { sum: { expr: `${'-'.repeat(400)}(${'n + ('.repeat(140)}1${')'.repeat(141)}` } };
  const play = async (text) =>
    run({
      files: { brain: text },
      npc: `
        var log = []
        func tick_steer(context): return context.tick_child(0)
        func start_work(context): log.append(context.args.sum)
        func tick_work(_context): return RUNNING
        func halt_work(_context): log.append("halt")`,
      main: `
        var npc = Npc.new()
        var agent = brain().create_agent(npc)
        agent.trace(SwitchpointTracer.new())
        agent.set_key("n", 1)
        agent.tick(1)
        say(agent.restore(Switchpoint.from_json(Switchpoint.to_json(agent.save()))))
        agent.tick(1)
        agent.swap(brain())
        agent.set_key("isUrgent", true)
        say([agent.tick(1), npc.log])`,
    });

  test.each([
    ['sequences', under('sequence', { order: 'shuffled' })],
    ['cleanups', under('cleanup')],
    ['state machines', withCase('stateMachine')],
    ['utility nodes', withCase('utility', { decision: 'd' })],
    ['custom nodes', under('custom', { name: 'steer' })],
  ])('one traced branch of %s takes over from another', async (_, wrap) => {
    const branch = (levels) => nested(levels, wrap, action('work', { args }));
    const children = [under('guard', { when: 'isUrgent' })(branch(298)), branch(299)];
    const { said, errors } = await play(
      brainText({ type: 'selector', children }, { blackboard, decisions }),
    );
    expect(errors).toEqual([]);
    expect(said).toEqual([[], [RUNNING, [141, 'halt', 141, 'halt', 141]]]);
  });

  test('a formula is handed down through every subtree', async () => {
    const params = { p: { type: 'number' } };
    const trees = chain(299, (at) => ({
      params,
      root:
        at < 298
          ? subtree(`t${at + 1}`, { p: { expr: '(p + p) / 2 + 1' } })
          : action('work', { args: { sum: { expr: 'p' } } }),
    }));
    const { said } = await play(
      brainText(subtree('t0', { p: { expr: 'n' } }), { blackboard, trees }),
    );
    expect(said).toEqual([[], [RUNNING, [299, 'halt', 299]]]);
  });
});
