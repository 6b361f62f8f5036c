import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScanner } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { valueAt } from '../../schemas/format/paths.js';
import { cli } from '../support/cli.js';
import { example, exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

const fighter = exampleText('fighter');
const saved = (text) => writeProject(readProject(text).project);

test.each([
  ['{', '// Ours\n{', '', 'Ours'],
  ['{', '/**\r\n * One\r\n * "two"\r\n */\r\n{', '', 'One\n"two"'],
  ['"health": {', '// 1 is\n// full\n"health": {', 'blackboard.health', '1 is\nfull'],
  ['"max": 1 },', '"max": 1 }, // hit points', 'blackboard.health', 'hit points'],
  ['"max": 1 }', '/* not 100 */ "max": 1 }', 'blackboard.health', 'Highest: not 100'],
  ['"heal": {},', '"heal": { /* slow */ },', 'actions.heal', 'slow'],
  ['"id": "cover",', '// Hide\n"id": "cover",', 'decisions.combat.options.1', 'Hide'],
  [
    '"from": 0.4, "to": 1 }',
    '"from": 0.4, "to": 1 } // by ear',
    'decisions.combat.options.0',
    'Curves › health › Curve: by ear',
  ],
  ['"action": "patrol"', '"action": "patrol"\n// Idle', 'trees.main.root.children.1', 'Idle'],
  ['"brute": {', '"brute": { // Charges', '', 'Variants › brute: Charges'],
  [
    '"scatter": 1.5,',
    '"scatter": 1.5, // metres',
    'scenes.duel',
    `${example('fighter').scenes.duel.note}\nScatter: metres`,
  ],
])('%j written as %j is the note of "%s"', (plain, commented, path, note) => {
  const { project } = readProject(saved(fighter.replace(plain, commented)));
  expect(valueAt(project, path.split('.').filter(Boolean)).note).toBe(note);
});

test.each([
  ['line', (words) => ` // ${words}\n`],
  ['own-line', (words) => `\n// ${words}\n`],
  ['block', (words) => `/* ${words} */`],
])('any %s comment between two tokens survives a save, and changes no brain', (_, comment) => {
  const path = new URL('versions/1/everything.switchpoint.json', import.meta.url);
  const plain = readFileSync(path, 'utf8');
  const scanner = createScanner(plain, true);
  const pieces = [];
  do {
    scanner.scan();
    pieces.push(
      comment(`<${pieces.length}>`) + plain.slice(scanner.getTokenOffset(), scanner.getPosition()),
    );
  } while (scanner.getTokenLength() > 0);
  const text = saved(pieces.join(''));
  expect(text.match(/<\d+>/g).sort()).toEqual(pieces.map((__, index) => `<${index}>`).sort());
  expect(saved(text)).toBe(text);
  expect(exportBrain(readProject(text).project)).toEqual(exportBrain(readProject(plain).project));
});

test('solve keeps the comments of the file that it rewrites', async () => {
  const file = join(scratchFolder(), 'f.switchpoint.json');
  writeFileSync(file, `// Tuned by ear\n${fighter}`);
  const goal = ['--decision', 'combat', '--input', 'health', '--between', 'cover,attack'];
  await cli('solve', file, ...goal, '--at', '0.5', '-o', file);
  expect(JSON.parse(readFileSync(file, 'utf8')).note).toBe('Tuned by ear');
});
