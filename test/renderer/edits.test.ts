import { describe, expect, test } from 'vitest';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { addOption, deleteOption } from '../../renderer/core/edits/options.js';
import {
  changeType,
  dissolveNode,
  dissolveRefusal,
  wrapNodes,
} from '../../renderer/core/edits/reshape.js';
import {
  addNode,
  connectionRefusal,
  deleteNode,
  makeRoot,
  moveNode,
} from '../../renderer/core/edits/tree.js';
import { checkProject } from '../../schemas/check/project.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { indexNodes } from '../../schemas/format/node-places.js';
import { setNumber } from '../../schemas/variants/overrides.js';
import { edited, errorsOf, outline, rename } from '../support/edits.js';
import { example, exampleText } from '../support/examples.js';

const optionIds = (project) => project.decisions.combat.options.map(({ id }) => id);
const PARK = { kind: 'parked', tree: 'main', x: 0, y: 0 };
const fighter = edited(example('fighter'), (draft) => {
  draft.variants = {
    brute: {
      blackboard: { health: { default: 0.5 } },
      decisions: { combat: { options: { heal: { weight: 0 } } } },
    },
  };
});

describe('a utility node stays in step with its decision', () => {
  test('when its children are reordered', () => {
    const project = edited(fighter, (draft) =>
      moveNode(draft, 'heal', { kind: 'child', parent: 'combat', before: 'attack' }),
    );
    expect(optionIds(project)).toEqual(['heal', 'attack', 'cover']);
  });

  test.each([
    [
      'a node joins it',
      (draft) => moveNode(draft, 'patrol', { kind: 'child', parent: 'combat' }),
      'attack cover heal patrol',
    ],
    [
      'a child moves elsewhere',
      (draft) => moveNode(draft, 'heal', { kind: 'child', parent: 'priorities' }),
      'attack cover',
    ],
    [
      'a child is wrapped',
      (draft) => wrapNodes(draft, ['heal', 'cover'], 'sequence'),
      'attack cover heal',
    ],
    ['a child is deleted', (draft) => deleteNode(draft, 'heal'), 'attack cover'],
    [
      'an option is added',
      (draft) => addOption(draft, 'combat', 'taunt'),
      'attack cover heal taunt',
    ],
    ['an option is deleted', (draft) => deleteOption(draft, 'combat', 'heal'), 'attack cover'],
    [
      'an option is renamed',
      (draft) => rename(draft, ['decisions', 'combat', 'options'], 'heal', 'mend'),
      'attack cover mend',
    ],
  ])('when %s', (_, change, expected) => {
    const project = edited(fighter, change);
    expect(optionIds(project).join(' ')).toBe(expected);
    expect(errorsOf(project)).toEqual([]);
  });

  test('when a child is parked and connected again', () => {
    const parked = edited(fighter, (draft) => moveNode(draft, 'heal', PARK));
    expect(checkProject(parked).map(({ message }) => message)).toEqual([
      'The option "heal" has no node to run.',
    ]);
    expect(
      edited(parked, (draft) => moveNode(draft, 'heal', { kind: 'child', parent: 'combat' })),
    ).toEqual(fighter);
  });
});

test('a parked node that takes the root as its child becomes the root', () => {
  const project = edited(fighter, (draft) => {
    addNode(draft, { id: 'loop', type: 'repeat' }, PARK);
    moveNode(draft, 'priorities', { kind: 'child', parent: 'loop' });
  });
  expect([outline(project.trees.main.root), project.editor]).toEqual([
    'loop(priorities(combat(attack cover heal) patrol))',
    undefined,
  ]);
});

test('making a node the root parks the rest', () => {
  const project = edited(fighter, (draft) => makeRoot(draft, 'combat', { x: 1, y: 2 }));
  expect([project.trees.main.root, project.editor.parked.main[0].node].map(outline)).toEqual([
    'combat(attack cover heal)',
    'priorities(patrol)',
  ]);
});

