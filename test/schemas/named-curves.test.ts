import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { copyNodes } from '../../renderer/core/edits/copy.js';
import { detachCurve, nameCurve } from '../../renderer/core/edits/named-curves.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { pasteNodes } from '../../renderer/core/edits/paste.js';
import { placeOf } from '../../renderer/core/edits/tree.js';
import { settingNumbers, tunedNumber } from '../../renderer/core/variants/active.js';
import { formatPath } from '../../runtime/brain/format/problems.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { findCrossovers } from '../../runtime/design-time/analysis/crossovers.js';
import { solve } from '../../runtime/design-time/analysis/solver.js';
import {
  programOf,
  STUDIED,
  studiedDecision,
  sweepOf,
} from '../../runtime/design-time/analysis/study.js';
import { agentIn } from '../../runtime/design-time/analysis/sweep.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import { checkProject } from '../../schemas/check/project.js';
import { diffProjects } from '../../schemas/diff/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readClip, writeClip } from '../../schemas/files/clip.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { HEADER } from '../support/brains.js';
import { cli } from '../support/cli.js';
import { edited, errorsOf, rename } from '../support/edits.js';
import { example } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const using = (id, input, use = 'near') => ({
  id,
  considerations: [{ id: 'c', input, curve: { use } }],
});
const atUse = (decision, option, curve) => ({
  [decision]: { options: { [option]: { considerations: { c: { curve } } } } },
});
const ATTACK = ['decisions', 'fight', 'options', 0, 'considerations', 0];

const project = {
  ...HEADER,
  blackboard: { x: { type: 'number' }, y: { type: 'number', default: 0.5 } },
  curves: { near: { type: 'linear', from: 1, to: 0 } },
  decisions: {
    fight: { options: [using('attack', 'x'), using('hold', 'y')] },
    rest: { options: [using('sleep', 'x')] },
  },
  trees: {
    main: {
      root: {
        id: 'u',
        type: 'utility',
        decision: 'fight',
        children: ['attack', 'hold'].map((id) => ({ id, type: 'wait', case: id, seconds: 1 })),
      },
    },
  },
  variants: {
    elite: { extends: ['archer', 'hard'], nodes: { hold: { seconds: 4 } } },
    archer: {
      curves: { near: { from: 0.8 } },
      nodes: { attack: { seconds: 2 }, hold: { seconds: 2 } },
    },
    hard: { nodes: { attack: { seconds: 3 } } },
  },
};

function scoresIn(source, variant) {
  const agent = loadBrain(exportBrain(source), { variant }).createAgent();
  return { ...agent.scores('fight'), ...agent.scores('rest') };
}
const placedErrors = (source) =>
  checkProject(source).flatMap(({ severity, path, message }) =>
    severity === 'error' ? `${formatPath(path)}: ${message}` : [],
  );

test('a project that uses neither is its own resolved form, and any other is resolved once', () => {
  const fighter = example('fighter');
  expect(resolveProject(fighter)).toBe(fighter);
  expect(resolveProject(project)).toBe(resolveProject(project));
});

test('an export has inline curves and whole variants, in which later and own numbers win', () => {
  expect(errorsOf(project)).toEqual([]);
  expect(() => loadBrain(project)).toThrow('Export it first');
  const brain = exportBrain(project);
  expect(JSON.stringify(brain)).not.toMatch(/"(use|curves|extends)"/);
  expect(readProject(writeProject(brain)).problems).toBeUndefined();
  expect(brain.variants.elite.nodes).toEqual({ attack: { seconds: 3 }, hold: { seconds: 4 } });
  expect(scoresIn(project)).toEqual({ attack: 1, hold: 0.5, sleep: 1 });
  expect(scoresIn(project, 'elite')).toEqual({ attack: 0.8, hold: 0.4, sleep: 0.8 });
  expect(
    exportBrain(project, { variant: 'elite' }).decisions.rest.options[0].considerations[0].curve
      .from,
  ).toBe(0.8);
});

test('the file is read back as it was written, and a slip in a curve is still named', () => {
  expect(readProject(writeProject(project)).project).toEqual(project);
  const messageFor = (curve) =>
    readProject(
      JSON.stringify(
        edited(
          project,
          (draft) => (draft.decisions.rest.options[0].considerations[0].curve = curve),
        ),
      ),
    )
      .problems.map(({ message }) => message)
      .join();
  expect(messageFor({ type: 'linear', frm: 1 })).toContain('Did you mean "from"?');
  expect(messageFor({ type: 'liner' })).toContain('Did you mean "linear"?');
  expect(messageFor({ use: 'near', from: 1 })).toContain('"from"');
  expect(messageFor({ use: 3 })).toContain('"use" must be text');
  expect(messageFor({})).toContain('"type" is missing');
});

