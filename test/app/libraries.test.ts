import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { cli } from '../support/cli.js';
import { scratchFolder } from '../support/folder.js';
import {
  COMBAT,
  combatLibrary,
  GRUNT,
  npcUsing,
  projectOf,
  studio,
  writeFiles,
} from '../support/libraries.js';

const folderWith = (files) => writeFiles(scratchFolder(), { ...studio(), ...files });
const problemsOf = async (path) => JSON.parse((await cli('validate', path, '--json')).out).problems;
const exported = async (path, ...more) => JSON.parse((await cli('export', path, ...more)).out);
const FIGHT = ['--decision', 'fight', '--input', 'health'];
const crossoverOf = async (path, ...more) =>
  JSON.parse((await cli('crossovers', path, ...FIGHT, '--json', ...more)).out).crossovers[0].at;

test('an export is one brain that runs the library’s tree', async () => {
  const at = folderWith();
  expect(await problemsOf(at(GRUNT))).toEqual([]);
  const brain = await exported(at(GRUNT));
  expect(Object.keys(brain.trees)).toEqual(['main', 'combat']);
  expect(brain).not.toHaveProperty('include');
  const ran = [];
  const action = (name) => () => (ran.push(name), 'running');
  const actions = { attack: action('attack'), flee: action('flee'), idle: action('idle') };
  const agent = loadBrain(brain, { actions }).createAgent();
  agent.set('health', 0.2);
  agent.tick(0.1);
  expect(ran).toEqual(['flee']);
});

test('a problem in a library names that file and its line', async () => {
  const library = combatLibrary();
  library.trees.combat.root.children[1].action = 'fle';
  const at = folderWith({ [COMBAT]: library });
  const [problem, ...rest] = await problemsOf(at(GRUNT));
  expect([problem.file, problem.path, rest]).toEqual([
    at(COMBAT),
    'trees.combat.root.children[1].action',
    [],
  ]);
  expect(readFileSync(at(COMBAT), 'utf8').split('\n')[problem.line - 1]).toContain('"fle"');
});

test('a variant changes a library’s numbers for its own project alone', async () => {
  const variants = { timid: { curves: { hurt: { to: 0.5 } }, nodes: { windUp: { seconds: 2 } } } };
  const at = folderWith({ [GRUNT]: npcUsing('Grunt', { variants }) });
  expect(await crossoverOf(at(GRUNT))).toBeCloseTo(0.5);
  expect(await crossoverOf(at(GRUNT), '--variant', 'timid')).toBeCloseTo(2 / 3);
  const { trees } = await exported(at(GRUNT), '--variant', 'timid');
  expect(trees.combat.root.children[0].children[0].seconds).toBe(2);
});

test('export --check and diff see a change in a library', async () => {
  const [at, later] = [folderWith(), folderWith()];
  await cli('export', at(GRUNT), '-o', at('grunt.brain.json'));
  const check = () => cli('export', at(GRUNT), '-o', at('grunt.brain.json'), '--check');
  expect((await check()).code).toBe(0);
  const library = combatLibrary();
  library.curves.hurt.to = 0.5;
  writeFiles(at(''), { [COMBAT]: library });
  expect((await check()).code).toBe(1);
  expect((await cli('diff', later(GRUNT), at(GRUNT))).out).toContain(
    'fight: flee/attack 50% → 66.7%',
  );
});

test('a file may be included twice, by any spelling, but not in a loop', async () => {
  const tactics = projectOf({ include: ['.\\combat.switchpoint.json'] });
  const include = [COMBAT, 'lib/tactics.json', `./${COMBAT}`, COMBAT];
  const at = folderWith({ 'lib/tactics.json': tactics, [GRUNT]: npcUsing('Grunt', { include }) });
  expect(await problemsOf(at(GRUNT))).toEqual([]);
  writeFiles(at(''), { [COMBAT]: { ...combatLibrary(), include: [`../${GRUNT}`] } });
  expect(await problemsOf(at(GRUNT))).toMatchObject([
    {
      file: at(COMBAT),
      path: 'include[0]',
      message: `These files include each other in a loop: ${GRUNT} → ${COMBAT} → ${GRUNT}.`,
    },
  ]);
});

test('a library is not blamed for what follows from a clash', async () => {
  const decisions = { fight: { options: [{ id: 'bite' }] } };
  const at = folderWith({ [GRUNT]: npcUsing('Grunt', { decisions }) });
  const errors = (await problemsOf(at(GRUNT))).filter(({ severity }) => severity === 'error');
  expect(errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('The decision "fight" is in both'),
  ]);
});

test('a key that spells out its usual values is alike', async () => {
  const withKey = (project, calm) => ({ ...project, blackboard: { ...project.blackboard, calm } });
  const clashesWith = async (calm) => {
    const at = folderWith({
      [COMBAT]: withKey(combatLibrary(), { type: 'boolean' }),
      [GRUNT]: withKey(npcUsing('Grunt'), { type: 'boolean', ...calm }),
    });
    return (await problemsOf(at(GRUNT))).map(({ message }) => message);
  };
  expect(await clashesWith({ default: false, shared: false })).toEqual([]);
  expect(await clashesWith({ default: true })).toContainEqual(
    expect.stringContaining('(Starts at: yes against no)'),
  );
});