test('impossible connections are refused with the reason', () => {
  const nodes = indexNodes(example('guard'));
  expect(connectionRefusal(nodes.get('fight'), ['engage'])).toContain('inside its own branch');
  expect(connectionRefusal(nodes.get('flee'), ['patrol'])).toContain('no children');
  expect(connectionRefusal(nodes.get('hurt'), ['patrol'])).toContain('hold one child');
  expect(connectionRefusal(nodes.get('fight'), ['patrol'])).toBeUndefined();
});

test('transitions follow a renamed or deleted state', () => {
  const project = edited(example('guard'), (draft) => {
    rename(draft, ['nodes', draft.trees.states.root.id, 'states'], 'chase', 'hunt');
    deleteNode(draft, 'searching');
  });
  expect(checkProject(project).map(({ message }) => message)).toEqual([
    'No tree or decision uses the key "seesPlayer".',
  ]);
  expect(
    project.trees.states.root.transitions.map(({ from, to }) => `${String(from)}>${to}`),
  ).toEqual(['*>flee', 'patrol>hunt', 'hunt>attack', 'attack>hunt']);
});

test.each([
  ['has no name', {}],
  ["has another's name", { case: 'patrol' }],
])('deleting a state that %s leaves the transitions alone', (_, fields) => {
  const sound = edited(example('guard'), ({ trees }) =>
    trees.states.root.transitions.push({ from: 'flee', result: 'failure' }, { to: 'patrol' }),
  );
  const mended = edited(sound, (draft) => {
    draft.trees.states.root.children.push({ id: 'stray', type: 'wait', seconds: 1, ...fields });
    deleteNode(draft, 'stray');
  });
  expect(mended.trees).toEqual(sound.trees);
});

test.each([
  ['fighter', fighter],
  ['guard', example('guard')],
])('anything in the %s can be renamed, and renamed back', (_, project) => {
  for (const section of ['blackboard', 'actions', 'decisions', 'trees', 'scenes', 'variants']) {
    for (const name of Object.keys(project[section] ?? {})) {
      const renamed = edited(project, (draft) => rename(draft, [section], name, 'other'));
      expect(Object.keys(renamed[section])).toEqual(
        Object.keys(project[section]).map((each) => (each === name ? 'other' : each)),
      );
      expect(checkProject(renamed)).toEqual([]);
      expect(
        writeProject(edited(renamed, (draft) => rename(draft, [section], 'other', name))),
      ).toBe(writeProject(project));
    }
  }
});

test('renaming a key leaves text, fields and functions alone, and gets past a slip', () => {
  const project = edited(fighter, (draft) => {
    draft.blackboard.min = { type: 'number' };
    draft.decisions.combat.options[0].when = "min(min, it.min)>minimum and mood='min' or min";
    rename(draft, ['blackboard'], 'min', 'least');
  });
  expect(project.decisions.combat.options[0].when).toBe(
    "min(least, it.min)>minimum and mood='min' or least",
  );
});

test("parameters and a list's fields are renamed wherever they are given or read", () => {
  const named = (speed, goal, range) =>
    edited(fighter, (draft) => {
      draft.actions.patrol.params = { [speed]: { type: 'number' } };
      draft.blackboard.foes = {
        type: 'list',
        default: [{ [range]: 1 }],
        fields: { [range]: { type: 'number' } },
      };
      Object.assign(draft.decisions.combat.options[0], { each: 'foes', when: `it.${range} < 2` });
      draft.trees.main.root.children[1] = {
        id: 'use',
        type: 'subtree',
        tree: 'walk',
        bind: { [goal]: { expr: 'health' } },
      };
      draft.trees.walk = {
        params: { [goal]: { type: 'number' } },
        root: {
          id: 'go',
          type: 'action',
          action: 'patrol',
          args: { [speed]: { expr: `${goal} * 2` } },
        },
      };
    });
  const renamed = edited(named('speed', 'goal', 'range'), (draft) => {
    rename(draft, ['actions', 'patrol', 'params'], 'speed', 'pace');
    rename(draft, ['trees', 'walk', 'params'], 'goal', 'aim');
    rename(draft, ['blackboard', 'foes', 'fields'], 'range', 'gap');
  });
  expect(renamed).toEqual(named('pace', 'aim', 'gap'));
  expect(checkProject(renamed)).toEqual([]);
});

