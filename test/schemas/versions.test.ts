import { mapValues } from 'remeda';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { FORMAT_VERSION, PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import { migrate, MIGRATIONS } from '../../runtime/brain/format/migrate.js';
import { checkProject } from '../../schemas/check/project.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { readRecording, RECORDING_FIELDS } from '../../schemas/files/recording.js';
import { writeProject } from '../../schemas/files/write.js';
import { objectOf } from '../../schemas/format/field.js';
import { jsonSchemaOf } from '../../schemas/reference/json-schema.js';
import { divergenceFrom } from '../support/runs.js';
import {
  brainBehaviour,
  projectBehaviour,
  recordingBehaviour,
  replay,
  restoredGame,
  snapshotBehaviour,
} from './versions-tools/behaviour.js';
import { stateKinds, unusedParts } from './versions-tools/coverage.js';
import { brainOf, CHECKSUMS, expectedOf, frozenFolder, sha256 } from './versions-tools/folder.js';

/**
 * The checksum of each frozen version's checksums. One is added as a version is frozen.
 * It changes only where an expected run was a wrong result or a worse path; the stored files never do.
 */
const SEALS = {
  1: 'bbf65d4820938f658bb86b979207cf2156424c4ff4a40835cafbfd86d75c156a',
};

/** Where a stored run first differs today, since someone in it goes round another and does not push. */
const DIVERGENCES = {
  '1/everything.recording.json': { aspect: 'actions', tick: 130 },
  '1/squad.recording.json': { aspect: 'actions', tick: 78 },
};

const STATE_KINDS = [
  'root:',
  'running',
  'child',
  'child:',
  'rounds',
  'endsAt',
  'since',
  'readyAt',
  'timer:',
  'state',
  'answer',
  'current',
  'node',
  'progress',
  'record',
];

const VERSIONS = Object.keys(SEALS).map(Number);
const LAST_FROZEN = VERSIONS.at(-1);

/** All but the version numbers, which opening may raise. */
const contentOf = (text) =>
  JSON.parse(text, (name, value) => (name === 'version' ? undefined : value));

/** An older file's content, with the fields that keep its rules written in. */
const upgraded = (text) =>
  JSON.parse(text, (name, value) => {
    if (name === 'decisions' && !Array.isArray(value) && isDecisions(value))
      return mapValues(value, (decision) => ({ ...decision, onFailure: 'fail' }));
    if (value?.change === 'revise') return { ...value, keepsValues: true };
    return name === 'version' ? undefined : value;
  });
/** A variant's decisions name their options, and do not list them. */
const isDecisions = (section) =>
  Object.values(section).every(({ options }) => Array.isArray(options));

test('every older version has its migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test('every version but the newest is frozen', () => {
  const older = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => index + 1);
  expect(VERSIONS.filter((version) => version !== FORMAT_VERSION)).toEqual(older);
});

test('migrations run in order from the version of the file, on a copy', () => {
  const chain = ['b', 'c'].map((letter) => (file) => (file.name += letter));
  const old = Object.freeze({ version: 1, name: 'a' });
  expect(
    [old, { version: 2, name: 'x' }, { version: 4 }].map((file) => migrate(file, chain)),
  ).toEqual([{ version: 3, name: 'abc' }, { version: 3, name: 'xc' }, { version: 4 }]);
});