test(
  'the chart, the forms and an export agree on any family of variants, also once a curve is detached or named',
  { tags: 'broad' },
  () => {
    const value = fc.option(
      fc.integer({ min: 1, max: 9 }).map((n) => n / 10),
      { nil: undefined },
    );
    const variant = fc.record({
      parents: fc.array(fc.nat(), { maxLength: 3 }),
      named: value,
      apart: value,
    });
    fc.assert(
      fc.property(fc.array(variant, { minLength: 1, maxLength: 5 }), (family) => {
        const entries = family.map(({ parents, named, apart }, index) => [
          `v${index}`,
          {
            ...(index > 0 && { extends: parents.map((n) => `v${n % index}`) }),
            ...(named && { curves: { near: { from: named } } }),
            ...(apart && { decisions: atUse('fight', 'attack', { from: apart }) }),
          },
        ]);
        const source = { ...project, variants: Object.fromEntries(entries.toReversed()) };
        const name = entries.at(-1)[0];
        const scores = scoresIn(source, name);
        expect(scores).toMatchObject(
          agentIn(programOf(studiedDecision(source, 'fight', name)), {}).scores(STUDIED),
        );
        expect(tunedNumber(source, name, [...ATTACK, 'curve', 'from']).value).toBe(scores.attack);
        expect(
          scoresIn(
            edited(source, (draft) => detachCurve(draft, ATTACK)),
            name,
          ),
        ).toEqual(scores);
        expect(
          scoresIn(
            edited(source, (draft) => nameCurve(draft, ATTACK, 'other')),
            name,
          ),
        ).toEqual(scores);
        const moved = edited(source, settingNumbers([[[...ATTACK, 'curve', 'from'], 0.35]], name));
        expect(scoresIn(moved, name).attack).toBe(0.35);
      }),
      { numRuns: 200 },
    );
  },
);

test.each([
  [
    (draft) => (draft.decisions.rest.options[0].considerations[0].curve.use = 'naer'),
    /^decisions.rest.options\[0\].considerations\[0\].curve.use: .*"naer".*Did you mean "near"/,
  ],
  [(draft) => (draft.curves.near = { type: 'bell', width: -1 }), /^curves.near.width: /],
  [(draft) => (draft.curves.spare = { type: 'bell', width: -1 }), /^curves.spare.width: /],
  [
    (draft) => (draft.variants.elite.extends[1] = 'hart'),
    /^variants.elite.extends\[1\]: .*Did you mean "hard"/,
  ],
  [
    (draft) => (draft.variants.hard.extends = ['elite']),
    /^variants.hard.extends\[0\]: .*hard → elite → hard/,
  ],
  [(draft) => (draft.variants.hard.curves = { far: { to: 1 } }), /^variants.hard.curves.far: /],
  [
    (draft) => (draft.variants.archer.curves.near.frm = 1),
    /^variants.archer.curves.near.frm: In the variant "archer"/,
  ],
  [
    (draft) => (draft.variants.hard.nodes.attack.seconds = -1),
    /^variants.hard.nodes.attack.seconds: In the variant "hard"/,
  ],
])('a slip is told once, where the project has it: %s', (change, expected) =>
  expect(placedErrors(edited(project, change))).toEqual([expect.stringMatching(expected)]),
);

test('a chain of 20,000 variants is resolved', () => {
  const chain = Array.from({ length: 20_000 }, (_, n) => [`v${n}`, { extends: [`v${n + 1}`] }]);
  const variants = { ...Object.fromEntries(chain), v20000: project.variants.hard };
  expect(resolveProject({ ...project, variants }).variants.v0).toEqual(project.variants.hard);
});

