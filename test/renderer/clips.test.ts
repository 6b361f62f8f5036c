import { describe, expect, test } from 'vitest';
import { copyNodes } from '../../renderer/core/edits/copy.js';
import { pasteNodes } from '../../renderer/core/edits/paste.js';
import { newProject } from '../../renderer/core/edits/templates.js';
import { deleteNode, placeOf } from '../../renderer/core/edits/tree.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import { checkProject } from '../../schemas/check/project.js';
import { readClip, writeClip } from '../../schemas/files/clip.js';
import { writeProject } from '../../schemas/files/write.js';
import { HEADER } from '../support/brains.js';
import { edited, errorsOf, outline } from '../support/edits.js';
import { example } from '../support/examples.js';

const fighter = example('fighter');
const ROOT = { kind: 'root', tree: 'main' };
const clipOf = (project, ...ids) =>
  readClip(
    writeClip(
      copyNodes(
        project,
        ids.map((id) => placeOf(project, id)),
      ),
    ),
  ).clip;
const pasted = (project, clip, to, isMove = false, tree = 'main') =>
  edited(project, (draft) => pasteNodes(draft, clip, { tree, to, isOwn: isMove, isMove }));

const withNewCurveIds = (decisions) =>
  JSON.parse(JSON.stringify(decisions), (_, part) =>
    part.input ? { ...part, id: expect.stringMatching(/^(?!health)\w{6}$/) } : part,
  );

test('a branch brings the keys, actions, decisions and bindings that it needs, and no others', () => {
  const project = pasted(newProject(), clipOf(fighter, 'combat'), ROOT);
  expect(checkProject(project)).toEqual([]);
  expect(project).toMatchObject({
    blackboard: fighter.blackboard,
    decisions: withNewCurveIds(fighter.decisions),
    bindings: { keys: fighter.bindings.keys },
  });
  expect(Object.keys(project.actions)).toEqual(['attack', 'takeCover', 'heal']);
  expect(project.bindings.actions.heal).toEqual(fighter.bindings.actions.heal);
});

test("a subtree comes along, and a tree's parameter becomes a key", () => {
  const source = edited(example('guard'), (draft) => {
    draft.trees.outer = {
      params: { bold: { type: 'boolean' } },
      root: {
        id: 'top',
        type: 'guard',
        when: 'bold',
        children: [{ id: 'use', type: 'subtree', tree: 'states' }],
      },
    };
  });
  const project = pasted(newProject(), clipOf(source, 'top'), ROOT);
  expect(checkProject(project)).toEqual([]);
  expect([Object.keys(project.trees), project.blackboard.bold]).toEqual([
    ['main', 'states'],
    { type: 'boolean' },
  ]);
});

test('what differs under the same name is brought under a new one, and nothing is overwritten', () => {
  const target = edited(newProject(), (draft) => {
    draft.blackboard = { potions: { type: 'string' }, health: { type: 'number', max: 100 } };
    draft.decisions = { combat: { inertia: 0.1 } };
  });
  const project = pasted(target, clipOf(fighter, 'combat'), ROOT);
  expect(errorsOf(project)).toEqual([]);
  expect(project).toMatchObject({ blackboard: target.blackboard, decisions: target.decisions });
  expect(project.trees.main.root.decision).toBe('combat2');
  expect(project.decisions.combat2.options[2].when).toBe('enemyVisible and potions2 > 0');
  expect(project.decisions.combat2.options[2].considerations[0].input).toBe('health2');
  expect(project.bindings.actions.heal.effects).toEqual({ potions2: -1 });
});

test('pasting twice declares once, and gives the second copy ids of its own', () => {
  const clip = clipOf(fighter, 'priorities');
  const once = pasted(newProject(), clip, ROOT);
  const twice = pasted(once, clip, { kind: 'child', parent: once.trees.main.root.id });
  expect(twice.decisions).toEqual(once.decisions);
  expect(outline(twice.trees.main.root.children[2])).toMatch(
    /^\w{6}\(\w{6}\(\w{6} \w{6} \w{6}\) \w{6}\)$/,
  );
  expect(errorsOf(twice)).toEqual([]);
});

