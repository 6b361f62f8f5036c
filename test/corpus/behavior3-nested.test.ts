/** Each sample is counted here without the importer's code. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { imported, importedAll, play } from '../support/imports.js';

const SAMPLES = resolve(import.meta.dirname, '../../../shared/samples/behavior3-nested');
const TEXTS = Object.fromEntries(
  readdirSync(SAMPLES)
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name, readFileSync(join(SAMPLES, name), 'utf8')]),
);

/** From the outside in. Any other node must come through as an action of its name. */
const BECOMES = {
  Sequence: ['sequence'],
  Selector: ['selector'],
  AlwaysFail: ['fail'],
  AlwaysSuccess: ['succeed'],
  Once: ['limit', 'succeed'],
  Listen: ['succeed', 'on'],
  RepeatUntilSuccess: ['retry'],
  Check: ['condition'],
  Wait: ['wait'],
};

function theirs({ name, args = {}, input = [], output = [], children = [] }) {
  const values = [
    ...Object.values(args),
    ...input,
    ...output.map((key: string) => `nameOf(${key})`),
  ];
  return (BECOMES[name] ?? [`${name} ${values.join()}`]).reduceRight(
    (inner, type) => `${type}(${inner})`,
    children.map(theirs).join(),
  );
}

function ours({ type, action, args = {}, children = [] }) {
  const values = Object.values(args).map((value) => value.expr ?? value);
  return `${action ? `${action} ${values.join()}` : type}(${children.map(ours).join()})`;
}

test.each(Object.keys(TEXTS))('%s keeps every node, exports and plays', async (name) => {
  const { project, root } = await imported(TEXTS[name]);
  expect(ours(root)).toBe(theirs(JSON.parse(TEXTS[name]).root));
  const { actions, problems } = play(project);
  expect(problems).toEqual([]);
  expect(actions.length).toBeGreaterThan(0);
  const game = Object.fromEntries(
    Object.keys(project.actions).map((each) => [each, () => 'success']),
  );
  expect(loadBrain(exportBrain(project), { actions: game }).createAgent().tick(1)).not.toBe(
    'failure',
  );
});

test('together they are one project', async () => {
  const { project } = await importedAll(TEXTS, { isFound: true });
  expect(Object.keys(project.trees)).toEqual(['hero', 'monster', 'test-repeat-until-success']);
});
