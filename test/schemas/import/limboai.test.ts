import { describe, expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { allNodes, imported, importedAll, outline, refusal } from '../../support/imports.js';
import {
  behaviorTree,
  ext,
  godotText,
  plan,
  raw,
  resource,
  saved,
  task,
  tres,
  variable,
} from '../../support/limboai.js';
import { GO, go, KEYS, set, vector } from './limboai-pieces.js';

const problemsOf = (project) => allNodes(project).flatMap(({ differs }) => differs ?? []);

test('names, comments, disabled tasks and the description are kept', async () => {
  const comment = (text) => task('Comment', { custom_name: text });
  const steps = [comment('First'), go({ custom_name: 'Leave' }), go({ _enabled: false })];
  const text = tres(task('Sequence', {}, ...steps, comment('Last')), { description: 'A\nB\n' });
  const { project, root } = await imported(text);
  expect(project.trees.in.note).toBe('A\nB');
  expect(root.children.map(outline)).toEqual([
    `${GO} label=Leave note=First`,
    `${GO} disabled=true note=Last`,
  ]);
  expect((await imported(`\ufeff${text.replaceAll('\n', '\r\n')}`)).project).toEqual(project);
});

describe('a plan', () => {
  test('gives keys their types, values and ranges', async () => {
    const more = { 'var/x/hint': 1, 'var/x/hint_string': '-1,2.5,0.1,or_greater' };
    const values = { n: 0, x: 0.5, on: true, at: vector(0, 0), time: 'noon' };
    const { project } = await imported(tres(go(), { blackboard_plan: plan(values, more) }));
    expect(project.blackboard).toEqual({
      n: { type: 'number', integer: true },
      x: { type: 'number', default: 0.5, min: -1, max: 2.5 },
      on: { type: 'boolean', default: true },
      at: { type: 'vector', default: [0, 0] },
      time_: { type: 'string', default: 'noon' },
    });
  });

  test('leaves a problem for what only the game can supply', async () => {
    const values = { home: raw('NodePath("../Home")'), health: 1 };
    const blackboard_plan = plan(values, { 'binding/health': raw('NodePath("..:hp")') });
    const { project, root } = await imported(tres(go(), { blackboard_plan }));
    expect(project.blackboard.home.type).toBe('ref');
    expect(root.differs).toMatch(/"home" started as \.\.\/Home.*\n"health" was bound to .*:hp/);
  });

  test('keeps its own value where another tree has a different one', async () => {
    const of = (speed) => tres(go({ by: variable('speed') }), { blackboard_plan: plan({ speed }) });
    const { project } = await importedAll({ 'a.tres': of(1), 'b.tres': of(2), 'c.tres': of(1) });
    const seen = [];
    const Go = ({ args }) => (seen.push(args.by), 'success');
    const brain = loadBrain(exportBrain(project), { actions: { Go } });
    for (const tree of ['a', 'b', 'c']) brain.createAgent({ tree }).tick(0);
    expect(seen).toEqual([1, 2, 1]);
    expect(problemsOf(project)).toEqual([expect.stringContaining('starts "speed" differently')]);
  });
});

describe('a subtree', () => {
  const CHASE = tres(go({ by: variable('speed'), to: variable('foe') }), {
    blackboard_plan: plan({ speed: 3 }),
  });
  const chase = (blackboard_plan = null, path = 'res://ai/chase.tres') =>
    task('Subtree', { subtree: ext('BehaviorTree', path), blackboard_plan });
  const MAIN = tres(
    task(
      'Sequence',
      {},
      chase(),
      chase(plan({ speed: 0 })),
      chase(plan({}, { 'mapping/speed': 'n' })),
    ),
    { blackboard_plan: KEYS },
  );

  test.each([
    ['given', () => importedAll({ 'chase.tres': CHASE, 'main.tres': MAIN })],
    ['found by its path', () => imported(MAIN, { 'res:/ai/chase.tres': CHASE })],
  ])('in a file that is %s has its plan as parameters', async (_, run) => {
    const { project, root } = await run();
    expect(root.children.map(outline)).toEqual([
      'subtree tree=chase',
      'subtree bind={"speed":0} memory=true tree=chase',
      'subtree bind={"speed":{"expr":"n"}} tree=chase',
    ]);
    expect(Object.keys(project.trees.chase.params)).toEqual(['speed']);
    expect(project.blackboard).toHaveProperty('foe');
  });

  test('that is missing keeps its settings, and a binary one says what to do', async () => {
    const { root } = await imported(tres(chase(plan({ speed: 4 }), 'res://chase.res')));
    expect(root.note).toBe('speed starts at 4');
    expect(root.differs).toMatch(/save it as a \.tres file.*\n.*"chase" was in no imported file/);
  });

  test('writes its own variable, and says where it cannot', async () => {
    const scope = (...steps) => task('NewScope', {}, task('Sequence', {}, ...steps));
    const { project } = await imported(tres(scope(set('mine', 0, saved(1)))));
    expect([project.blackboard, problemsOf(project)]).toEqual([undefined, []]);
    const shadowing = await imported(tres(scope(set('n', 1, saved(1))), { blackboard_plan: KEYS }));
    expect(problemsOf(shadowing.project)).toEqual([expect.stringContaining('a copy of "n"')]);
  });

  test('that runs itself fails there, with a problem', async () => {
    const { project } = await importedAll({
      'chase.tres': tres(chase(null, 'res://b.tres')),
      'b.tres': tres(chase()),
    });
    expect(problemsOf(project)).toEqual([expect.stringContaining('(chase → b → chase)')]);
    expect(outline(project.trees.b.root)).toBe('selector label=chase again');
  });
});

test("a file that starts with a comment is read with Windows' line ends too", async () => {
  const { root } = await imported(`; Made by hand\n${tres(go())}`.replaceAll('\n', '\r\n'));
  expect(root.action).toBe('Go');
});

describe('a scene', () => {
  const tree = behaviorTree(go(), { blackboard_plan: plan({ speed: 1 }) });
  const sceneOf = (behavior_tree) =>
    godotText(
      resource('', { behavior_tree, blackboard_plan: plan({ speed: 5 }) }),
      '[node name="Brain" type="BTPlayer"]',
    );

  test("gives its embedded tree, with the player's values", async () => {
    const { project } = await importedAll({ 'bat.tscn': sceneOf(tree) });
    expect([project.main, project.blackboard.speed.default]).toEqual(['bat', 5]);
    expect(problemsOf(project)).toEqual([]);
  });

  test('gives its Beehave tree too', async () => {
    const script =
      '[ext_resource type="Script" path="res://addons/beehave/nodes/beehave_tree.gd" id="b"]';
    const hive = '[node name="Hive" type="Node" parent="."]\nscript = ExtResource("b")';
    const scene = `${sceneOf(tree).replace('\n', `\n${script}\n`)}\n${hive}\n`;
    const { project } = await importedAll({ 'bat.tscn': scene });
    expect(Object.keys(project.trees)).toEqual(['bat', 'Hive']);
  });

  test('leaves a problem where it changes the plan of a tree that others may share', async () => {
    const scene = sceneOf(ext('BehaviorTree', 'res://fly.tres'));
    const { root } = await importedAll({ 'bat.tscn': scene, 'fly.tres': godotText(tree) });
    expect(root.differs).toContain('In bat.tscn, "speed" started at 5');
    expect(await refusal(scene)).toContain('The tree res://fly.tres was not found');
  });
});

describe('a file is refused', () => {
  const nested = (levels, width, leaf = go()) =>
    levels === 0
      ? leaf
      : task('Sequence', {}, ...Array(width).fill(nested(levels - 1, width, leaf)));

  test.each([
    ['with only a plan', godotText(KEYS), /holds no BehaviorTree/],
    [
      'with a task that holds itself',
      tres(nested(1, 1)).replace('[SubResource("r0")]', '[SubResource("r1")]'),
      /300/,
    ],
    ['with shared tasks that double', tres(nested(40, 2)), /100000 nodes/],
    [
      'with a long text in a shared task',
      tres(nested(9, 2, go({ text: 'x'.repeat(1e5) }))),
      /16 MB/,
    ],
  ])('%s', async (_, text, message) => {
    expect(await refusal(text)).toMatch(message);
  });
});