test('an option that is cut and pasted back keeps its curves, and the file its text', () => {
  const cut = edited(fighter, (draft) => deleteNode(draft, 'cover'));
  const back = pasted(
    cut,
    clipOf(fighter, 'cover'),
    { kind: 'child', parent: 'combat', before: 'heal' },
    true,
  );
  expect(writeProject(back)).toBe(writeProject(fighter));
});

test("one node's own JSON is read, other text is passed over, and a mistake is placed", () => {
  expect(readClip('{ "type": "wait", "seconds": 2 }').clip).toEqual({
    nodes: [{ type: 'wait', seconds: 2 }],
  });
  expect([readClip('hello'), readClip('{ "a": 1 }')]).toEqual([{}, {}]);
  expect(readClip('{ "type": "wait",\n  "secnds": 2 }').problem).toMatchObject({
    line: 2,
    column: 3,
    message: expect.stringContaining('Did you mean "seconds"?'),
  });
});

test("a state that is cut and pasted back has its transitions, variants' numbers and frame", () => {
  const guard = edited(example('guard'), (draft) => {
    Object.assign(draft.trees.states.root.children[1], { type: 'wait', seconds: 1 });
    delete draft.trees.states.root.children[1].action;
    draft.variants = { slow: { nodes: { chasing: { seconds: 5 } } } };
    draft.editor = {
      canvases: { states: { frames: [{ id: 'f', text: 'Hunt', nodes: ['chasing'] }] } },
    };
  });
  const cut = edited(guard, (draft) => deleteNode(draft, 'chasing'));
  const back = pasted(
    cut,
    clipOf(guard, 'chasing'),
    { kind: 'child', parent: 'machine', before: 'attacking' },
    true,
    'states',
  );
  const routes = ({ trees }) =>
    trees.states.root.transitions.map((each) => ({ ...each, from: new Set([each.from].flat()) }));
  expect([routes(back), back.variants]).toEqual([routes(guard), guard.variants]);
  expect(back.editor.canvases.states.frames).toMatchObject([{ text: 'Hunt', nodes: ['chasing'] }]);
});

test('a tree that looks the same but runs a different subtree is not taken for the same', () => {
  const moving = (action) =>
    edited(newProject(), (draft) => {
      const use = (tree) => ({ id: `use-${tree}`, type: 'subtree', tree });
      draft.actions = { [action]: {} };
      draft.trees = {
        main: { root: { id: 'top', type: 'sequence', children: [use('move'), use('hunt')] } },
        hunt: { root: { ...use('move'), id: 'inner' } },
        move: { root: { id: 'go', type: 'action', action } },
      };
    });
  const { trees } = pasted(moving('walk'), clipOf(moving('fly'), 'top'), {
    kind: 'child',
    parent: 'top',
  });
  expect([trees.hunt2.root.tree, trees.move2.root.action, trees.move.root.action]).toEqual([
    'move2',
    'fly',
    'walk',
  ]);
});

const duplicated = (project, id, parent, tree = 'main') =>
  edited(project, (draft) =>
    pasteNodes(draft, clipOf(project, id), { tree, to: { kind: 'child', parent }, isOwn: true }),
  );

test("a duplicated option has curve ids of its own, which the variants' numbers follow", () => {
  const project = duplicated(fighter, 'cover', 'combat');
  const [{ id }] = project.decisions.combat.options[3].considerations;
  expect(id).not.toBe('health');
  expect(project.variants.coward.decisions.combat.options).toMatchObject({
    cover: { considerations: { health: { curve: { to: 0.6 } } } },
    cover2: { considerations: { [id]: { curve: { to: 0.6 } } } },
  });
  expect(errorsOf(project)).toEqual([]);
});

test('a copy has new ids even where the old ones are free, as on another git branch', () => {
  const elsewhere = edited(fighter, (draft) => deleteNode(draft, 'patrol'));
  const project = edited(elsewhere, (draft) =>
    pasteNodes(draft, clipOf(fighter, 'patrol'), {
      tree: 'main',
      to: { kind: 'child', parent: 'priorities' },
      isOwn: true,
    }),
  );
  expect(project.trees.main.root.children[1]).toMatchObject({
    action: 'patrol',
    id: expect.not.stringMatching(/^patrol$/),
  });
});

