/** Each sample is counted here with patterns of its own, and none of the importer's code. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { countBy } from 'remeda';
import { expect, test, vi } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { godotForFile } from '../godot/support.js';
import { allNodes, importedAll, play } from '../support/imports.js';

const SAMPLES = resolve(import.meta.dirname, '../../../shared/samples/limboai');
const FILES = readdirSync(SAMPLES).filter((name) => name.endsWith('.tres'));
const textOf = (name) => readFileSync(join(SAMPLES, name), 'utf8');
const importOf = (...names) =>
  importedAll(Object.fromEntries(names.map((name) => [name, textOf(name)])));

const BECOMES = {
  Action: 'action',
  AlwaysSucceed: 'succeed',
  CallMethod: 'action',
  Condition: 'condition',
  Cooldown: 'cooldown',
  Parallel: 'parallel',
  PlayAnimation: 'action',
  Probability: 'chance',
  ProbabilitySelector: 'random',
  RandomWait: 'wait',
  Repeat: 'repeat',
  RunLimit: 'limit',
  Selector: 'selector',
  Sequence: 'sequence',
  TimeLimit: 'timeout',
  Wait: 'wait',
};

test.each(FILES)(
  '%s keeps every task, differs only at its time limits, and plays',
  async (name) => {
    const { project } = await importOf(name);
    const nodes = allNodes(project);
    const tasks = [...textOf(name).matchAll(/^\[sub_resource type="BT(\w+)"/gm)];
    expect(countBy(nodes, ({ type }) => type)).toEqual(countBy(tasks, ([, kind]) => BECOMES[kind]));
    expect(nodes.filter(({ differs }) => differs)).toEqual(
      nodes.filter(({ type }) => type === 'timeout'),
    );

    // The sandbox answers no to a game's condition, and so never gets past one.
    const reached = (node) => {
      const children = node.children ?? [];
      const stop = children.findIndex(({ type }) => type === 'condition');
      return [
        node.action ?? [],
        ...children.slice(0, stop < 0 ? undefined : stop).map(reached),
      ].flat();
    };
    const { actions, problems } = play(project, 6000);
    expect(problems).toEqual([]);
    expect(new Set(actions)).toEqual(new Set(reached(project.trees[project.main].root)));
  },
);

test('the samples import together', async () => {
  const { project } = await importOf(...FILES);
  expect(Object.keys(project.trees)).toEqual(FILES.map((name) => name.replace('.tres', '')));
});

vi.setConfig({ hookTimeout: 120_000 });
const run = godotForFile();
const TICKS = 3000;

/** In both games, one action in seven outlasts any time limit, and two tests in five hold. */
function inTypeScript(brain) {
  const log = [];
  let [tick, starts, checks] = [0, 0, 0];
  const note = (stage, name, { args }) => log.push([tick, stage, name, { ...args }]);
  const each = (names, make) =>
    Object.fromEntries(Object.keys(names ?? {}).map((name) => [name, make(name)]));
  const agent = loadBrain(brain, {
    actions: each(brain.actions, (name) => ({
      start(context) {
        note('start', name, context);
        context.state.endsAt = tick + (++starts % 7 === 0 ? 50 : 2);
      },
      tick: ({ state }) => (tick < state.endsAt ? 'running' : 'success'),
      halt: (context) => void note('halt', name, context),
    })),
    conditions: each(brain.conditions, (name) => (context) => {
      note('check', name, context);
      return ++checks % 5 < 2;
    }),
  }).createAgent({ seed: 7 });
  for (; tick < TICKS; tick++) log.push(agent.tick(0.125));
  return log;
}

function npcFor({ actions, conditions = {} }) {
  const snake = (name) => name.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
  const note = (stage, name) => `log.append([tick, "${stage}", "${name}", c.args.duplicate()])`;
  return [
    'var log := []',
    'var tick := 0',
    'var starts := 0',
    'var checks := 0',
    ...Object.keys(actions).flatMap((name) => [
      `func start_${snake(name)}(c):`,
      `  ${note('start', name)}`,
      '  starts += 1',
      '  c.state.ends_at = tick + (50 if starts % 7 == 0 else 2)',
      `func halt_${snake(name)}(c): ${note('halt', name)}`,
      `func tick_${snake(name)}(c): return RUNNING if tick < c.state.ends_at else SUCCESS`,
    ]),
    ...Object.keys(conditions).flatMap((name) => [
      `func check_${snake(name)}(c):`,
      `  ${note('check', name)}`,
      '  checks += 1',
      '  return checks % 5 < 2',
    ]),
  ].join('\n');
}

test.each(FILES)('%s does the same in Godot as in TypeScript', async (name) => {
  const brain = exportBrain((await importOf(name)).project);
  const { said, errors } = await run({
    files: { brain: JSON.stringify(brain) },
    npc: npcFor(brain),
    main: `
      var npc := Npc.new()
      var agent = brain().create_agent(npc, {"seed": 7})
      var names := {SUCCESS: "success", FAILURE: "failure", RUNNING: "running"}
      for tick in ${TICKS}:
        npc.tick = tick
        npc.log.append(names[agent.tick(0.125)])
      say(npc.log)`,
  });
  const expected = inTypeScript(brain);
  expect(errors).toEqual([]);
  expect(said[0]).toEqual(expected);
  const started = expected.filter(([, stage]) => stage === 'start').map(([, , action]) => action);
  expect(new Set(started)).toEqual(new Set(Object.keys(brain.actions)));
});
