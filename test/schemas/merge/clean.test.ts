import { describe, expect, test } from 'vitest';
import { dissolveNode, wrapNodes } from '../../../renderer/core/edits/reshape.js';
import { extractSubtree } from '../../../renderer/core/edits/subtrees.js';
import { deleteNode, moveNode } from '../../../renderer/core/edits/tree.js';
import { readProject } from '../../../schemas/files/read.js';
import { mergeProjects } from '../../../schemas/merge/index.js';
import { edited, errorsOf, outline, rename } from '../../support/edits.js';
import { npcUsing, projectOf } from '../../support/libraries.js';
import { camp, mergeOf, nodeIn, reopened } from '../../support/merges.js';

const base = camp();
const options = (p) => Object.values(p.decisions)[0].options;
const yard = (p) => Object.values(p.scenes)[0];
const chore = (p, node) => nodeIn(p, 'chores').children.push({ id: 'new', ...node });
const wrap = (p, id) => {
  const [made] = wrapNodes(p, [id], 'cooldown');
  rename(p, ['nodes'], made, `round-${id}`);
};

/** Merges both ways round, which must agree and ask nothing. */
function merged(one, other, start = base) {
  const [project, swapped] = [mergeOf(start, one, other), mergeOf(start, other, one)];
  expect(project.conflicts).toBeUndefined();
  expect(swapped).toEqual(project);
  return project;
}

test('the project of these tests has no error', () => expect(errorsOf(base)).toEqual([]));

// prettier-ignore
const PAIRS = {
  'each adds a key': [(p) => (p.blackboard.a = { type: 'number' }), (p) => (p.blackboard.b = { type: 'boolean' })],
  'each adds an action': [(p) => (p.actions.hide = {}), (p) => (p.actions.sing = {})],
  'each adds a variant': [(p) => (p.variants.a = {}), (p) => (p.variants.b = { extends: ['hard'] })],
  'each adds the first situation': [(p) => (p.situations = { ...p.situations, a: {} }), (p) => (p.situations = { ...p.situations, b: {} })],
  'both add the same key alike': [(p) => (p.blackboard.a = { type: 'number' }), (p) => (p.blackboard.a = { type: 'number' })],
  'each adds a node last': [(p) => chore(p, { id: 'a', type: 'wait', seconds: 1 }), (p) => chore(p, { id: 'b', type: 'wait', seconds: 2 })],
  'each changes a field of one key': [(p) => (p.blackboard.ammo.max = 40), (p) => (p.blackboard.ammo.note = 'Bolts')],
  'each changes a number of one curve': [(p) => (options(p)[0].considerations[0].curve.midpoint = 0.4), (p) => (options(p)[0].considerations[0].curve.steepness = 4)],
  'each changes a number of one variant': [(p) => (p.variants.hard.nodes = { yawn: { seconds: 1 } }), (p) => (p.variants.hard.blackboard.ammo.default = 9)],
  'a move, and tuning inside it': [(p) => moveNode(p, 'whim', { kind: 'child', parent: 'chores' }), (p) => (nodeIn(p, 'yawn').seconds = 7)],
  'a move to another tree, and tuning': [(p) => moveNode(p, 'whim', { kind: 'child', parent: 'doze' }), (p) => (nodeIn(p, 'yawn').seconds = 7)],
  'a wrap, and tuning inside it': [(p) => wrap(p, 'chores'), (p) => (nodeIn(p, 'pause').seconds = 7)],
  'an extraction, and tuning inside it': [(p) => rename(p, ['nodes'], extractSubtree(p, 'whim', 'whims'), 'caller'), (p) => (nodeIn(p, 'stare').seconds = 7)],
  'another kind of node, and a label': [(p) => (nodeIn(p, 'chores').type = 'selector'), (p) => (nodeIn(p, 'chores').label = 'Chores')],
  'options reordered, and one tuned': [(p) => options(p).reverse(), (p) => (options(p).find(({ id }) => id === 'flee').weight = 2)],
  'children reordered, and one added': [(p) => nodeIn(p, 'chores').children.reverse(), (p) => chore(p, { type: 'wait', seconds: 1 })],
  'each deletes a sibling': [(p) => deleteNode(p, 'call'), (p) => deleteNode(p, 'pause')],
  'a wall moved, and made of glass': [(p) => Object.assign(yard(p).walls[0], { from: [1, 1], to: [2, 5] }), (p) => (yard(p).walls[0].blocksSight = false)],
  'a wall deleted, and the next resized': [(p) => yard(p).walls.shift(), (p) => (yard(p).walls.at(-1).to = [9, 9])],
  'each adds a place': [(p) => yard(p).places.push({ tag: 'a', position: [0, 1] }), (p) => yard(p).places.push({ tag: 'b', position: [0, 2] })],
  'each drags a point of one curve': [(p) => (p.curves.hurt.keys[1] = { x: 0.4, y: 0.6 }), (p) => (p.curves.hurt.keys[2].y = 0.1)],
  'a transition put first, and another tuned': [(p) => nodeIn(p, 'bed').transitions.unshift({ to: 'dozing', when: 'health < 0.1' }), (p) => (nodeIn(p, 'bed').transitions.at(-1).after = 1)],
  'each extends a variant with another': [(p) => { p.variants.a = {}; (p.variants.hard.extends ??= []).push('a'); }, (p) => (p.variants.hard.extends ??= []).push('easy')],
  'each includes a library': [(p) => (p.include ??= []).push('a.json'), (p) => (p.include ??= []).push('b.json')],
};

