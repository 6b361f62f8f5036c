import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { exportBrain } from '../../schemas/export/resolve.js';
import { createProject } from './godot.mjs';
import { brainOf, soon, startBoth } from './link/session.js';

let project;
beforeAll(async () => {
  project = await createProject({ copy: { link: 'test/godot/link', suite: 'test/godot/suite' } });
});
afterAll(() => project?.remove());

const testing = (when) => brainOf(({ trees }) => (trees.main.root.children[1].when = when));
const timid = testing('health > 2');
const hold = (isHeld) => ({ type: 'hold', agent: 1, isHeld });
const set = (key, value) => ({ type: 'set', agent: 1, key, value });
const WATCH = { type: 'watch', agent: 1 };

describe('a linked node', () => {
  test('shares a connection with those of its brain and variant, and can change over', async () => {
    const { editor, game } = await startBoth(project);
    await game.run('game.spawn("B")', 'game.spawn("C", {"variant": "shy"})');
    await soon(() => [editor.names(1), editor.names(2)]).toEqual([['A', 'B'], ['C']]);
    expect(editor.heard('hello').map(({ variant }) => variant)).toEqual([undefined, 'shy']);
    await editor.edit(
      brainOf(({ variants }) => (variants.shy.blackboard.nerve.default = 0.9)),
      2,
    );
    await game.run('a.agent.variant = "shy"');
    await soon(() => [editor.names(1), editor.names(2)]).toEqual([['B'], ['C', 'A']]);
    expect(await game.run('return [a.agent.get_key("nerve"), a.starts]')).toEqual([0.9, 1]);
  });

  test('takes edits, as do later ones, and reads the property of a new key', async () => {
    const { editor, game } = await startBoth(project);
    const armed = { ...timid, blackboard: { ...timid.blackboard, ammo: { type: 'number' } } };
    expect(await editor.edit(armed)).toBeUndefined();
    await game.soon('[a.doing, a.agent.get_key("ammo")]').toEqual(['b', 7]);
    await game.run('a.free()', 'game.spawn("A")');
    await game.soon('[a.doing, a.starts]').toEqual(['b', 1]);
    const dancing = brainOf(({ trees }) => (trees.main.root.children[2].action = 'dance'));
    expect(await editor.edit(dancing)).toBe('The NPC lacks these methods: tick_dance.');
  });

  test('pins a key that comes from a property', async () => {
    const { editor, game } = await startBoth(project);
    editor.send(set('health', 0.2));
    await soon(() => editor.list()[0].pinned).toEqual(['health']);
    await game.run('a.health = 0.8');
    expect(await game.run('return [a.agent.get_key("health"), a.doing]')).toEqual([0.2, 'b']);
    editor.send({ type: 'release', agent: 1, key: 'health' });
    await game.soon('[a.agent.get_key("health"), a.doing]').toEqual([0.8, 'a']);
  });

  test("goes to another tree with the game's value for a pinned key", async () => {
    const { editor, game } = await startBoth(project);
    await game.run('a.agent.set_key("nerve", 0.4)');
    editor.send(set('nerve', 0.9));
    await soon(() => editor.list()[0].pinned).toEqual(['nerve']);
    expect(await game.run('a.agent.tree = "other"', 'return a.agent.get_key("nerve")')).toBe(0.4);
  });

  test('stays listed, and takes an edit, while the game is paused', async () => {
    const { editor, game } = await startBoth(project);
    await game.run('game.spawn("B")');
    editor.send(hold(true));
    await soon(() => editor.list().map(({ isHeld }) => isHeld)).toEqual([true, undefined]);
    await game.run('game.paused = true');
    expect(await editor.edit(timid)).toBeUndefined();
    await game.rounds(14);
    expect(editor.names()).toEqual(['A', 'B']);
    await game.run('game.paused = false');
    await game.soon('game.root.get_node("B").doing').toBe('b');
  });

  test('is not kept alive, though it is watched and held', async () => {
    const { editor, game } = await startBoth(project, '{"group": "G"}');
    editor.send(WATCH);
    await soon(() => editor.heard('tick').length).toBeGreaterThan(0);
    editor.send(hold(true));
    await game.soon('a.can_process()').toBe(false);
    await game.run('game.kept.brain = a.agent.brain', 'game.kept.it = weakref(a.agent.instance)');
    expect(await game.run('a.free()', 'return game.kept.it.get_ref() == null')).toBe(true);
    await soon(editor.names).toEqual([]);
  });
});