test('deleting a key drops its binding and effects, and leaves its uses as problems', () => {
  const project = edited(fighter, (draft) => deleteNamed(draft, ['blackboard'], 'potions'));
  expect(checkProject(project).map(({ path }) => path.join('.'))).toEqual([
    'decisions.combat.options.2.when',
  ]);
});

test('a composite gathers siblings, and a decorator goes round each', () => {
  const wrapped = (type) =>
    edited(example('guard'), (draft) => wrapNodes(draft, ['search', 'forget'], type)).trees
      .priorities.root.children[2];
  const types = ({ children }) =>
    children.map((child) => [child.type, ...(child.children ?? []).map(({ id }) => id)].join(' '));
  expect(types(wrapped('parallel'))).toEqual(['condition', 'parallel search forget']);
  expect(types(wrapped('succeed'))).toEqual(['condition', 'succeed search', 'succeed forget']);
});

describe('a new option', () => {
  const linesOf = (keys, first, names) =>
    edited(example('fighter'), (draft) => {
      draft.blackboard = Object.fromEntries(keys.map((key) => [key, { type: 'number' }]));
      draft.decisions.fresh = { options: first ? [{ id: 'first', considerations: [first] }] : [] };
      for (const name of names) addOption(draft, 'fresh', name);
    }).decisions.fresh.options.map(
      ({ considerations: [{ input, curve }] }) => `${input} ${curve.from} ${curve.to}`,
    );

  test('crosses the first, then takes an unread key, then crosses both', () => {
    expect(linesOf(['x', 'y'], undefined, ['a', 'b', 'c', 'd', 'e'])).toEqual([
      'x 0 1',
      'x 1 0',
      'y 0 1',
      'x 0.75 0.75',
      'x 0.95 0.4',
    ]);
  });

  test("rises on its rival's key if the rival falls", () => {
    const falling = { input: 'y', curve: { type: 'easeIn', from: 0.8, to: 0.1 } };
    expect(linesOf(['x', 'y'], falling, ['b'])[1]).toBe('y 0 1');
  });
});

test('wrapping an option and deleting the wrapper alone changes nothing', () => {
  const project = edited(fighter, (draft) =>
    dissolveNode(draft, wrapNodes(draft, ['heal'], 'cooldown')[0]),
  );
  expect(project).toEqual(fighter);
});

test("children take their parent's place only where there is room, and stay disabled", () => {
  const guard = edited(example('guard'), (draft) => {
    indexNodes(draft).get('fight').node.disabled = true;
    dissolveNode(draft, 'fight');
  });
  const engage = indexNodes(guard).get('engage');
  expect(outline(engage.node)).toBe('engage(remember near(attack) chase)');
  expect(engage.node.children.map(({ disabled }) => disabled)).toEqual([undefined, true, true]);
  expect(dissolveRefusal(engage)).toBe('It has 3 children, and its place has room for one.');
});

test('a change of type keeps what still has a meaning', () => {
  const project = edited(example('guard'), (draft) => {
    changeType(draft, 'suspicious', 'guard');
    changeType(draft, 'machine', 'utility');
  });
  expect(indexNodes(project).get('suspicious').node).toEqual({
    id: 'suspicious',
    type: 'guard',
    label: 'Lost them?',
    when: 'suspicious',
  });
  expect(project.decisions.decision.options.map(({ id }) => id).join(' ')).toBe(
    'patrol chase attack search flee',
  );
  expect(errorsOf(project)).toEqual(['This node needs exactly one child, but has 0.']);
});

test('beside a key named __proto__, others are renamed and variants change numbers', () => {
  const { project } = readProject(exampleText('fighter').replaceAll('potions', '__proto__'));
  const after = edited(project, (draft) => {
    rename(draft, ['blackboard'], 'health', 'life');
    setNumber(draft, 'coward', ['blackboard', '_proto_', 'default'], 0);
  });
  expect(Object.keys(after.blackboard).toSorted()).toEqual([
    '_proto_',
    'enemyVisible',
    'inCover',
    'life',
  ]);
  expect(JSON.stringify(after.variants.coward.blackboard)).toBe('{"_proto_":{"default":0}}');
});