test.each(Object.keys(PAIRS))('%s: both hold', (name) => {
  const [one, other] = PAIRS[name];
  expect(merged(one, other)).toEqual(reopened(edited(edited(base, one), other)));
});

// prettier-ignore
const RENAMES = {
  'a key, used in a formula': [['blackboard'], 'health', (p) => chore(p, { type: 'condition', when: 'health + ammo > health' })],
  'a key that is edited': [['blackboard'], 'ammo', (p) => (p.blackboard.ammo.max = 50)],
  'a key, in the formula that is edited': [['blackboard'], 'ammo', (p) => (nodeIn(p, 'armed').when += ' && ammo < 9')],
  'a key that a new variant changes': [['blackboard'], 'health', (p) => (p.variants.weak = { blackboard: { health: { default: 0.2 } } })],
  'the last action': [['actions'], 'shout', (p) => chore(p, { type: 'action', action: 'shout' })],
  'a tree': [['trees'], 'rest', (p) => { chore(p, { type: 'subtree', tree: 'rest' }); nodeIn(p, 'sleep').seconds = 6; }],
  'a decision': [['decisions'], 'fight', (p) => { options(p)[0].weight = 3; p.checks.flees = { type: 'chooses', decision: 'fight', option: 'flee' }; }],
  'an option': [['decisions', 'fight', 'options'], 'flee', (p) => (p.variants.hard.decisions = { fight: { options: { flee: { weight: 0 } } } })],
  'a curve': [['curves'], 'hurt', (p) => (options(p)[0].considerations[0].curve = { use: 'hurt' })],
  'a parameter': [['actions', 'attack', 'params'], 'power', (p) => chore(p, { type: 'action', action: 'attack', args: { power: 9 } })],
  'a field': [['blackboard', 'foes', 'fields'], 'distance', (p) => chore(p, { type: 'condition', when: 'count(foes, it.distance < 2) > 1' })],
  'a variant': [['variants'], 'hard', (p) => (p.variants.easy.extends = ['hard'])],
  'a variant that nothing names': [['variants'], 'easy', (p) => (p.variants.easy.nodes.pause.seconds = 4)],
  'a scene': [['scenes'], 'yard', (p) => (p.checks.more = { type: 'steady', scene: 'yard', npc: 'grunt' })],
  'an NPC': [['scenes', 'yard', 'npcs'], 'grunt', (p) => (p.checks.calm.npc = 'grunt')],
  'a text value': [['blackboard', 'mood', 'values'], 'afraid', (p) => chore(p, { type: 'set', values: { mood: "'afraid'" } })],
  'a state': [['nodes', 'bed', 'states'], 'asleep', (p) => nodeIn(p, 'bed').transitions.push({ to: 'asleep', when: 'ammo < 1' })],
};

