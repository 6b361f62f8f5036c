import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mapValues, omit } from 'remeda';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { Drafts } from '../../app/files/drafts.js';
import {
  FORMAT_VERSION,
  PROJECT_FORMAT,
  VALUE_TYPES,
} from '../../runtime/brain/format/definition.js';
import { migrate, MIGRATIONS } from '../../runtime/brain/format/migrate.js';
import { NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { NON_FINITE } from '../../runtime/brain/snapshots/snapshot.js';
import { checkProject } from '../../schemas/check/project.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readClip, writeClip } from '../../schemas/files/clip.js';
import { gameRecordingSchema, writeGameRecording } from '../../schemas/files/game-recording.js';
import { readProject } from '../../schemas/files/read.js';
import { readRecording, RECORDING_FIELDS } from '../../schemas/files/recording.js';
import { writeProject } from '../../schemas/files/write.js';
import { objectOf } from '../../schemas/format/field.js';
import { draftSchema } from '../../schemas/host/draft.js';
import { planSheet } from '../../schemas/numbers/sheet.js';
import { jsonSchemaOf } from '../../schemas/reference/json-schema.js';
import { scratchFolder } from '../support/folder.js';
import { divergenceFrom } from '../support/runs.js';
import {
  brainBehaviour,
  conflictBehaviour,
  GAME_TICKS,
  gameRecordingBehaviour,
  gameRun,
  projectBehaviour,
  recordingBehaviour,
  replay,
  restoredGame,
  restoredTeam,
  snapshotBehaviour,
  teamBehaviour,
} from './versions-tools/behaviour.js';
import { ownedKindsIn, stateKinds, unusedParts } from './versions-tools/coverage.js';
import { brainOf, CHECKSUMS, expectedOf, frozenFolder, sha256 } from './versions-tools/folder.js';
import { Game } from './versions-tools/game.js';

/**
 * The checksum of each frozen version's checksums. One is added as a version is frozen.
 * It changes only where an expected run was a wrong result or a worse path; the stored files never do.
 */
const SEALS = {
  1: 'bbf65d4820938f658bb86b979207cf2156424c4ff4a40835cafbfd86d75c156a',
  2: 'eab8f72325503b1d996231247ee9693e467a6b4cd5d6f44a5579e409f3d2b191',
};

/** Where a stored run first differs today, since someone in it goes round another and does not push. */
const DIVERGENCES = {
  '1/everything.recording.json': { aspect: 'actions', tick: 130 },
  '1/squad.recording.json': { aspect: 'actions', tick: 78 },
};

/** Those that each version added. */
const STATE_KINDS = {
  1: 'root: running child child: rounds endsAt since readyAt timer: state answer current node progress record',
  2: 'place changes failedAt stoppedAt answered finished succeeded max seconds count attempts refusedAt refusedOf refusedFor :waiting :count :arrivedAt :changedAt',
};

const VERSIONS = Object.keys(SEALS).map(Number);
const LAST_FROZEN = VERSIONS.at(-1);

/** All but the version numbers, which opening may raise. */
const contentOf = (text) =>
  JSON.parse(text, (name, value) => (name === 'version' ? undefined : value));

/** The content of a file of version 1, with the fields that keep its rules written in. */
const upgradedFrom1 = (text) =>
  JSON.parse(text, (name, value) => {
    if (name === 'decisions' && !Array.isArray(value) && isDecisions(value))
      return mapValues(value, (decision) => ({ ...decision, onFailure: 'fail' }));
    if (value?.change === 'revise') return { ...value, keepsValues: true };
    return name === 'version' ? undefined : value;
  });
/** A variant's decisions name their options, and do not list them. */
const isDecisions = (section) =>
  Object.values(section).every(({ options }) => Array.isArray(options));

const asJson = (value) => JSON.parse(JSON.stringify(value));
const errorsIn = (project) => checkProject(project).filter(({ severity }) => severity === 'error');

function snapshotsOf(version) {
  const { json, ofKind } = frozenFolder(version);
  return [...ofKind('snapshot').map(json), ...ofKind('team').flatMap((name) => json(name).members)];
}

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
  const { text, json, ofKind, libraries, joined, checksums } = frozenFolder(version);
  const upgraded = version === 1 ? upgradedFrom1 : contentOf;
  const expected = (name) => json(expectedOf(name));

  function expectToReadWhole(source) {
    const { project, problems } = readProject(source);
    expect(problems).toBeUndefined();
    expect(contentOf(writeProject(project))).toEqual(upgraded(source));
    return project;
  }

  async function expectToOpenWhole(name) {
    expectToReadWhole(text(name));
    const { project, problems } = await joined(name);
    expect([...problems, ...errorsIn(project)]).toEqual([]);
    return project;
  }

  test('no file was changed, added or removed', () => {
    expect(checksums()).toBe(text(CHECKSUMS));
    expect(sha256(checksums())).toBe(SEALS[version]);
  });

  test.each(ofKind('switchpoint'))(
    '%s opens whole, and plays and exports as it did',
    { tags: 'broad' },
    async (name) => {
      const project = await expectToOpenWhole(name);
      expect(projectBehaviour(project)).toEqual(expected(name));
      expect(contentOf(writeProject(exportBrain(project)))).toEqual(upgraded(text(brainOf(name))));
      // A game loads a project as it does a brain, unless that has libraries.
      const loaded = json(name).include ? writeProject(exportBrain(project)) : text(name);
      expect(brainBehaviour(loaded)).toEqual(expected(brainOf(name)));
    },
  );

  test.each(ofKind('brain'))(
    '%s opens whole, and acts in a game as it did',
    { tags: version === 1 ? [] : 'broad' },
    async (name) => {
      await expectToOpenWhole(name);
      expect(brainBehaviour(text(name))).toEqual(expected(name));
    },
  );

  test.each(ofKind('snapshot'))('%s restores whole, and goes on as it did', (name) => {
    const brain = text(brainOf(name));
    const { agent, losses } = restoredGame(brain, json(name));
    const { lostRefs = [], ...kept } = contentOf(text(name));
    expect(losses).toEqual(lostRefs.map((key) => ({ kind: 'ref', name: key })));
    // A later version may say more.
    expect(asJson(agent.save())).toMatchObject({ ...kept, lostRefs: [] });
    expect(snapshotBehaviour(brain, json(name))).toEqual(expected(name));
  });

  test.each(ofKind('team'))('%s restores whole, and its group goes on as it did', (name) => {
    const brain = text(brainOf(name));
    const team = restoredTeam(brain, json(name));
    expect(team.losses).toEqual([]);
    expect(asJson(team.save())).toMatchObject(contentOf(text(name)));
    expect(teamBehaviour(brain, json(name))).toEqual(expected(name));
  });

  test.each(libraries())('%s opens whole by itself', expectToOpenWhole);

  test.each(ofKind('unsettled'))('%s opens whole, and either side can be taken', (name) => {
    const sides = conflictBehaviour(expectToReadWhole(text(name)));
    expect(sides.ours).not.toEqual(sides.theirs);
    expect(contentOf(JSON.stringify(sides))).toEqual(upgraded(text(expectedOf(name))));
  });

  test.each(ofKind('game'))('%s opens whole, and shows what it did', { tags: 'broad' }, (name) => {
    const { ofGame, problems } = readRecording(text(name));
    expect(problems).toBeUndefined();
    const again = writeGameRecording(gameRun(ofGame).ticks, ofGame.project);
    expect(contentOf(again.text)).toEqual(upgraded(text(name)));
    expect(gameRecordingBehaviour(ofGame)).toEqual(expected(name));
  });

  test.each(ofKind('numbers'))('%s fits its project, and changes nothing', async (name) => {
    const { project } = await joined(`${name.split('.')[0]}.switchpoint.json`);
    expect(planSheet(project, text(name))).toMatchObject({ changes: [], newVariants: [] });
  });

  test.each(ofKind('draft'))('%s is offered whole after a crash', async (name) => {
    const draft = omit(json(name), ['pid']);
    const folder = scratchFolder();
    // Its process id may be a running program's by now, so it is given this one's.
    writeFileSync(join(folder, `${draft.id}.json`), JSON.stringify({ ...draft, pid: process.pid }));
    expect(await new Drafts(folder).abandoned()).toEqual([draft]);
    for (const each of [draft, ...draft.libraries])
      [each.text, each.base].forEach(expectToReadWhole);
  });

  test.each(ofKind('clip'))('%s is read whole from the clipboard', (name) => {
    const { clip, problem } = readClip(text(name));
    expect(problem).toBeUndefined();
    expect(contentOf(writeClip(clip))).toEqual(upgraded(text(name)));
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
  const { json, text, ofKind, libraries } = frozenFolder(FORMAT_VERSION);
  const schemaOf = (schema) => z.toJSONSchema(schema, { target: 'draft-7' });

  test('use every field, kind and choice of a project', () => {
    const files = [...['switchpoint', 'brain', 'unsettled'].flatMap(ofKind), ...libraries()].map(
      json,
    );
    expect(unusedParts(jsonSchemaOf(PROJECT_FORMAT), files)).toEqual([]);
  });

  test('use every field, kind and choice of a recording', () => {
    const schema = schemaOf(objectOf(RECORDING_FIELDS));
    // Walking is the default, which a recorder leaves out.
    expect(unusedParts(schema, ofKind('recording').map(json))).toEqual([
      'file.script.input.gait=walk',
    ]);
  });

  test("use every field, kind and choice of a game's recording", () => {
    // A curve's `x` is brought between 0 and 1 before it is sent.
    expect(unusedParts(schemaOf(gameRecordingSchema), ofKind('game').map(json))).toEqual(
      NON_FINITE.map((value) => `file.gameTicks.events:decide.1.breakdowns.curves.x=${value}`),
    );
  });

  test('use every field of a draft', () => {
    expect(unusedParts(schemaOf(draftSchema), ofKind('draft').map(json))).toEqual([]);
  });

  test('run every kind of node', () => {
    const game = new Game(text('everything.brain.json'), {});
    const entered = new Set();
    game.agent.trace({ enter: ({ definition }) => entered.add(definition.type) });
    game.play(GAME_TICKS);
    expect(entered).toEqual(new Set(NODE_TYPES));
  });

  test('hold every kind of state that any kind of node keeps', () => {
    const brain = 'everything.brain.json';
    const kindOf = ownedKindsIn(json(brain));
    const { slots } = new Game(text(brain), {}).agent.tree.layout;
    const kept = slots.filter(({ kind }) => kind !== 'key').map(({ name }) => kindOf(name));
    const saved = snapshotsOf(FORMAT_VERSION)
      .filter((snapshot) => snapshot.brain === json(brain).name)
      .flatMap(({ state }) => Object.keys(state).map(kindOf));
    expect(new Set(saved)).toEqual(new Set(kept));
  });

  test('hold shared keys of every type, pending cleanups, targets, and refs saved without hooks', () => {
    const shared = ofKind('team').flatMap((name) => Object.values(json(name).group.keys));
    expect(new Set(shared.map(({ type }) => type))).toEqual(
      new Set(VALUE_TYPES.filter((type) => type !== 'event')),
    );
    const snapshots = snapshotsOf(FORMAT_VERSION);
    expect(snapshots.flatMap(({ cleanups = [] }) => cleanups)).not.toEqual([]);
    expect(snapshots.flatMap(({ lostRefs }) => lostRefs)).not.toEqual([]);
    expect(snapshots.flatMap(({ keys }) => Object.values(keys))).toEqual(
      expect.arrayContaining([
        { recordId: expect.any(String) },
        { list: expect.any(String), place: expect.any(Number) },
      ]),
    );
  });
});

describe.each(VERSIONS)("version %i's files", (version) => {
  const { text, ofKind, libraries } = frozenFolder(version);

  test('hold every kind of saved state and value', () => {
    const snapshots = snapshotsOf(version);
    const kinds = VERSIONS.slice(0, version).flatMap((each) => STATE_KINDS[each].split(' '));
    expect(new Set(snapshots.flatMap(stateKinds))).toEqual(new Set(kinds));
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

  test.each([...ofKind('switchpoint'), ...ofKind('unsettled'), ...libraries()])(
    "saving %s changes no byte but the version, and version 1's rule for a failing option",
    (name) => {
      const saved = writeProject(readProject(text(name)).project);
      expect(version === 1 ? saved.replaceAll(/^ +"onFailure": "fail",\n/gm, '') : saved).toBe(
        text(name).replace(`"version": ${version}`, `"version": ${FORMAT_VERSION}`),
      );
    },
  );
});
