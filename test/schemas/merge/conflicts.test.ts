import { describe, expect, test } from 'vitest';
import { deleteNamed } from '../../../renderer/core/edits/named.js';
import { changeType, wrapNodes } from '../../../renderer/core/edits/reshape.js';
import { deleteNode, moveNode } from '../../../renderer/core/edits/tree.js';
import { checkBrain } from '../../../schemas/check/project.js';
import { flatten } from '../../../schemas/conflicts/flat.js';
import { mergeProjects } from '../../../schemas/merge/index.js';
import { standingOf, takeSide } from '../../../schemas/merge/settle.js';
import { renamedProject } from '../../../schemas/names/rename.js';
import { edited, outline, rename } from '../../support/edits.js';
import { npcUsing, projectOf } from '../../support/libraries.js';
import { camp, mergeOf, messagesOf, nodeIn, reopened } from '../../support/merges.js';

const base = camp();
const options = (p) => p.decisions.fight.options;
const strong = (p) => options(p)[0].considerations[0];
const under = (id, node) => (p) => (nodeIn(p, id).children ??= []).push(node);
const moves = (id, parent) => (p) => moveNode(p, id, { kind: 'child', parent });
const waits = (seconds) => (p) => (nodeIn(p, 'pause').seconds = seconds);
const wait = (id) => ({ id, type: 'wait', seconds: 1 });

// prettier-ignore
const EITHER_OR = {
  'one number': [waits(2), waits(4)],
  'one name, added differently': [(p) => (p.blackboard.fear = { type: 'number' }), (p) => (p.blackboard.fear = { type: 'number', max: 5 })],
  'one tree, added differently': [(p) => (p.trees.hunt = { root: wait('a') }), (p) => (p.trees.hunt = { root: wait('b') })],
  'a deleted branch, and tuning in it': [(p) => deleteNode(p, 'chores'), waits(4)],
  'a deleted branch, and a node added to it': [(p) => deleteNode(p, 'whim'), under('whim', wait('new'))],
  'a deleted option, and its weight': [(p) => deleteNode(p, 'hit'), (p) => (options(p)[0].weight = 2)],
  'a deleted state, and tuning in it': [(p) => deleteNode(p, 'sleep'), (p) => (nodeIn(p, 'sleep').seconds = 1)],
  "a deleted node, and a variant's number for it": [(p) => deleteNode(p, 'yawn'), (p) => (p.variants.hard.nodes = { yawn: { seconds: 1 } })],
  "a deleted key, and a variant's number for it": [(p) => deleteNamed(p, ['blackboard'], 'spare'), (p) => (p.variants.hard.blackboard.spare = { default: 1 })],
  'two places for one node': [moves('call', 'whim'), moves('call', 'top')],
  'two nodes moved into each other': [moves('whim', 'chores'), moves('chores', 'whim')],
  'two wrappers for one node': [(p) => wrapNodes(p, ['call'], 'invert'), (p) => wrapNodes(p, ['call'], 'retry')],
  'two orders': [(p) => nodeIn(p, 'chores').children.reverse(), (p) => nodeIn(p, 'chores').children.push(nodeIn(p, 'chores').children.shift())],
  'a node made a decorator, and given a child': [(p) => changeType(p, 'doze', 'invert'), under('doze', wait('new'))],
  'another kind of curve, and its number': [(p) => (strong(p).curve = { type: 'bell' }), (p) => (strong(p).curve.midpoint = 0.3)],
  'a named curve, and its number': [(p) => (strong(p).curve = { use: 'hurt' }), (p) => (strong(p).curve.midpoint = 0.3)],
  "another kind of curve, and a variant's number": [(p) => (strong(p).curve = { type: 'bell' }), (p) => (p.variants.hard.decisions = { fight: { options: { attack: { considerations: { strong: { curve: { midpoint: 0.2 } } } } } } })],
  "a formula, and a variant's number": [(p) => (nodeIn(p, 'yawn').seconds = { expr: 'ammo' }), (p) => (p.variants.hard.nodes = { yawn: { seconds: 1 } })],
  'another type of key, and a new use': [(p) => (p.blackboard.spare.type = 'boolean'), under('chores', { id: 'new', type: 'condition', when: 'spare > 2' })],
  'variants that extend each other': [(p) => (p.variants.hard.extends = ['easy']), (p) => (p.variants.easy.extends = ['hard'])],
  'two names': [(p) => rename(p, ['blackboard'], 'ammo', 'bolts'), (p) => rename(p, ['blackboard'], 'ammo', 'arrows')],
  'two places for one wall': [(p) => (p.scenes.yard.walls[0].to = [2, 2]), (p) => (p.scenes.yard.walls[0].to = [3, 3])],
  'a replaced wall, and its glass': [(p) => (p.scenes.yard.walls[1] = { shape: 'box', from: [9, 9], to: [10, 10] }), (p) => (p.scenes.yard.walls[1].blocksSight = false)],
  'a deleted wall, and its size': [(p) => p.scenes.yard.walls.pop(), (p) => (p.scenes.yard.walls[1].to = [9, 9])],
  'another type of key, and a binding': [(p) => (p.blackboard.spare.type = 'boolean'), (p) => (p.bindings.keys.spare = { fact: 'health' })],
  'another type of key, and a situation': [(p) => (p.blackboard.spare.type = 'boolean'), (p) => (p.situations = { rich: { values: { spare: 3 } } })],
  'a longer sight, and a lose range': [(p) => (p.scenes.yard.npcs[0].sight = { range: 40 }), (p) => (p.scenes.yard.npcs[0].sight = { loseRange: 30 })],
  'one name for two NPCs': [(p) => p.scenes.yard.npcs.push({ id: 'boss', position: [9, 1] }), (p) => p.scenes.yard.npcs.push({ id: 'boss', position: [9, 2] })],
  'a deleted route, and a point added': [(p) => delete p.scenes.yard.npcs[0].route, (p) => p.scenes.yard.npcs[0].route.push([0, 0])],
};