describe('a rename', () => {
  test.each(Object.keys(RENAMES))('of %s reaches what the other side did', (name) => {
    const [scope, from, edit] = RENAMES[name];
    const renames = (p) => rename(p, scope, from, 'fresh');
    expect(merged(renames, edit)).toEqual(reopened(edited(edited(base, edit), renames)));
  });

  const usesHealth = RENAMES['a key, used in a formula'][2];

  test('is followed though the old name went to a new key', () => {
    const project = merged((p) => {
      rename(p, ['blackboard'], 'health', 'hp');
      p.blackboard.health = { type: 'boolean' };
    }, usesHealth);
    expect([nodeIn(project, 'new').when, project.blackboard.health]).toEqual([
      'hp + ammo > hp',
      { type: 'boolean' },
    ]);
  });

  test('is followed where two names changed places', () => {
    const project = merged((p) => {
      rename(p, ['blackboard'], 'health', 'aside');
      rename(p, ['blackboard'], 'ammo', 'health');
      rename(p, ['blackboard'], 'aside', 'ammo');
    }, usesHealth);
    expect(nodeIn(project, 'new').when).toBe('ammo + health > ammo');
  });

  test('of a decision, its option and its key at once is followed', () => {
    const renames = (p) => {
      rename(p, ['decisions', 'fight', 'options'], 'flee', 'escape');
      rename(p, ['decisions'], 'fight', 'combat');
      rename(p, ['blackboard'], 'health', 'hp');
    };
    const edit = (p) => options(p)[1].considerations.push({ id: 'more', input: 'health' });
    expect(merged(renames, edit)).toEqual(edited(edited(base, edit), renames));
  });

  test('in a library keeps what the other side tuned under the old name', () => {
    const variants = { weak: { blackboard: { health: { default: 0.5 } } } };
    const start = edited(reopened(npcUsing('Grunt', { variants })), (p) =>
      nodeIn(p, 'top').children.push({ id: 'hurt', type: 'condition', when: 'health < 0.2' }),
    );
    const project = merged(
      (p) => rename(p, ['blackboard'], 'health', 'hp'),
      (p) => (p.variants.weak.blackboard.health.default = 0.4),
      start,
    );
    expect(project.variants.weak.blackboard).toEqual({ hp: { default: 0.4 } });
  });
});

describe('a wrapper', () => {
  const chores = (p) => outline(nodeIn(p, 'chores'));
  const inserts = (index) => (p) =>
    nodeIn(p, 'chores').children.splice(index, 0, { id: 'z', type: 'wait', seconds: 1 });

  test("keeps its child's place among new and reordered siblings", () => {
    const wraps = (p) => wrap(p, 'call');
    expect(
      [
        inserts(1),
        inserts(2),
        (p) => nodeIn(p, 'chores').children.unshift(nodeIn(p, 'chores').children.splice(1, 1)[0]),
      ].map((edit) => chores(merged(wraps, edit))),
    ).toEqual([
      'chores(pause z round-call(call) sleeps)',
      'chores(pause round-call(call) z sleeps)',
      'chores(round-call(call) pause sleeps)',
    ]);
  });

  test('that is dissolved leaves its children in its place', () => {
    const start = edited(base, (p) => wrap(p, 'call'));
    expect(chores(merged((p) => dissolveNode(p, 'round-call'), inserts(1), start))).toBe(
      'chores(pause z call sleeps)',
    );
  });

  test.each(['yawn', 'stare'])('takes the chance that the other side gave to %s', (id) => {
    const tunes = (p) => {
      nodeIn(p, id).weight = 8;
      p.variants.hard.nodes = { [id]: { weight: 9 } };
    };
    const wraps = (p) => wrap(p, id);
    expect(merged(wraps, tunes)).toEqual(reopened(edited(edited(base, tunes), wraps)));
  });
});

test("a step of a check's input is put off, and what it does is changed", () => {
  const step = (tick, health) => (p) =>
    (p.checks.calm.script = [{ tick, changes: [{ change: 'setHealth', who: 'grunt', health }] }]);
  const start = edited(base, step(4, 20));
  expect(mergeOf(start, step(9, 20), step(4, 5))).toEqual(edited(base, step(9, 5)));
});

test.each([
  ['moves a child out', (p) => moveNode(p, 'call', { kind: 'child', parent: 'doze' })],
  ['deletes a child', (p) => deleteNode(p, 'call')],
  ['adds a child', (p) => chore(p, { id: 'new', type: 'wait', seconds: 1 })],
])("one side puts a new node in a parent's stead, and the other %s", (_, edit) => {
  const replaces = (p) => Object.assign(nodeIn(p, 'chores'), { id: 'next', type: 'selector' });
  const both = edited(edited(base, edit), replaces);
  expect([mergeOf(base, replaces, edit), mergeOf(base, edit, replaces)]).toEqual([both, both]);
});

test('points that both add to a curve stand in order', () => {
  const adds = (x) => (p) => p.curves.hurt.keys.splice(1, 0, { y: 1 - x, x });
  expect(merged(adds(0.25), adds(0.125)).curves.hurt.keys.map(({ x }) => x)).toEqual([
    0, 0.125, 0.25, 0.5, 1,
  ]);
});

