import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readInclude } from '../../app/files/includes.js';
import { CAN_LINK } from '../support/abilities.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/folder.js';

function folderWith(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'части'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return (name) => join(folder, name);
}

test('import prints a project and its report, following a Windows path to a UTF-16 file', async () => {
  const part = '\uFEFF<root><BehaviorTree ID="P"><Rate><Бег/></Rate></BehaviorTree></root>';
  const at = folderWith({
    'wolf.xml':
      '<root><include path="части\\p.xml"/><BehaviorTree ID="M"><SubTree ID="P"/></BehaviorTree></root>',
    'части/p.xml': Buffer.from(part, 'utf16le'),
  });
  const { code, out, err } = await cli('import', at('wolf.xml'));
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ name: 'wolf', main: 'M', actions: { Бег: {} } });
  expect(err).toMatch(/"Rate" is a custom node.*line 1 of p.xml/);
});

test('import replaces a file only when forced to', async () => {
  const at = folderWith({ 'a.mdsl': 'root { action [A] }', 'out.json': 'mine' });
  const args = ['import', at('a.mdsl'), '-o', at('out.json')];
  expect(await cli(...args)).toMatchObject({ code: 2, err: expect.stringContaining('--force') });
  expect(readFileSync(at('out.json'), 'utf8')).toBe('mine');
  expect(await cli(...args, '--force')).toEqual({ code: 0, out: '', err: '' });
  expect((await cli('validate', at('out.json'))).out).toBe('No problems.');
});

test.runIf(CAN_LINK)('an include loop is an error, through a link too', async () => {
  const at = folderWith({ 'a.xml': '<root>\n <include path="link.xml"/></root>' });
  symlinkSync(at('a.xml'), at('link.xml'));
  const { code, err } = await cli('import', at('a.xml'));
  expect(code).toBe(1);
  expect(err).toMatch(/a\.xml:2:2: error: These files include each other in a loop/);
});

test('only regular XML files can be included', async () => {
  const at = folderWith({ 'notes.txt': 'private' });
  mkdirSync(at('folder.xml'));
  const including = (path) => readInclude(path, at('main.xml'));
  await expect(including('notes.txt')).rejects.toThrow('Only .xml files');
  await expect(including('folder.xml')).rejects.toThrow('not a regular file');
  await expect(including('gone.xml')).rejects.toThrow('no such file');
});

test.runIf(CAN_LINK)('a link cannot pass another file off as XML', async () => {
  const at = folderWith({ 'notes.txt': 'private' });
  symlinkSync(at('notes.txt'), at('link.xml'));
  await expect(readInclude('link.xml', at('main.xml'))).rejects.toThrow('Only .xml files');
});
