import { expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { checkBrain } from '../../schemas/check/project.js';
import { typescriptBindings } from '../../schemas/export/bindings/typescript.js';
import { exportedFiles } from '../../schemas/export/files.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { example } from '../support/examples.js';

test('a brain has no scenes, bindings, notes, parked or disabled nodes, or overrides of those', () => {
  const project = example('fighter');
  const [combat, patrol] = project.trees.main.root.children;
  combat.children[2].disabled = true;
  patrol.note =
    project.blackboard.health.note =
    project.decisions.combat.options[0].note =
      'secret';
  project.editor = {
    parked: { main: [{ x: 0, y: 0, node: { id: 'loose', type: 'wait', seconds: 1 } }] },
  };
  project.variants = {
    brute: {
      nodes: { loose: { seconds: 2 } },
      decisions: { combat: { options: { attack: { weight: 2 }, heal: { weight: 0 } } } },
    },
  };
  expect(checkBrain(project)).toEqual([]);

  const brain = exportBrain(project);
  expect(Object.keys(brain)).toEqual([
    'format',
    'version',
    'name',
    'blackboard',
    'actions',
    'decisions',
    'trees',
    'variants',
  ]);
  expect(brain.format).toBe('switchpoint-brain');
  expect(JSON.stringify(brain)).not.toMatch(/secret|loose|disabled/);
  expect(brain.decisions.combat.options.map(({ id }) => id)).toEqual(['attack', 'cover']);
  expect(checkBrain(readProject(writeProject(brain)).project)).toEqual([]);
  expect(exportBrain(project, { variant: 'brute' }).decisions.combat.options[0].weight).toBe(2);
});

test('a chosen tree takes its subtrees along, and becomes the main one', () => {
  const project = example('guard');
  project.trees.wrapper = { root: { type: 'subtree', tree: 'states' } };
  const brain = exportBrain(project, { trees: ['wrapper'] });
  expect([Object.keys(brain.trees), brain.main]).toEqual([['states', 'wrapper'], 'wrapper']);
  expect(() => exportBrain(project, { trees: ['state'] })).toThrow('Did you mean "states"?');
});

test('a decision alone needs no actions', () => {
  const agent = loadBrain(exportBrain(example('fighter'), { decisions: ['combat'] })).createAgent();
  agent.set('health', 0.3);
  expect(agent.decide('combat')).toBe('cover');
});

test('a part takes only the keys that it uses, unless all are asked for', () => {
  const keysOf = (choice) =>
    Object.keys(exportBrain(example('squad'), { decisions: ['respond'], ...choice }).blackboard);
  expect(keysOf({})).toEqual(['health', 'enemies', 'covers', 'target']);
  expect(keysOf({ allKeys: true })).toEqual(Object.keys(example('squad').blackboard));
  for (const trees of [['guard'], ['engage'], ['investigate']])
    expect(checkBrain(exportBrain(example('squad'), { trees }))).toEqual([]);
});

test('in TypeScript bindings, any name stays a string', () => {
  const name = '"*/ <b>\n';
  const text = typescriptBindings({
    name,
    blackboard: JSON.parse('{ "__proto__": { "type": "string", "values": ["a\'b"] } }'),
    trees: { [name]: { root: { type: 'action', action: name } } },
  });
  expect(text).toContain(`"__proto__": "" | "a'b";`);
  expect(text).toContain('export interface BBrain {');
  expect(text.replaceAll(JSON.stringify(name), '')).not.toContain('<b>');
});

test('a Godot export refuses two names that give one method', () => {
  const exporting = (settings, ...nodes) => {
    const children = nodes.map((node, at) => ({ ...node, id: `n${at}` }));
    const declared = { 'my key': {}, my_key: {}, myKey: {} };
    const project = {
      ...example('fighter'),
      actions: declared,
      conditions: declared,
      trees: { main: { root: { id: 'all', type: 'sequence', children } } },
    };
    return () => exportedFiles(project, { file: 'a.brain.json', ...settings });
  };
  const action = (name) => ({ type: 'action', action: name });
  const condition = (name) => ({ type: 'condition', call: name });
  const godot = { gdscript: 'a_brain.gd' };

  expect(exporting(godot, action('my key'), action('my_key'))).toThrow(
    'In Godot, the action "my key" and the action "my_key" would both call tick_my_key(). Rename one.',
  );
  expect(exporting({ engine: 'godot' }, condition('myKey'), condition('my_key'))).toThrow(
    'the condition "myKey" and the condition "my_key" would both call check_my_key()',
  );
  expect(exporting(godot, action('myKey'), { type: 'custom', name: 'myKey' })).toThrow(
    'the action "myKey" and the custom node "myKey"',
  );
  expect(exporting(godot, action('myKey'), action('myKey'), condition('my_key'))).not.toThrow();
  expect(exporting({}, action('my key'), action('my_key'))).not.toThrow();
});
