// The addon reads only the present version, so only that version's frozen files are tried.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../runtime/brain/format/definition.js';
import { createGroup, loadBrain } from '../../runtime/brain/index.js';
import { calledNames } from '../../schemas/export/bindings/called-names.js';
import { methodStem } from '../../schemas/export/bindings/gdscript-syntax.js';
import { brainOf, frozenFolder } from '../schemas/versions-tools/folder.js';
import { createProject } from './godot.mjs';
import { snapped } from './suite/play.js';

const TICKS = 30;
const { text, json, ofKind } = frozenFolder(FORMAT_VERSION);

/** In both games, actions go on running, conditions hold, and a custom node ticks its first child. */
const CALLBACKS = [
  ['actions', 'tick', 'Switchpoint.Status.RUNNING', () => 'running'],
  ['conditions', 'check', 'true', () => true],
  ['nodes', 'tick', 'context.tick_child(0)', ({ tickChild }) => tickChild(0)],
] as const;

const npcScript = (brain) =>
  CALLBACKS.flatMap(([section, stage, answer]) =>
    [...calledNames(brain, section)].map(
      (name) => `func ${stage}_${methodStem(name)}(context): return ${answer}\n`,
    ),
  ).join('');

/** A member with no state is a new agent of its tree. */
const cases = [
  ...ofKind('brain').map((name) => ({
    name,
    brain: text(name),
    members: Object.keys(json(name).trees).map((tree) => ({ tree })),
  })),
  ...ofKind('snapshot').map((name) => ({
    name,
    brain: text(brainOf(name)),
    members: [json(name)],
  })),
  ...ofKind('team').map((name) => ({ name, brain: text(brainOf(name)), ...json(name) })),
].map((each) => ({
  ...each,
  hasHooks: each.members[0].encodedRefs ?? true,
  npc: npcScript(JSON.parse(each.brain)),
}));

function playInTypeScript({ brain, hasHooks, group: savedGroup, members }) {
  const callbacks = CALLBACKS.map(([section, , , callback]) => [
    section,
    Object.fromEntries(
      [...calledNames(JSON.parse(brain), section)].map((name) => [name, callback]),
    ),
  ]);
  const loaded = loadBrain(brain, {
    ...Object.fromEntries(callbacks),
    ...(hasHooks && { encodeRef: ({ id }) => id, decodeRef: (id) => ({ id }) }),
    onProblem: () => undefined,
  });
  const group = savedGroup && createGroup();
  const agents = members.map(({ tree }) => loaded.createAgent({ tree, seed: 7, group }));
  const losses = [
    ...(group?.restore(savedGroup) ?? []),
    ...agents.flatMap((agent, at) => (members[at].state ? agent.restore(members[at]) : [])),
  ];
  const save = () => [group ?? [], agents].flat().map((each) => each.save());
  const restored = save();
  for (let tick = 0; tick < TICKS; tick++) for (const agent of agents) agent.tick(0.1);
  return JSON.parse(JSON.stringify({ losses, restored, later: save() }));
}

let project, outcomes;
beforeAll(async () => {
  project = await createProject({
    copy: { 'frozen.gd': 'test/godot/frozen.gd' },
    files: { 'cases.json': JSON.stringify({ ticks: TICKS, cases }) },
  });
  const { stdout, errors } = await project.run('frozen.gd');
  if (errors.length > 0) throw new Error(errors.join('\n'));
  outcomes = stdout.split('\n').filter((line) => line.startsWith('{'));
});
afterAll(() => project?.remove());

test.each(cases.map((each, at) => [each.name, each, at]))(
  "%s opens whole, and goes on as in TypeScript's runtime",
  (_, each, at) => {
    const expected = playInTypeScript(each);
    expect(snapped(JSON.parse(outcomes[at]), expected)).toEqual(expected);
  },
);
