import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeOutputs } from '../../app/files/outputs.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const FIGHTER = exampleText('fighter');
const RECORDING = readFileSync('test/schemas/versions/1/guard.recording.json', 'utf8');

test.each([
  [
    'project',
    'is too large in bytes, though not in letters',
    FIGHTER.replace('Fighter', 'я'.repeat(2 ** 25)),
    'It would be 65 MB',
  ],
  ['project', 'is cut off', FIGHTER.slice(0, 500), 'could not open it again'],
  ['brain', 'has an unknown field', FIGHTER.replace('"name"', '"nome"'), 'could not open it again'],
  [
    'recording',
    'lacks its scene',
    RECORDING.replace('"scene": "', '"scene": "x'),
    'no scene named',
  ],
])('a %s that %s is not written, even when forced', async (kind, _, content, message) => {
  const folder = scratchFolder();
  const path = join(folder, 'good.json');
  writeFileSync(path, FIGHTER);
  await expect(writeOutputs([{ kind, path, content, mayReplace: 'anything' }])).rejects.toThrow(
    message,
  );
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual([FIGHTER, ['good.json']]);
});

test('a recording, which holds a project, replaces an older recording', async () => {
  const path = join(scratchFolder(), 'run.json');
  writeFileSync(path, `${RECORDING}\n`);
  await writeOutputs([{ kind: 'recording', path, content: RECORDING }]);
  expect(readFileSync(path, 'utf8')).toBe(RECORDING);
});