/** Checks that they make one conflict, from which each side comes back whole. Gives its message. */
function eitherOr(start, one, other) {
  const versions = [one, other].map((edit) => edited(start, edit));
  const messages = [];
  for (const [ours, theirs] of [versions, versions.toReversed()]) {
    const project = reopened(mergeProjects(start, ours, theirs));
    expect(project.conflicts).toHaveLength(1);
    expect(checkBrain(project)[0].message).toContain('merge conflict');
    expect(reopened(takeSide(project, 'ours'))).toEqual(reopened(ours));
    expect(reopened(takeSide(project, 'theirs'))).toEqual(reopened(theirs));
    messages.push(...messagesOf(project));
  }
  return messages[0];
}

test.each(Object.entries(EITHER_OR))(
  '%s: one conflict, from which either side comes back whole',
  (_, edits) => {
    expect(eitherOr(base, ...edits)).toMatchSnapshot();
  },
);

test('a thing that one side renamed and the other deleted is asked about', () => {
  const project = mergeOf(
    base,
    (p) => deleteNamed(p, ['variants'], 'easy'),
    (p) => rename(p, ['variants'], 'easy', 'mild'),
  );
  expect(['ours', 'theirs'].map((side) => Object.keys(takeSide(project, side).variants))).toEqual([
    ['hard'],
    ['hard', 'mild'],
  ]);
});

test('a node that was moved out of a deleted branch is asked about by itself', () => {
  const project = mergeOf(base, (p) => deleteNode(p, 'whim'), moves('stare', 'chores'));
  const taken = takeSide(project, 'theirs');
  expect([nodeIn(taken, 'whim'), outline(nodeIn(taken, 'chores'))]).toEqual([
    undefined,
    'chores(pause call sleeps stare)',
  ]);
});

test('two orders of items without names are both spelt out', () => {
  const transitions = (p) => nodeIn(p, 'bed').transitions;
  const start = edited(base, (p) => transitions(p).push({ to: 'asleep', when: 'ammo < 1' }));
  expect(
    eitherOr(
      start,
      (p) => transitions(p).reverse(),
      (p) => transitions(p).push(transitions(p).shift()),
    ),
  ).toMatch(/edits: Transition 1: To: asleep.*disk: Transition 1: From: asleep/);
});

test('two children for one decorator are a conflict', () => {
  const start = edited(base, under('chores', { id: 'not', type: 'invert' }));
  expect(eitherOr(start, under('not', wait('a')), under('not', wait('b')))).toMatchSnapshot();
});

test('states that come back bring their own transitions', () => {
  const start = edited(base, (p) => {
    nodeIn(p, 'bed').children.push({ ...wait('dream'), case: 'dreaming' });
    nodeIn(p, 'bed').transitions.push({
      from: ['asleep', 'dreaming', 'dozing'],
      result: 'success',
      after: 60,
    });
  });
  expect(
    eitherOr(
      start,
      (p) => deleteNode(p, 'sleep'),
      (p) => deleteNode(p, 'dream'),
    ),
  ).toContain('Transitions');
});

