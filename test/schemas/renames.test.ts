import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zip } from 'remeda';
import { describe, expect, test } from 'vitest';
import { ProjectDocument } from '../../renderer/core/document/document.js';
import { fieldRenameRefusal } from '../../renderer/core/forms/fixed-fields.js';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { checkProject } from '../../schemas/check/project.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { OWNERS } from '../../schemas/format/names.js';
import { namesOf } from '../../schemas/names/table.js';
import { HEADER } from '../support/brains.js';
import { renameIn } from '../support/renames.js';

const EVERYTHING = readProject(
  readFileSync(new URL('versions/1/everything.switchpoint.json', import.meta.url), 'utf8'),
).project;
const TICKS = 120;

/** The editor refuses to rename a field that the sandbox fills by its name. */
const isSandboxField = (project, { scope, name }) => fieldRenameRefusal(project, [...scope, name]);
const kindOf = ({ scope }) => scope.at(-1);

/** Every tick of every scene in every variant, the checks, the problems and the export, as text. */
function behaviourOf(project) {
  const runs = Object.keys(project.scenes).flatMap((scene) =>
    [undefined, ...Object.keys(project.variants)].map((variant) => {
      const world = new World(project, scene, { variant });
      return Array.from({ length: TICKS }, () => {
        world.step();
        return JSON.stringify([
          world.report(),
          world.npcs.map(({ log }) => [[...log.statuses], log.scores]),
        ]);
      });
    }),
  );
  const checks = runChecks(project).map(({ name, ok, tick, at }) => [name, ok, tick, at]);
  const problems = checkProject(project).map(({ severity, path }) => [severity, path]);
  return [
    ...runs.flat(),
    ...[checks, problems, exportBrain(project, project.export)].map((each) => JSON.stringify(each)),
  ];
}

const ORIGINAL = behaviourOf(EVERYTHING);

const ORIGINAL_TEXT = writeProject(EVERYTHING);
const HARMLESS = {
  firstDifference: undefined,
  isRenamed: true,
  undone: ORIGINAL_TEXT,
  isRedone: true,
};

/** Renames the declaration at each place in turn, compares the result with the original, and undoes it all. */
function outcomeOfRenaming(places) {
  const document = new ProjectDocument({ project: EVERYTHING });
  const oldNames = places.map((place, serial) => {
    const { scope, name } = namesOf(document.project).declarations[place];
    renameIn(document, { scope, from: name, to: `renamed${serial}x` });
    return name;
  });
  const withOldNames = (text) =>
    text.replace(/renamed(\d+)x/g, (_, serial) => withOldNames(oldNames[serial]));
  const now = behaviourOf(document.project).map(withOldNames);
  const renamed = writeProject(document.project);
  places.forEach(() => document.undo());
  const undone = writeProject(document.project);
  places.forEach(() => document.redo());
  return {
    firstDifference: zip(ORIGINAL, now).find(([before, after]) => before !== after),
    isRenamed: renamed.includes(`renamed${places.length - 1}x`),
    undone,
    isRedone: writeProject(document.project) === renamed,
  };
}

const { declarations } = namesOf(EVERYTHING);
const places = declarations.flatMap((each, place) =>
  isSandboxField(EVERYTHING, each) ? [] : place,
);
const placesOf = (kind) => places.filter((place) => kindOf(declarations[place]) === kind);
const KINDS = [...new Set(places.map((place) => kindOf(declarations[place])))];

describe('in the project that has everything', () => {
  test('every kind of name is there to be renamed', () => {
    const sections =
      'blackboard actions conditions decisions trees variants situations scenes checks';
    const kinds = [...sections.split(' '), 'nodes', ...Object.keys(OWNERS)];
    expect(new Set(declarations.map(kindOf))).toEqual(new Set(kinds));
  });

  test(
    'renaming every name gives the same run, and undoes to the same bytes',
    { tags: 'broad' },
    () => {
      expect(outcomeOfRenaming(places)).toEqual(HARMLESS);
    },
  );

  test('so does renaming one name of every kind, in any order', { tags: 'broad' }, () => {
    const oneOfEach = fc.tuple(...KINDS.map((kind) => fc.constantFrom(...placesOf(kind))));
    const shuffled = oneOfEach.chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
    fc.assert(
      fc.property(shuffled, (chosen) => {
        expect(outcomeOfRenaming(chosen)).toEqual(HARMLESS);
      }),
      { numRuns: 10 },
    );
  });
});

describe("a text key's value", () => {
  const text = (more) => ({ type: 'string', ...more });
  const moody = (word, quoted = `'${word}'`) => ({
    ...HEADER,
    blackboard: {
      mood: text({ values: ['calm', word], default: word }),
      lastMood: text({ values: [word] }),
      faction: text({ values: ['angry'], default: 'angry' }),
      foes: { type: 'list', fields: { mood: text() }, default: [{ mood: word }] },
    },
    decisions: { d: { options: [{ id: 'angry', each: 'foes', when: 'it.mood == mood' }] } },
    trees: {
      main: {
        root: {
          type: 'guard',
          when: `(${quoted}) != mood and faction == 'angry'`,
          children: [{ type: 'subtree', tree: 'react', bind: { feeling: { expr: 'mood' } } }],
        },
      },
      react: {
        params: { feeling: text() },
        root: {
          type: 'guard',
          when: `feeling == ${quoted}`,
          children: [{ type: 'set', values: { lastMood: 'feeling', mood: quoted } }],
        },
      },
    },
    situations: { cross: { values: { mood: word, faction: 'angry' } } },
  });
  const renamedTo = (to) => {
    const document = new ProjectDocument({ project: moody('angry') });
    renameIn(document, { scope: ['blackboard', 'mood', 'values'], from: 'angry', to });
    return document.project;
  };

  test('is renamed in every key that it flows to, and in no other', () => {
    expect(renamedTo('furious')).toEqual(moody('furious'));
  });

  test('gets the quotes that its new name needs', () => {
    expect(renamedTo("won't talk")).toEqual(moody("won't talk", `"won't talk"`));
  });
});
