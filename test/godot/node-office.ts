/** Importing this gives a test file a Godot project with a small brain, and NPCs to spawn in it. */
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { createProject } from './godot.mjs';
import { resultOf, script } from './node-support.mjs';

export const action = (name) => ({ id: name, type: 'action', action: name });
const option = (id, when) => ({ id, when });
export const brainWith = ({ speed = 2, limit = 0.5, more = [] } = {}) => ({
  format: 'switchpoint-brain',
  version: 2,
  name: 'Test',
  blackboard: {
    health: { type: 'number', default: 1 },
    enemyVisible: { type: 'boolean' },
    name: { type: 'string' },
    visible: { type: 'boolean' },
    speed: { type: 'number', default: speed },
    alert: { type: 'boolean' },
    alarm: { type: 'boolean', shared: true },
    foes: { type: 'list' },
    friend: { type: 'ref' },
    hit: { type: 'event' },
  },
  actions: { stepOut: {}, work: {}, flee: {}, dance: {} },
  decisions: { mood: { options: [option('glad', 'health > 0.5'), option('sad', 'true')] } },
  trees: {
    main: {
      root: {
        id: 'root',
        type: 'selector',
        children: [
          {
            id: 'hurt',
            type: 'guard',
            when: `health < ${limit} or hit`,
            children: [action('flee')],
          },
          {
            id: 'day',
            type: 'sequence',
            mode: 'memory',
            children: [
              { id: 'wake', type: 'subtree', tree: 'raise', bind: { flag: { expr: 'alert' } } },
              action('stepOut'),
              { id: 'desk', type: 'claim', name: 'desk', children: [action('work')] },
            ],
          },
          ...more,
        ],
      },
    },
    raise: {
      params: { flag: { type: 'boolean' } },
      root: { id: 'set', type: 'set', values: { flag: true } },
    },
    dancer: { root: { ...action('dance'), id: 'solo' } },
    coward: { root: { ...action('flee'), id: 'run' } },
  },
  variants: { swift: { blackboard: { speed: { default: 9 } } } },
});
const BRAIN = JSON.stringify(brainWith());

const HELPERS = `
const Npc = preload("res://npc.gd")
func spawn(settings := {}, parent = root):
	var npc = Npc.new(settings)
	parent.add_child(npc)
	return npc
func level():
	var node = Node.new()
	root.add_child(node)
	return node
func write(text):
	FileAccess.open("res://brains/test.brain.json", FileAccess.WRITE).store_string(text)
func named(status):
	return Switchpoint.Status.find_key(status)
func until(test):
	while not test.call():
		await process_frame
`;

export let project;
beforeAll(async () => {
  project = await createProject({
    copy: { 'npc.gd': 'test/godot/node-npc.gd' },
    files: { 'brains/test.brain.json': BRAIN, 'items.json': '{ "sword": 3 }' },
  });
});
beforeEach(() => project.write('brains/test.brain.json', BRAIN));
afterAll(() => project?.remove());

export async function outcome(body, input?) {
  project.write('main.gd', script(body, input) + HELPERS);
  const output = await project.run('main.gd', { seconds: 60 });
  return { result: resultOf(output), errors: output.errors };
}

export async function run(body, input?) {
  const { result, errors } = await outcome(body, input);
  expect(errors).toEqual([]);
  return result;
}