describe('a held node', () => {
  const MODES = '[a.process_mode, a.disable_mode, a.hitbox.disable_mode]';

  test.each(['PHYSICS', 'MANUAL'])('that ticks in %s freezes, and can be hit', async (mode) => {
    const settings = `{"tick_mode": SwitchpointAgent.TickMode.${mode}}`;
    const { editor, game } = await startBoth(project, settings);
    await game.run('a.process_mode = Node.PROCESS_MODE_ALWAYS');
    const modes = await game.run(`return ${MODES}`);
    editor.send(hold(true));
    await game.soon('a.can_process()').toBe(false);
    const steps = await game.run('return a.steps');
    editor.send(set('nerve', 3));
    await game.soon('a.agent.get_key("nerve")').toBe(3);
    await game.rounds(1);
    expect(await game.run('return [a.steps, a.doing, a.count_hits()]')).toEqual([steps, 'a', 2]);
    editor.send(hold(false));
    await game.soon('a.doing').toBe('b');
    expect(await game.run(`return [${MODES}, a.holds]`)).toEqual([modes, [true, false]]);
  });

  test('leaves its body alone if it is told to', async () => {
    const { editor, game } = await startBoth(project, '{"freeze_when_held": false}');
    editor.send(hold(true));
    await game.soon('a.holds').toEqual([true]);
    const [steps, time] = await game.run('return [a.steps, a.agent.save().time]');
    await game.soon('a.steps').toBeGreaterThan(steps + 5);
    expect(await game.run('return a.agent.save().time')).toBe(time);
  });

  test.each([
    ['the editor goes', ({ editor }) => editor.close()],
    ['it is switched off', ({ game }) => game.run('a.agent.active = false')],
    ['its agent is freed', ({ game }) => game.run('a.agent.free()')],
    ['it is given another tree', ({ game }) => game.run('a.agent.tree = "other"')],
  ])('gives its body back when %s', async (_, end) => {
    const both = await startBoth(project);
    both.editor.send(hold(true));
    await both.game.soon('a.can_process()').toBe(false);
    await end(both);
    await both.game.soon('a.can_process()').toBe(true);
    expect(await both.game.run(`return ${MODES}`)).toEqual([0, 0, 0]);
  });
});

describe('a new export', () => {
  const exportTo = async (game, brain) => {
    await game.run('a.agent.brain_reloaded.connect(func(): game.kept.reloaded = true)');
    project.write('sentry.brain.json', JSON.stringify(brain, null, 2));
    await game.soon('"reloaded" in game.kept').toBe(true);
  };

  test('of what the editor has sent disturbs nothing', async () => {
    const { editor, game } = await startBoth(project);
    const file = { ...timid, actions: { a: {}, b: {}, c: {}, d: {}, unused: {} } };
    await editor.edit(
      exportBrain(file, { trees: ['main', 'other'], decisions: ['stance'], allKeys: true }),
    );
    editor.send(set('health', 0.3));
    await soon(() => editor.list()[0].pinned).toEqual(['health']);
    await exportTo(game, exportBrain(file));
    editor.send(WATCH);
    await soon(() => editor.heard('tick')[0]).toMatchObject({ revision: 1, keys: { health: 0.3 } });
    expect(editor.heard('hello')).toHaveLength(1);
  });

  test('lets the game take a rename that it had refused', async () => {
    const { editor, game } = await startBoth(project);
    const renamed = (brain) => JSON.parse(JSON.stringify(brain).replaceAll('other', 'spare'));
    expect(await editor.edit(renamed(timid))).toMatch(/still needs the tree "other"/);
    await exportTo(game, renamed(timid));
    await game.soon('a.doing').toBe('b');
    await soon(() => editor.names(2)).toEqual(['A']);
    expect(editor.heard('hello')[1].trees).toEqual(['main', 'spare']);
    expect(await editor.edit(renamed(brainOf()), 2)).toBeUndefined();
    await game.soon('a.doing').toBe('a');
  });

  test('takes over from the last edit once the editor has gone', async () => {
    const { editor, game } = await startBoth(project);
    await editor.edit(timid);
    await game.soon('a.doing').toBe('b');
    await editor.close();
    await exportTo(game, testing('health > 0'));
    expect(await game.run('a.agent.tick(0.1)', 'return a.doing')).toBe('a');
  });
});