const patient = edited(example('guard'), (draft) => {
  draft.variants = {
    patient: { nodes: { machine: { transitions: { 'give-up': { after: 4 } } } } },
  };
});

test("a copied machine's transitions have ids of their own, which the variants' numbers follow", () => {
  const project = duplicated(patient, 'machine', 'priorities', 'priorities');
  const copy = project.trees.priorities.root.children.at(-1);
  const { id } = copy.transitions.at(-1);
  expect(id).not.toBe('give-up');
  expect(project.variants.patient.nodes[copy.id]).toEqual({ transitions: { [id]: { after: 4 } } });
});

test("a cut state brings back the variants' numbers for its transitions", () => {
  const cut = edited(patient, (draft) => deleteNode(draft, 'searching'));
  const to = { kind: 'child', parent: 'machine', before: 'fleeing' };
  expect(cut.variants).toEqual({ patient: {} });
  expect(pasted(cut, clipOf(patient, 'searching'), to, true, 'states').variants).toEqual(
    patient.variants,
  );
});

test('a pasted key named time does not take over the clock', () => {
  const source = edited(newProject(), (draft) => {
    draft.blackboard = { time: { type: 'number' } };
    draft.trees.main.root = { id: 'late', type: 'condition', when: 'time > 0.5' };
  });
  const project = pasted(newProject(), clipOf(source, 'late'), ROOT);
  expect([Object.keys(project.blackboard), project.trees.main.root.when]).toEqual([
    ['time2'],
    'time2 > 0.5',
  ]);
});

describe("the variants' numbers for what a branch brings", () => {
  const points = {
    type: 'points',
    keys: [
      { id: 'a', x: 0, y: 0 },
      { id: 'b', x: 1, y: 1 },
    ],
  };
  const considerations = [
    { id: 'shared', input: 'x', curve: { use: 'near' } },
    { id: 'own', input: 'x', curve: points },
  ];
  const serving = { id: 'use', type: 'subtree', tree: 'part', case: 'go' };
  const source = {
    ...HEADER,
    blackboard: { x: { type: 'number', default: 0.5 } },
    curves: { near: { type: 'bell', center: 0.1 } },
    decisions: { pick: { options: [{ id: 'go', considerations }] } },
    trees: {
      main: { root: { id: 'top', type: 'utility', decision: 'pick', children: [serving] } },
      part: { root: { id: 'mark', type: 'set', values: { x: 0.1 } } },
    },
    variants: {
      bold: {
        blackboard: { x: { default: 0.7 } },
        curves: { near: { center: 0.6 } },
        decisions: {
          pick: {
            options: { go: { considerations: { own: { curve: { keys: { b: { y: 0.5 } } } } } } },
          },
        },
        nodes: { mark: { values: { x: 0.9 } } },
      },
      shy: { curves: { near: { center: 0.2 } } },
    },
  };
  const into = (sections) =>
    pasted(
      { ...HEADER, trees: { main: {} }, variants: { bold: {} }, ...sections },
      clipOf(source, 'top'),
      ROOT,
    );
  function played(project, variant, key = 'x') {
    const agent = loadBrain(resolveProject(project), { variant }).createAgent();
    const scores = agent.scores('pick');
    agent.tick(1);
    return [scores, agent.get(key)];
  }

  test('come along, for the variants that both projects have', () => {
    const project = into({});
    expect(played(project, 'bold')).toEqual(played(source, 'bold'));
    expect(played(project, 'bold')).not.toEqual(played(project));
    expect(Object.keys(project.variants)).toEqual(['bold']);
  });

  test('follow new names, and leave the numbers of the old ones alone', () => {
    const project = into({
      blackboard: { x: { type: 'boolean' } },
      curves: { near: { type: 'bell', center: 0.9 } },
      variants: { bold: { curves: { near: { center: 0.8 } } } },
    });
    expect(project.variants.bold.curves).toEqual({ near: { center: 0.8 }, near2: { center: 0.6 } });
    expect(played(project, 'bold', 'x2')).toEqual(played(source, 'bold'));
  });

  test('do not change a curve that the project has already', () => {
    expect(into({ curves: source.curves }).variants.bold.curves).toBeUndefined();
  });
});