describe('edits', () => {
  const FROM = [...ATTACK, 'curve', 'from'];
  const set = (variant, path, value, source = project) =>
    edited(source, settingNumbers([[path, value]], variant));

  test('a number of a use changes the named curve, in the base or in the variant', () => {
    expect(set(undefined, FROM, 0.6).curves.near.from).toBe(0.6);
    expect(set('elite', FROM, 0.6).variants.elite.curves).toEqual({ near: { from: 0.6 } });
  });

  test("a variant keeps a number that differs from what it inherits, even the base's", () => {
    expect(set('elite', FROM, 1).variants.elite.curves).toEqual({ near: { from: 1 } });
    expect(set('elite', FROM, 0.8)).toEqual(project);
    expect(tunedNumber(project, 'elite', FROM)).toMatchObject({
      value: 0.8,
      inheritedFrom: 'archer',
      isOverridden: false,
    });
  });

  test("a formula takes the place of a node's number in every variant", () => {
    const after = set('hard', ['trees', 'main', 'root', 'children', 0, 'seconds'], { expr: 'y' });
    expect(after.trees.main.root.children[0].seconds).toEqual({ expr: 'y' });
    expect([after.variants.hard, errorsOf(after)]).toEqual([{}, []]);
  });

  test('renames and deletions follow', () => {
    const renamed = edited(project, (draft) => {
      rename(draft, ['curves'], 'near', 'close');
      rename(draft, ['variants'], 'archer', 'bowman');
    });
    expect([errorsOf(renamed), scoresIn(renamed, 'elite')]).toEqual([
      [],
      scoresIn(project, 'elite'),
    ]);
    expect(
      edited(project, (draft) => deleteNamed(draft, ['variants'], 'archer')).variants.elite.extends,
    ).toEqual(['hard']);
    const without = edited(project, (draft) => deleteNamed(draft, ['curves'], 'near'));
    expect([without.variants.archer.curves, errorsOf(without).length]).toEqual([undefined, 3]);
  });

  test('a pasted branch brings its curve, under a new name if that is taken by another shape', () => {
    const { clip } = readClip(writeClip(copyNodes(project, [placeOf(project, 'u')])));
    const pasted = (curves) =>
      edited({ ...HEADER, curves, trees: { main: {} } }, (draft) =>
        pasteNodes(draft, clip, { tree: 'main', to: { kind: 'root', tree: 'main' }, isOwn: false }),
      );
    expect(pasted(project.curves).curves).toEqual(project.curves);
    const clashing = pasted({ near: { type: 'bell' } });
    expect(clashing.curves).toEqual({ near: { type: 'bell' }, near2: project.curves.near });
    expect(clashing.decisions.fight.options[0].considerations[0].curve).toEqual({ use: 'near2' });
  });
});

describe('the solver', () => {
  const shared = edited(project, (draft) => {
    draft.curves.near = { type: 'bell', center: 0.2, width: 0.3 };
  });

  test('lands every solution, though both options use the curve', () => {
    const study = { ...studiedDecision(shared, 'fight'), input: 'x', situation: {} };
    const { solutions } = solve(study, { below: 'hold', above: 'attack', at: 0.1 });
    const ofCurve = solutions.filter(({ parameter }) => parameter.name === 'center');
    expect(ofCurve.map(({ value }) => value)).toEqual([expect.closeTo(0.3, 9)]);
    const after = edited(shared, (draft) => (draft.curves.near.center = ofCurve[0].value));
    const { crossovers } = findCrossovers(
      sweepOf({ ...study, ...studiedDecision(after, 'fight') }),
    );
    expect(crossovers[0].at).toBeCloseTo(0.1, 9);
  });

  test('writes the named curve, and says which other decisions that moves', async () => {
    const file = join(scratchFolder(), 'shared.switchpoint.json');
    writeFileSync(file, JSON.stringify(shared));
    const args = [
      '--decision=fight',
      '--input=x',
      '--between=hold,attack',
      '--at=0.1',
      '--change=hold.0.center',
    ];
    const { out } = await cli('solve', file, ...args, '-o', file);
    expect(out).toContain('(in the named curve near, which also moves rest)');
    const solved = JSON.parse(readFileSync(file, 'utf8'));
    expect([solved.curves.near.center, solved.decisions]).toEqual([
      expect.closeTo(0.3, 9),
      shared.decisions,
    ]);
  });
});

test('diff tells of named curves and of what a variant extends', () => {
  const after = edited(project, (draft) => {
    detachCurve(draft, ATTACK);
    draft.curves.near.to = 0.2;
    draft.variants.elite.extends.pop();
  });
  expect(diffProjects(project, after).map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'fight: attack/hold 50% → 40%',
      'curve near: to 0 → 0.2',
      'decision fight: attack.c.curve "near" → its own',
      'variant elite: extends ["archer","hard"] → ["archer"]',
    ]),
  );
});
