import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { deleteNamed, renameNamed } from '../../renderer/document/edits/named.js';
import { addOption, deleteOption, renameOption } from '../../renderer/document/edits/options.js';
import { renameInExpression } from '../../renderer/document/edits/rename-key.js';
import {
  addNode,
  connectionRefusal,
  deleteNode,
  makeRoot,
  moveNode,
  renameState,
} from '../../renderer/document/edits/tree.js';
import { indexNodes } from '../../schemas/node-places.js';
import { newNode } from '../../renderer/document/templates.js';
import { NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { checkProject } from '../../schemas/check.js';
import { readProject } from '../../schemas/read.js';
import { writeProject } from '../../schemas/write.js';
import { example } from '../support/examples.js';

const edited = (project, change) => produce(project, (draft) => void change(draft));
const outline = ({ id, children = [] }) =>
  children.length > 0 ? `${id}(${children.map(outline).join(' ')})` : id;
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
      moveNode(draft, 'heal', { kind: 'child', parent: 'combat', index: 0 }),
    );
    expect(optionIds(project)).toEqual(['heal', 'attack', 'cover']);
  });

  test.each([
    [
      'a node joins it',
      (draft) => moveNode(draft, 'patrol', { kind: 'child', parent: 'combat' }),
      'attack cover heal patrol',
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
      (draft) => renameOption(draft, 'combat', 'heal', 'mend'),
      'attack cover mend',
    ],
  ])('when %s', (_, change, expected) => {
    const project = edited(fighter, change);
    expect(optionIds(project).join(' ')).toBe(expected);
    expect(checkProject(project)).toEqual([]);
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
  expect(connectionRefusal(nodes.get('fight'), 'engage')).toContain('inside its own branch');
  expect(connectionRefusal(nodes.get('flee'), 'patrol')).toContain('no children');
  expect(connectionRefusal(nodes.get('hurt'), 'patrol')).toContain('hold one child');
  expect(connectionRefusal(nodes.get('fight'), 'patrol')).toBeUndefined();
});

test('transitions follow a renamed or deleted state', () => {
  const project = edited(example('guard'), (draft) => {
    renameState(draft, 'chasing', 'hunt');
    deleteNode(draft, 'searching');
  });
  expect(checkProject(project)).toEqual([]);
  expect(
    project.trees.states.root.transitions.map(({ from, to }) => `${String(from)}>${to}`),
  ).toEqual(['*>flee', 'patrol>hunt', 'hunt>attack', 'attack>hunt']);
});

test.each([
  ['fighter', fighter],
  ['guard', example('guard')],
])('anything in the %s can be renamed, and renamed back', (_, project) => {
  for (const section of ['blackboard', 'actions', 'decisions', 'trees', 'scenes', 'variants']) {
    for (const name of Object.keys(project[section] ?? {})) {
      const renamed = edited(project, (draft) => renameNamed(draft, section, name, 'other'));
      expect(Object.keys(renamed[section])).toEqual(
        Object.keys(project[section]).map((each) => (each === name ? 'other' : each)),
      );
      expect(checkProject(renamed)).toEqual([]);
      expect(
        writeProject(edited(renamed, (draft) => renameNamed(draft, section, 'other', name))),
      ).toBe(writeProject(project));
    }
  }
});

test('renaming a key leaves text, fields and functions alone', () => {
  expect(renameInExpression("min(min, it.min)>minimum and mood=='min'", 'min', 'least')).toBe(
    "min(least, it.min)>minimum and mood=='min'",
  );
});

test('deleting a key drops its binding and effects, and leaves its uses as problems', () => {
  const project = edited(fighter, (draft) => deleteNamed(draft, 'blackboard', 'potions'));
  expect(checkProject(project).map(({ path }) => path.join('.'))).toEqual([
    'decisions.combat.options.2.when',
  ]);
});

test('after any run of tree edits, the project saves and reopens whole', () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'add', 'move', 'park', 'root', 'delete'),
    fc.nat(),
    fc.nat(),
    fc.constantFrom(...NODE_TYPES),
  );
  function apply(draft, [kind, first, second, type]) {
    const places = [...indexNodes(draft).values()];
    const [place, other] = [first, second].map((pick) => places[pick % places.length]);
    if (!place) addNode(draft, newNode(type), PARK);
    else if (kind === 'add')
      addNode(
        draft,
        newNode(type),
        connectionRefusal(place) ? PARK : { kind: 'child', parent: place.id },
      );
    else if (kind === 'park') moveNode(draft, place.id, PARK);
    else if (kind === 'root') makeRoot(draft, place.id, PARK);
    else if (kind === 'delete') deleteNode(draft, place.id);
    else if (!connectionRefusal(other, place.id))
      moveNode(draft, place.id, { kind: 'child', parent: other.id, index: second % 3 });
  }
  fc.assert(
    fc.property(fc.array(step, { minLength: 5, maxLength: 30 }), (steps) => {
      let project = fighter;
      for (const each of steps) {
        const before = indexNodes(project).size;
        project = edited(project, (draft) => apply(draft, each));
        expect(each[0] === 'delete' || indexNodes(project).size >= before).toBe(true);
      }
      expect(readProject(writeProject(project))).toEqual({ project });
    }),
    { numRuns: 200 },
  );
});
