import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';
import { COMBAT, GRUNT, studio, writeFiles } from '../support/libraries.js';

const read = (path) => readFileSync(path, 'utf8');
const FROM = 'decision.combat.attack.health.from';

test.each(
  Object.entries({
    'as the editor saves it': exampleText('fighter'),
    'with comments and CRLF': `// Ours\r\n${exampleText('squad').replaceAll('\n', '\r\n')}`,
    'of version 1, on one line': JSON.stringify({
      ...JSON.parse(exampleText('guard')),
      version: 1,
    }),
  }),
)('a project %s keeps every byte', async (_, text) => {
  const at = writeFiles(scratchFolder(), { 'a.json': text });
  expect((await cli('numbers', at('a.json'), '-o', at('a.csv'))).code).toBe(0);
  for (const out of ['b.json', 'a.json']) {
    const result = await cli(
      'numbers',
      at('a.json'),
      '--apply',
      at('a.csv'),
      '-o',
      at(out),
      '--json',
    );
    expect(result).toEqual({ code: 0, out: '{"changes":[]}', err: '' });
    expect(read(at(out))).toBe(text);
  }
});

test('it lists the numbers as CSV or JSON, and keeps a sheet that is there', async () => {
  const at = writeFiles(scratchFolder(), { 'a.json': exampleText('fighter'), 'mine.csv': 'work' });
  const lines = (await cli('numbers', at('a.json'))).out.split('\n');
  expect(lines[0]).toBe('number,description,base,brute,coward');
  expect(lines).toContain(`${FROM},"Combat > Attack > health: At 0%",0.4,0.55,`);
  expect(JSON.parse((await cli('numbers', at('a.json'), '--json')).out).numbers).toContainEqual({
    number: FROM,
    description: 'Combat > Attack > health: At 0%',
    base: 0.4,
    variants: { brute: 0.55 },
  });
  const { code, err } = await cli('numbers', at('a.json'), '-o', at('mine.csv'));
  expect(code).toBe(2);
  expect(err).toContain('mine.csv exists already');
  expect(read(at('mine.csv'))).toBe('work');
});

test('a sheet in UTF-16 shows what it changes, and is written only with -o', async () => {
  const at = writeFiles(scratchFolder(), { 'a.json': exampleText('fighter') });
  writeFileSync(at('s.txt'), `\uFEFFnumber\telite\r\n${FROM}\t0,6\r\n`, 'utf16le');
  const args = ['numbers', at('a.json'), '--apply', at('s.txt')];
  expect((await cli(...args)).out.split('\n')).toEqual([
    'variant elite: added',
    `${FROM} (elite): inherited → 0.6`,
    'combat (elite): cover/attack 41.7% → 30%',
    'combat (elite), with inCover: heal/attack 37.5% → 28.6%',
  ]);
  expect(read(at('a.json'))).toBe(exampleText('fighter'));
  const { changes } = JSON.parse((await cli(...args, '-o', at('a.json'), '--json')).out);
  expect(changes[1]).toMatchObject({
    kind: 'number',
    number: FROM,
    variant: 'elite',
    from: null,
    to: 0.6,
  });
  expect((await cli('numbers', at('a.json'))).out).toContain('0.4,0.55,,0.6');
});

test('a wrong cell is named, and nothing is written', async () => {
  const at = writeFiles(scratchFolder(), {
    'a.json': exampleText('fighter'),
    's.csv': `number,base,brute\n${FROM},0.1,lots`,
  });
  const { code, err } = await cli(
    'numbers',
    at('a.json'),
    '--apply',
    at('s.csv'),
    '-o',
    at('b.json'),
  );
  expect([code, err]).toEqual([
    1,
    `${at('s.csv')}: C2: "lots" is no number.\nNothing was changed.`,
  ]);
  expect(existsSync(at('b.json'))).toBe(false);
  expect((await cli('numbers', at('a.json'), '--apply', at('s.xlsx'))).err).toContain(
    'Save the sheet as CSV',
  );
});

test("a library's number goes to the library, and a variant's to the project", async () => {
  const at = writeFiles(scratchFolder(), {
    ...studio(),
    'variant.csv': 'number,quick\nnode.wait#windUp.seconds,0.1',
    'base.csv': 'number,base\ncurve.hurt.from,0.5',
  });
  const apply = (sheet) => cli('numbers', at(GRUNT), '--apply', at(sheet), '-o', at(GRUNT));
  expect((await cli('numbers', at(GRUNT))).out).toContain(`Curve Hurt: At 0% (in ${COMBAT})`);
  const library = read(at(COMBAT));
  await apply('variant.csv');
  const grunt = read(at(GRUNT));
  expect(JSON.parse(grunt).variants).toEqual({ quick: { nodes: { windUp: { seconds: 0.1 } } } });
  expect(read(at(COMBAT))).toBe(library);

  expect((await apply('base.csv')).out).toContain(
    `curve.hurt.from: 1 → 0.5, in the library ${COMBAT}\nfight: flee/attack 50% → 33.3%`,
  );
  expect(JSON.parse(read(at(COMBAT))).curves.hurt.from).toBe(0.5);
  expect(read(at(GRUNT))).toBe(grunt);
});