describe.each(VERSIONS)('what version %i stored', (version) => {
  const { text, json, ofKind, checksums } = frozenFolder(version);
  const expected = (name) => json(expectedOf(name));

  function expectToOpenWhole(name) {
    const { project, problems } = readProject(text(name));
    expect(problems).toBeUndefined();
    expect(checkProject(project).filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(contentOf(writeProject(project))).toEqual(upgraded(text(name)));
    return project;
  }

  test('no file was changed, added or removed', () => {
    expect(checksums()).toBe(text(CHECKSUMS));
    expect(sha256(checksums())).toBe(SEALS[version]);
  });

  test.each(ofKind('switchpoint'))(
    '%s opens whole, and plays and exports as it did',
    { tags: 'broad' },
    (name) => {
      const project = expectToOpenWhole(name);
      expect(projectBehaviour(project)).toEqual(expected(name));
      expect(contentOf(writeProject(exportBrain(project)))).toEqual(upgraded(text(brainOf(name))));
      expect(brainBehaviour(text(name))).toEqual(expected(brainOf(name)));
    },
  );

  test.each(ofKind('brain'))('%s opens whole, and acts in a game as it did', (name) => {
    expectToOpenWhole(name);
    expect(brainBehaviour(text(name))).toEqual(expected(name));
  });

  test.each(ofKind('snapshot'))('%s restores whole, and goes on as it did', (name) => {
    const brain = text(brainOf(name));
    const { agent, losses } = restoredGame(brain, json(name));
    expect(losses).toEqual([]);
    // A later version may say more.
    expect(JSON.parse(JSON.stringify(agent.save()))).toMatchObject(contentOf(text(name)));
    expect(snapshotBehaviour(brain, json(name))).toEqual(expected(name));
  });

  test.each(ofKind('recording'))(
    '%s opens whole, and plays as it did',
    { tags: 'broad' },
    (name) => {
      const { recording, problems } = readRecording(text(name));
      expect(problems).toBeUndefined();
      const again = replay(recording);
      const divergence = DIVERGENCES[`${version}/${name}`];
      expect(divergenceFrom(recording, again.recorder)).toEqual(divergence);
      const { observed, actions } = json(name);
      const kept = divergence ? { observed, actions } : !observed && { observed };
      expect({ ...contentOf(again.text), ...kept }).toEqual(upgraded(text(name)));
      expect(recordingBehaviour(recording)).toEqual(expected(name));
    },
  );
});

// An older release refuses a field that it does not know, so a frozen version gains none.
describe.runIf(LAST_FROZEN === FORMAT_VERSION)("the present version's frozen files", () => {
  const { json, ofKind } = frozenFolder(FORMAT_VERSION);

  test('use every field, kind and choice of a project', () => {
    const files = [...ofKind('switchpoint'), ...ofKind('brain')].map(json);
    expect(unusedParts(jsonSchemaOf(PROJECT_FORMAT), files)).toEqual([]);
  });

  test('use every field, kind and choice of a recording', () => {
    const schema = z.toJSONSchema(objectOf(RECORDING_FIELDS), { target: 'draft-7' });
    // Walking is the default, which a recorder leaves out.
    expect(unusedParts(schema, ofKind('recording').map(json))).toEqual([
      'file.script.input.gait=walk',
    ]);
  });
});

describe("the last frozen version's files", () => {
  const { text, json, ofKind } = frozenFolder(LAST_FROZEN);

  test('hold every kind of saved state and value', () => {
    const snapshots = ofKind('snapshot').map(json);
    expect(new Set(snapshots.flatMap(stateKinds))).toEqual(new Set(STATE_KINDS));
    expect(snapshots.flatMap(({ keys }) => Object.values(keys))).toEqual(
      expect.arrayContaining([
        'NaN',
        'Infinity',
        '-Infinity',
        null,
        expect.stringMatching(/^thing/),
        expect.arrayContaining([expect.any(Number)]),
        expect.arrayContaining([expect.objectContaining({ id: 'b', position: expect.any(Array) })]),
      ]),
    );
  });

  test.each(ofKind('switchpoint'))(
    'saving %s changes no byte but the version and the rule for a failing option',
    (name) => {
      const saved = writeProject(readProject(text(name)).project);
      expect(saved.replaceAll(/^ +"onFailure": "fail",\n/gm, '')).toBe(
        text(name).replace(`"version": ${LAST_FROZEN}`, `"version": ${FORMAT_VERSION}`),
      );
    },
  );
});