test('a key declared alike is one thing, and any other clash names both files', async () => {
  const { health } = combatLibrary().blackboard;
  const problemsWith = async (fields) =>
    (await problemsOf(folderWith({ [GRUNT]: npcUsing('Grunt', fields) })(GRUNT))).map(
      ({ message }) => message,
    );
  expect(await problemsWith({ blackboard: { health: { ...health, note: 'Mine' } } })).toEqual([]);
  expect(await problemsWith({ blackboard: { health: { ...health, max: 100 } } })).toContain(
    `The key "health" is declared differently in ${GRUNT} and ${COMBAT} (Highest: 100 against 1). Make them alike, or rename one.`,
  );
  expect(await problemsWith({ blackboard: { health: { type: 'boolean' } } })).toContainEqual(
    expect.stringContaining('(Type: Yes or no against Number)'),
  );
  const params = { force: { type: 'number' } };
  expect(await problemsWith({ actions: { idle: {}, attack: { params } } })).toContainEqual(
    expect.stringContaining('(Parameters)'),
  );
  expect(await problemsWith({ curves: combatLibrary().curves })).toEqual([
    `The curve "hurt" is in both ${GRUNT} and ${COMBAT}. Rename one, or delete it.`,
  ]);
});

test('a missing library is one problem, and nothing is exported', async () => {
  const at = folderWith({ [GRUNT]: npcUsing('Grunt', { include: ['gone.json'] }) });
  expect(await problemsOf(at(GRUNT))).toMatchObject([
    { path: 'include[0]', message: 'The library gone.json cannot be used. There is no such file.' },
  ]);
  expect((await cli('export', at(GRUNT))).code).toBe(1);
  expect((await cli('diff', at(GRUNT), at(GRUNT))).code).toBe(1);
});

test('a library that does not open is told with its own lines', async () => {
  const at = folderWith({
    [COMBAT]: '{ "format": "switchpoint-project",\n"version": 2,\n"tree": 1 }',
  });
  expect(await problemsOf(at(GRUNT))).toMatchObject([
    { file: at(GRUNT), path: 'include[0]' },
    { file: at(COMBAT), line: 3 },
  ]);
});

test.skipIf(process.platform === 'win32')(
  'only projects are read, and nothing else is quoted',
  async () => {
    const at = folderWith({
      'secret.json': '{ "password": hunter2 }',
      'secret.txt': 'hunter2',
      'a.brain.json': '{ "format": "switchpoint-brain", "version": 2 }',
    });
    symlinkSync(at('secret.txt'), at('link.json'));
    mkdirSync(at('folder.json'));
    const include = ['secret.json', 'secret.txt', 'a.brain.json', 'link.json', 'folder.json'];
    writeFiles(at(''), { [GRUNT]: npcUsing('Grunt', { include: [...include, at(COMBAT)] }) });
    expect((await problemsOf(at(GRUNT))).map(({ message }) => message.split('used. ')[1])).toEqual([
      ...include.map(() => 'It is not a Switchpoint project.'),
      "Its path must start from this file's folder, so that it holds on every computer.",
    ]);
  },
);

test('solve writes a library only along with the project itself', async () => {
  const at = folderWith();
  const solve = (...more) =>
    cli('solve', at(GRUNT), ...FIGHT, '--between', 'attack,flee', '--at', '0.3', ...more);
  const before = readFileSync(at(GRUNT), 'utf8');
  expect(await solve('-o', at('copy.json'))).toMatchObject({
    code: 1,
    err: expect.stringContaining(at(COMBAT)),
  });
  expect(existsSync(at('copy.json'))).toBe(false);
  expect(await crossoverOf(at(COMBAT))).toBeCloseTo(0.5);
  expect((await solve('-o', at(GRUNT))).err).toBe(`Changed the library ${at(COMBAT)}.`);
  expect(await crossoverOf(at(COMBAT))).toBeCloseTo(0.3);
  expect(readFileSync(at(GRUNT), 'utf8')).toBe(before);
});

test('a copy in another folder still finds its libraries', async () => {
  const at = folderWith({ [GRUNT]: npcUsing('Grunt', { variants: { bold: {} } }) });
  const goal = ['--between', 'attack,flee', '--at', '0.3', '--variant', 'bold'];
  await cli('solve', at(GRUNT), ...FIGHT, ...goal, '-o', at('lib/copy.json'));
  expect(await crossoverOf(at('lib/copy.json'), '--variant', 'bold')).toBeCloseTo(0.3);
});

test('two projects that are mostly one library do not take each other’s brain for their own', async () => {
  const exporting = { export: { file: '../../game/npc.brain.json' }, include: [`../../${COMBAT}`] };
  const archer = (name) =>
    npcUsing(name, {
      ...exporting,
      actions: { aim: {} },
      trees: { main: { root: { id: 'aims', type: 'action', action: 'aim' } } },
    });
  const at = folderWith({
    'a/b/grunt.json': npcUsing('Grunt', exporting),
    'c/d/archer.json': archer('Archer'),
    'game/keep': '',
  });
  expect((await cli('export', at('c/d/archer.json'), '--remembered')).code).toBe(0);
  expect((await cli('export', at('a/b/grunt.json'), '--remembered')).err).toContain(
    'holds another brain, named "Archer"',
  );
  writeFiles(at(''), { 'c/d/archer.json': archer('Sniper') });
  expect((await cli('export', at('c/d/archer.json'), '--remembered')).code).toBe(0);
});

test('a renamed copy of a project with a library does not replace the original’s brain', async () => {
  const exporting = { export: { file: 'npc.brain.json' } };
  const at = folderWith({
    [GRUNT]: npcUsing('Grunt', exporting),
    'copy.json': npcUsing('Copy', exporting),
  });
  await cli('export', at(GRUNT), '--remembered');
  expect((await cli('export', at('copy.json'), '--remembered')).err).toContain(
    'holds another brain',
  );
});
