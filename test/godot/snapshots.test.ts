// Each case is cut in half. One runtime plays the first half and saves, and another plays the rest.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { omit, pick, unique } from 'remeda';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { build, dotnet } from '../csharp/dotnet.mjs';
import { scratchFolder } from '../support/folder.js';
import { inRepository } from './godot.mjs';
import { exported } from './suite/exported.js';
import {
  compared,
  createSuiteProject,
  playInGodot,
  playInTypeScript,
  storedSuites,
} from './suite/play.js';

const isPlain = (step) => !step.throws && !step.force && !step.restore && !step.alters;

function cut({ steps: all, ...setup }) {
  const steps = all
    .filter(isPlain)
    .map((step) => omit(step, ['trace', 'claimed', 'decided', 'saved']));
  const middle = Math.ceil(steps.length / 2);
  const [before, after] = [steps.slice(0, middle), steps.slice(middle)];
  const groups = [setup, ...before, ...before.map(({ create }) => create)].map(
    (each) => each?.group,
  );
  const agents = ['A', ...before.map(({ create, agent }) => create && agent)];
  const members = [
    ...unique(groups.filter(Boolean)).map((group) => ({ group })),
    ...unique(agents.filter(Boolean)).map((agent) => ({ agent })),
  ];
  const saves = members.map((member) => ({ ...member, save: true }));
  const setUp = before.map((step) => pick(step, ['agent', 'create', 'swap', 'answers']));
  return {
    firstHalf: { ...setup, steps: [...before, ...saves] },
    textsOf: (outcome) => outcome.steps.slice(middle).map(({ text }) => text),
    secondHalf: (texts) => ({
      ...setup,
      steps: [
        ...setUp.filter((step) => step.create ?? step.swap ?? step.answers),
        ...members.map((member, at) => ({ ...member, restore: JSON.parse(texts[at]) })),
        ...after,
        ...saves,
      ],
    }),
  };
}

const cuts = storedSuites()
  .filter(({ file }) => !/curves|expressions|damaged/.test(file))
  .flatMap(({ cases }) => cases)
  .filter(({ needs, steps = [] }) => !needs && steps.filter(isPlain).length > 1)
  .map((each) => cut(exported(each)));

let project, fromGodot, fromTypeScript, continued;
beforeAll(async () => {
  project = await createSuiteProject();
  const halves = cuts.map(({ firstHalf }) => firstHalf);
  const outcomes = await playInGodot(project, halves);
  fromGodot = cuts.map(({ textsOf }, at) => textsOf(outcomes[at]));
  fromTypeScript = cuts.map(({ textsOf }, at) => textsOf(playInTypeScript(halves[at])));
  const rests = cuts.map(({ secondHalf }, at) => secondHalf(fromTypeScript[at]));
  continued = await playInGodot(project, rests);
});
afterAll(() => project?.remove());

test('the cases save many agents in mid-run, and many groups', () => {
  const snapshots = fromGodot.flat().map((text) => JSON.parse(text));
  const running = snapshots.filter(({ state }) => state?.['root:running']);
  const groups = snapshots.filter(({ format }) => format === 'switchpoint-group');
  console.log(
    `${cuts.length} cases save ${snapshots.length} snapshots: ${running.length} in mid-run, ${groups.length} of groups.`,
  );
  expect(running.length).toBeGreaterThan(150);
  expect(groups.length).toBeGreaterThan(40);
});

test("Godot's text of each snapshot is TypeScript's, byte for byte", () => {
  for (const [at, { firstHalf }] of cuts.entries())
    expect(fromGodot[at], `case: ${firstHalf.name}`).toEqual(fromTypeScript[at]);
});

test("Godot goes on from TypeScript's snapshots as TypeScript does from Godot's", () => {
  for (const [index, { secondHalf }] of cuts.entries()) {
    const rest = secondHalf(fromGodot[index]);
    const typescript = playInTypeScript(rest);
    for (const [at, step] of rest.steps.entries()) {
      const [actual, expected] = compared(step, continued[index].steps[at], typescript.steps[at]);
      expect(actual, `${rest.name}, step ${at}`).toEqual(expected);
      expect(step.restore && actual.throws).toBeUndefined();
    }
  }
});

test("C# goes on from Godot's snapshots as Godot does, and saves what Godot saves", () => {
  const cases = cuts.map(({ secondHalf }, index) => {
    const { steps, ...setup } = secondHalf(fromGodot[index]);
    const expecting = (step, at) => {
      const { gives = null, throws, calls, lost, text } = continued[index].steps[at];
      return {
        ...omit(step, ['args', 'keys', 'reported', 'gives']),
        ...(gives !== null && { gives }),
        ...(step.swap && { swap: JSON.parse(step.swap) }),
        ...(step.create?.brain && {
          create: { ...step.create, brain: JSON.parse(step.create.brain) },
        }),
        throws: throws && /broken|$/.exec(throws)[0],
        calls,
        lost,
        saved: text && JSON.parse(text),
      };
    };
    return { ...setup, steps: steps.map(expecting) };
  });
  const copy = scratchFolder();
  const filter = (path) => !path.endsWith('.build');
  for (const folder of ['runtime/csharp', 'test/csharp', 'test/schemas/versions'])
    cpSync(inRepository(folder), join(copy, folder), { recursive: true, filter });
  cpSync(inRepository('test/csharp/nuget.config'), join(copy, 'nuget.config'));
  mkdirSync(join(copy, 'cases'));
  writeFileSync(join(copy, 'cases/from-godot.json'), JSON.stringify(cases));

  const suite = join(copy, 'test/csharp/Suite');
  expect(build(suite)).toMatchObject({ ok: true });
  const { output } = dotnet(['out/Suite.dll', join(copy, 'cases')], suite);
  expect(output).toContain(`Passed ${cases.length} of ${cases.length} conformance cases`);
});
