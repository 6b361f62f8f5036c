import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../runtime/brain/definition.js';
import { loadBrain } from '../../runtime/brain/index.js';
import { migrate, MIGRATIONS } from '../../runtime/brain/migrate.js';
import { runChecks } from '../../runtime/checks/index.js';
import { Recorder } from '../../runtime/recording/recorder.js';
import { checkProject } from '../../schemas/check.js';
import { readProject } from '../../schemas/read.js';
import { driftOf, readRecording } from '../../schemas/recording.js';

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

test('every older version has its migration', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test('migrations run in order from the version of the file, on a copy', () => {
  const chain = ['b', 'c'].map((letter) => (file) => (file.name += letter));
  const old = Object.freeze({ version: 1, name: 'a' });
  expect(
    [old, { version: 2, name: 'x' }, { version: 4 }].map((file) => migrate(file, chain)),
  ).toEqual([{ version: 3, name: 'abc' }, { version: 3, name: 'xc' }, { version: 4 }]);
});

test.each(VERSIONS)('what version %i stored still opens, and acts as it did', (version) => {
  const stored = (name) =>
    readFileSync(new URL(`versions/${version}/${name}.json`, import.meta.url), 'utf8');
  const { project } = readProject(stored('project'));
  expect([checkProject(project), runChecks(project).map(({ ok }) => ok)]).toEqual([
    [],
    [true, true],
  ]);

  const started = [];
  const actions = Object.fromEntries(
    Object.keys(project.actions).map((name) => [
      name,
      { resume: () => started.push(name), tick: () => 'running' },
    ]),
  );
  const agent = loadBrain(stored('brain'), { actions }).createAgent({ tree: 'states' });
  agent.restore(JSON.parse(stored('snapshot')));
  agent.tick(0.1);
  expect(started).toEqual(['chase']);

  const { recording } = readRecording(stored('recording'));
  expect(
    driftOf(recording, Recorder.playing(recording, recording.script, recording.ticks)),
  ).toBeUndefined();
});
