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

const calling = (id) =>
  `<root BTCPP_format="4"><BehaviorTree ID="Main"><SubTree ID="${id}"/></BehaviorTree></root>`;
const FORAGE = '<root BTCPP_format="4"><BehaviorTree ID="Forage"><Pick/></BehaviorTree></root>';

test('import joins the trees of several files, of several tools', async () => {
  const at = folderWith({
    'main.xml': calling('Forage'),
    'части/forage.xml': FORAGE,
    'owl.mdsl': 'root { action [Hoot] }',
  });
  const paths = ['части/forage.xml', 'main.xml', 'owl.mdsl', 'части/../main.xml'].map(at);
  const { code, out } = await cli('import', ...paths);
  expect(code).toBe(0);
  const { trees, actions } = JSON.parse(out);
  expect(Object.keys(trees)).toHaveLength(3);
  expect(trees.Forage.root.action).toBe('Pick');
  expect(Object.keys(actions).sort()).toEqual(['Hoot', 'Pick']);
});

test('a folder gives its trees, names the broken ones, and passes over the rest', async () => {
  const at = folderWith({
    'части/main.xml': calling('Forage'),
    'части/forage.xml': FORAGE,
    'части/torn.xml': '<root>\n<BehaviorTree ID="T"><A></root>',
    'части/old.mdsl': Buffer.from('root { action [Caf\xe9] }', 'latin1'),
    'части/package.json': '{ "type": "module" }',
    'части/pom.xml': '<project/>',
  });
  const { code, out, err } = await cli('import', at('части'));
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ name: 'части', main: 'Main', actions: { Pick: {} } });
  expect(err.split('\n').filter((line) => line.includes('left out'))).toEqual([
    expect.stringMatching(/^old.mdsl is left out. It is not UTF-8/),
    expect.stringMatching(/^torn.xml is left out. Line 2: This is not valid XML/),
  ]);
});

test('a broken file that is named itself refuses the import, as does a folder with no tree', async () => {
  const at = folderWith({ 'a.xml': FORAGE, 'b.xml': '<root>\n<A></root>', 'части/a.json': '{}' });
  expect(await cli('import', at('a.xml'), at('b.xml'))).toMatchObject({
    code: 1,
    err: expect.stringContaining('b.xml:2:'),
  });
  expect(await cli('import', at('части'))).toMatchObject({
    code: 1,
    err: expect.stringContaining('holds a tree'),
  });
});

test('validate warns of a difference for as long as the node has it, and export drops it', async () => {
  const at = folderWith({ 'main.xml': calling('Forage') });
  await cli('import', at('main.xml'), '-o', at('p.json'));
  expect((await cli('validate', at('p.json'))).out).toMatch(/warning: Imported: The tree "Forage"/);
  const { code, out } = await cli('export', at('p.json'));
  expect(code).toBe(0);
  expect(out).toContain('"Forage"');
  expect(out).not.toContain('differs');
});

test("a res:// path reaches only Godot's files, in the project of the file that names it", async () => {
  const at = folderWith({
    'части/project.godot': '',
    'части/bite.gd': 'extends BTAction',
    'части/key.pem': 'private',
    'outside.gd': 'private',
  });
  const including = (path) => readInclude(path, at('части/wolf.tres'));
  expect((await including('res://bite.gd')).text).toBe('extends BTAction');
  await expect(including('res://key.pem')).rejects.toThrow('Only .tres');
  await expect(including('res://../outside.gd')).rejects.toThrow('outside the Godot project');
  await expect(readInclude('res://outside.gd', at('a.tres'))).rejects.toThrow('no Godot project');
});