test('two trees that come to run each other are a conflict', () => {
  const tree = (id) => ({ root: { id, type: 'sequence', children: [wait(`in-${id}`)] } });
  const start = edited(base, (p) => Object.assign(p.trees, { a: tree('ra'), b: tree('rb') }));
  expect(
    eitherOr(
      start,
      under('ra', { id: 'x', type: 'subtree', tree: 'b' }),
      under('rb', { id: 'y', type: 'subtree', tree: 'a' }),
    ),
  ).toMatchSnapshot();
});

test('branches that together would be too deep to open are a conflict', () => {
  const chain = (name, end) =>
    Array.from({ length: 200 }).reduce(
      (child, _, index) => ({ id: `${name}-${index}`, type: 'sequence', children: [child] }),
      end,
    );
  const withRoot = (root) => reopened(projectOf({ trees: { main: { root } } }));
  const start = { id: 'middle', type: 'sequence' };
  const merged = mergeProjects(
    withRoot(start),
    withRoot(chain('a', start)),
    withRoot({ ...start, children: [chain('b', wait('end'))] }),
  );
  expect(reopened(merged).conflicts).toHaveLength(1);
});

describe('a deletion, and a new use', () => {
  const uses = under('chores', { id: 'new', type: 'condition', when: 'spare > 0' });

  test('keeps the use either way, and asks about the key', () => {
    const project = mergeOf(base, (p) => deleteNamed(p, ['blackboard'], 'spare'), uses);
    expect(messagesOf(project)).toEqual([
      'Key spare: One side deleted it, and the other has a new use for it. Your edits: Deleted. The file on disk: Kept.',
    ]);
    expect(takeSide(project, 'theirs')).toEqual(edited(base, uses));
    expect(nodeIn(takeSide(project, 'ours'), 'new').when).toBe('spare > 0');
  });

  test('is not taken for a rename because a like key was added', () => {
    const replaces = (p) => {
      deleteNamed(p, ['blackboard'], 'spare');
      p.blackboard.thirst = { type: 'number' };
    };
    const project = mergeOf(base, replaces, uses);
    expect([project.conflicts.length, nodeIn(project, 'new').when]).toEqual([1, 'spare > 0']);
  });

  test('nor because its one use was pointed at a new action', () => {
    const replaces = (p) => {
      deleteNamed(p, ['actions'], 'flee');
      p.actions.hide = {};
      nodeIn(p, 'run').action = 'hide';
    };
    const project = mergeOf(
      base,
      replaces,
      under('chores', { id: 'new', type: 'action', action: 'flee' }),
    );
    expect([project.conflicts.length, nodeIn(project, 'new').action]).toEqual([1, 'flee']);
  });

  test("leaves the rest of the other side's new variant", () => {
    const adds = (p) =>
      (p.variants.odd = { blackboard: { spare: { default: 1 }, ammo: { default: 1 } } });
    const project = mergeOf(base, (p) => deleteNamed(p, ['blackboard'], 'spare'), adds);
    expect(takeSide(project, 'ours').variants.odd).toEqual({
      blackboard: { ammo: { default: 1 } },
    });
    expect(takeSide(project, 'theirs')).toEqual(edited(base, adds));
  });
});

test("a library's name whose one use was changed is asked about, and not guessed", () => {
  const start = reopened(npcUsing('Grunt'));
  const project = mergeOf(
    start,
    (p) => (nodeIn(p, 'fights').tree = 'brawl'),
    under('top', { id: 'new', type: 'subtree', tree: 'combat' }),
  );
  expect(
    [project, ...['ours', 'theirs'].map((side) => takeSide(project, side))].map(
      (each) => nodeIn(each, 'new').tree,
    ),
  ).toEqual(['combat', 'brawl', 'combat']);
});

test("a new use of a library's name is asked about, however many old ones were changed", () => {
  const fights = (id) => under('top', { id, type: 'subtree', tree: 'combat' });
  const project = mergeOf(
    edited(reopened(npcUsing('Grunt')), fights('again')),
    (p) => (nodeIn(p, 'fights').tree = nodeIn(p, 'again').tree = 'brawl'),
    fights('new'),
  );
  const treesOf = (side) =>
    ['fights', 'again', 'new'].map((id) => nodeIn(takeSide(project, side), id).tree);
  expect(treesOf('ours')).toEqual(['brawl', 'brawl', 'brawl']);
  expect(treesOf('theirs')).toEqual(['brawl', 'brawl', 'combat']);
});

test('a new name that the other side gave to a new key does not make the two one', () => {
  const project = mergeOf(
    base,
    (p) => rename(p, ['blackboard'], 'health', 'hp'),
    (p) => (p.blackboard.hp = base.blackboard.health),
  );
  expect(strong(takeSide(project, 'theirs')).input).toBe('health');
  const taken = takeSide(project, 'ours');
  expect([strong(taken).input, taken.blackboard.hp2]).toEqual(['hp', base.blackboard.health]);
});