test('variants keep their points, whichever ids the sides gave them', () => {
  const varies = (variant, index, id) => (p) => {
    p.curves.hurt.keys[index].id = id;
    p.variants[variant].curves = { hurt: { keys: { [id]: { y: 0.25 } } } };
  };
  const variedIn = ({ curves, variants }) =>
    ['hard', 'easy'].map((name) =>
      curves.hurt.keys.findIndex(({ id }) => variants[name].curves.hurt.keys[id]),
    );
  expect(variedIn(merged(varies('hard', 1, 'a'), varies('easy', 1, 'b')))).toEqual([1, 1]);
  expect(variedIn(merged(varies('hard', 1, 'p2'), varies('easy', 2, 'p2')))).toEqual([1, 2]);
});

test('the layout of a node that one side deleted raises no question', () => {
  const placed = (offsets) => (p) => (p.editor = { canvases: { main: { offsets } } });
  const start = edited(base, placed({ call: [1, 1], yawn: [2, 2] }));
  const project = merged(
    (p) => deleteNode(p, 'call'),
    placed({ call: [5, 5], yawn: [6, 6] }),
    start,
  );
  expect(project.editor.canvases.main.offsets).toEqual({ yawn: [6, 6] });
});

describe('in files without ids', () => {
  const act = (action, more) => ({ type: 'action', action, ...more });
  const wait = (seconds, more) => ({ type: 'wait', seconds, ...more });
  const seq = (...children) => ({ type: 'sequence', children });
  const read = (root, considerations = []) =>
    readProject(
      JSON.stringify(
        projectOf({
          trees: { main: { root } },
          decisions: { d: { options: [{ id: 'o', considerations }] } },
        }),
      ),
    ).project;
  const withoutIds = (project) =>
    JSON.parse(
      JSON.stringify(project, (name, value) =>
        name === 'id' && value !== 'o' ? undefined : value,
      ),
    );
  const not = (node) => ({ type: 'invert', children: [node] });
  const [a, b, ranged] = [{ input: 'a' }, { input: 'b' }, { input: 'a', range: [0, 5] }];

  // prettier-ignore
  test.each([
    ['a node put first does not move the tuning', seq(wait(1), wait(2)), seq(wait(9), wait(1), wait(2)), seq(wait(1), wait(3)), seq(wait(9), wait(1), wait(3))],
    ['nor does a deleted one', seq(wait(1), wait(2), wait(3)), seq(wait(2), wait(3)), seq(wait(1), wait(7), wait(3)), seq(wait(7), wait(3))],
    ['two new nodes with one id both stay', seq(act('a')), seq(act('a'), act('b')), seq(act('a'), act('c')), seq(act('a'), act('b'), act('c'))],
    ['a reorder takes the label along', seq(act('a'), act('b')), seq(act('b'), act('a')), seq(act('a', { label: 'A' }), act('b')), seq(act('b'), act('a', { label: 'A' }))],
    ['a wrapped branch is still tuned', seq(seq(act('a'), wait(1)), wait(1)), seq(not(seq(act('a'), wait(1))), wait(1)), seq(seq(act('a'), wait(5)), wait(1)), seq(not(seq(act('a'), wait(5))), wait(1))],
    ['a curve put first does not take the range of the next', [seq(), [a]], [seq(), [b, a]], [seq(), [ranged]], [seq(), [b, ranged]]],
  ])('%s', (_, ...versions) => {
    const [old, ours, theirs, wanted] = versions.map((each) => read(...[each].flat()));
    for (const project of [mergeProjects(old, ours, theirs), mergeProjects(old, theirs, ours)])
      expect(withoutIds(reopened(project))).toEqual(withoutIds(wanted));
  });

  test('a node that both tuned, beside one that was added, is not kept twice', () => {
    const versions = [
      seq(wait(1), act('a'), wait(2)),
      seq(wait(3), act('a'), wait(2)),
      seq(wait(4), wait(5), act('a'), wait(2)),
    ];
    expect(mergeProjects(...versions.map((root) => read(root))).conflicts).toHaveLength(1);
  });

  test('two waits that may have changed places, or numbers, are asked about', () => {
    const [old, ours, theirs] = [
      seq(wait(1), wait(2)),
      seq(wait(2), wait(1)),
      seq(wait(1, { label: 'Short' }), wait(2)),
    ].map((root) => read(root));
    expect(mergeProjects(old, ours, theirs).conflicts).toHaveLength(1);
  });
});