test('where both added the file, what differs under one name is a conflict', () => {
  const [ours, theirs] = [edited(base, waits(2)), edited(base, (p) => (p.actions.sing = {}))];
  const project = mergeProjects(projectOf({}), ours, theirs);
  expect([messagesOf(project).length, project.actions.sing]).toEqual([1, {}]);
});

describe('a stored conflict', () => {
  test('follows renames, in its place and in both sides', () => {
    const tests = (limit) => (p) => {
      options(p)[1].when = `health < ${limit} && mood == 'calm'`;
      nodeIn(p, 'hit').args.power = { expr: `health * ${limit}` };
    };
    const renames = [
      { scope: ['blackboard', 'mood', 'values'], from: 'calm', to: 'cool' },
      { scope: ['blackboard'], from: 'health', to: 'hp' },
      { scope: ['decisions', 'fight', 'options'], from: 'flee', to: 'escape' },
      { scope: ['decisions'], from: 'fight', to: 'combat' },
      { scope: ['actions', 'attack', 'params'], from: 'power', to: 'force' },
    ];
    const project = reopened(renames.reduce(renamedProject, mergeOf(base, tests(1), tests(2))));
    expect(takeSide(project, 'theirs')).toEqual(
      renames.reduce(renamedProject, edited(base, tests(2))),
    );
  });

  test('brings a deleted branch back under the names of today, between its old neighbours', () => {
    const later = (p) => {
      rename(p, ['actions'], 'shout', 'yell');
      rename(p, ['trees'], 'rest', 'nap');
      nodeIn(p, 'top').children.unshift(wait('first'));
    };
    const project = edited(
      mergeOf(base, (p) => deleteNode(p, 'chores'), waits(4)),
      later,
    );
    expect(takeSide(reopened(project), 'theirs')).toEqual(edited(edited(base, waits(4)), later));
  });

  test('leaves what has been done since to the other walls', () => {
    const later = (p) => (p.scenes.yard.walls[1].blocksSight = false);
    const [ours, theirs] = EITHER_OR['two places for one wall'];
    expect(takeSide(edited(mergeOf(base, ours, theirs), later), 'theirs')).toEqual(
      edited(edited(base, theirs), later),
    );
  });

  test('parks what was put since under a node that goes', () => {
    const project = edited(
      mergeOf(base, waits(4), (p) => deleteNode(p, 'chores')),
      under('chores', wait('later')),
    );
    expect(takeSide(project, 'theirs').editor.parked.main.map(({ node }) => outline(node))).toEqual(
      ['later'],
    );
  });

  test('knows whether its thing has been edited or replaced since, and writes nothing into another kind', () => {
    const project = mergeOf(base, waits(2), waits(4));
    const later = [
      project,
      ...[waits(9), (p) => changeType(p, 'pause', 'selector'), (p) => deleteNode(p, 'pause')].map(
        (edit) => edited(project, edit),
      ),
    ];
    expect(later.map((each) => standingOf(flatten(each).json, each.conflicts[0]))).toEqual([
      'merged',
      'edited',
      'gone',
      'gone',
    ]);
    expect(
      later.map((each) => nodeIn(reopened(takeSide(each, 'theirs')), 'pause')?.seconds),
    ).toEqual([4, 4, undefined, undefined]);
  });

  test('that was spoilt by hand is refused', () => {
    const project = edited(
      mergeOf(base, waits(2), waits(4)),
      (p) => (p.conflicts[0].differences[0].theirs = 'soon'),
    );
    expect(() => takeSide(project, 'theirs')).toThrow('holds something that a project cannot');
  });

  test('stays through another merge until a side settles it', () => {
    const start = mergeOf(base, waits(2), waits(4));
    const renamed = edited(start, (p) => rename(p, ['blackboard'], 'ammo', 'bolts'));
    expect(
      mergeProjects(
        start,
        renamed,
        edited(start, (p) => (p.name = 'Other')),
      ).conflicts,
    ).toEqual(start.conflicts);
    const settled = mergeProjects(start, renamed, takeSide(start, 'theirs'));
    expect([settled.conflicts, nodeIn(settled, 'pause').seconds]).toEqual([undefined, 4]);
  });

  test('that the two sides settled differently is one again', () => {
    const start = mergeOf(base, waits(2), waits(4));
    const again = mergeProjects(start, takeSide(start, 'ours'), takeSide(start, 'theirs'));
    expect(again.conflicts[0].differences).toMatchObject([{ ours: 2, theirs: 4 }]);
  });
});
