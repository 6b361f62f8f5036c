import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText } from '../support/examples.js';
import { expect, ROOT, test } from './fixtures.js';

const NAME = "it's 100% a fighter.switchpoint.json";

const attack = (project) => project.decisions.combat.options.find(({ id }) => id === 'attack');
const addsKey = (name) => (project) => (project.blackboard[name] = { type: 'number' });
const weighs = (weight) => (project) => (attack(project).weight = weight);

/** With the fighter on `main`, and the driver set up from a folder whose name needs quoting. */
function repositoryIn(folder) {
  const cwd = join(folder, 'our game');
  mkdirSync(cwd);
  const tool = join(folder, "tool's 100%A home");
  symlinkSync(ROOT, tool, 'junction');
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(folder, 'none'), GIT_CONFIG_NOSYSTEM: '1' };
  const run = (program, ...args) => spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  const git = (...args) =>
    run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  const setUp = () =>
    run(
      process.execPath,
      '--preserve-symlinks',
      '--preserve-symlinks-main',
      join(tool, 'dist/lib/app/cli/bin.js'),
      'merge',
      '--setup',
    );
  const file = join(cwd, NAME);
  const read = () => JSON.parse(readFileSync(file, 'utf8'));
  function commit(branch, ...changes) {
    git('switch', branch);
    const project = read();
    for (const change of changes) change(project);
    writeFileSync(file, `${JSON.stringify(project, null, 2)}\n`);
    git('add', '-A');
    expect(git('commit', '-m', 'Edit').status).toBe(0);
  }
  git('init', '-b', 'main');
  expect(setUp().status).toBe(0);
  writeFileSync(file, exampleText('fighter'));
  commit('main');
  git('branch', 'tuning');
  return { cwd, file, git, setUp, read, commit };
}

test('git merges with the driver, and by lines where that is missing', ({ folder }) => {
  const { cwd, file, git, setUp, read, commit } = repositoryIn(folder);
  setUp();
  expect(readFileSync(join(cwd, '.gitattributes'), 'utf8')).toBe(
    '*.switchpoint.json merge=switchpoint\n',
  );
  commit('tuning', addsKey('fear'));
  commit('main', addsKey('anger'));
  expect(git('merge', 'tuning').status).toBe(0);
  expect(Object.keys(read().blackboard).slice(-2)).toEqual(['anger', 'fear']);

  const driver = git('config', 'merge.switchpoint.driver').stdout.trim();
  for (const lose of [
    ['merge.switchpoint.driver', driver.replaceAll('bin.js', 'moved.js')],
    ['--remove-section', 'merge.switchpoint'],
  ]) {
    git('reset', '--hard', 'main@{1}');
    git('config', ...lose);
    expect(git('merge', 'tuning').status).toBe(1);
    expect(readFileSync(file, 'utf8')).toMatch(/<{7}.*"anger".*={7}.*"fear".*>{7}/s);
    git('config', 'merge.switchpoint.driver', driver);
    git('merge', '--abort');
    git('merge', 'tuning');
  }
});

test('a conflict that branches settled differently, after merging each other, is one again', ({
  folder,
}) => {
  const { git, read, commit } = repositoryIn(folder);
  const settles = (project) => delete project.conflicts;
  commit('tuning', weighs(2));
  commit('main', weighs(3));
  git('tag', 'before');
  for (const [branch, other] of [
    ['main', 'tuning'],
    ['tuning', 'before'],
  ]) {
    git('switch', branch);
    expect(git('merge', other).status).toBe(1);
    commit(branch, settles);
  }
  expect(git('merge', 'main').status).toBe(1);
  expect(read().conflicts).toMatchObject([{ differences: [{ ours: 2, theirs: 3 }] }]);
});

test('a conflict from git opens in its view, and a click settles it', async ({
  folder,
  launch,
}) => {
  const { file, git, read, commit } = repositoryIn(folder);
  commit('tuning', weighs(0.5), addsKey('fear'));
  commit('main', weighs(2));
  expect(git('merge', 'tuning').stdout).toContain(`Open ${NAME} in Switchpoint`);

  const editor = await launch({ file });
  const tab = editor.page.getByRole('tab', { name: /Conflicts/ });
  const incoming = editor.page
    .getByRole('listitem', { name: 'Decision combat › Option attack › Weight' })
    .getByRole('button', { name: /Take incoming/ });
  await expect(incoming).toContainText(/0\.5.*Combat: Take cover \/ Attack 41\.7% → 77\.8%/);
  const picker = editor.page.getByLabel('Variant in use');
  await editor.app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].setContentSize(1280, 720),
  );
  await editor.page.waitForFunction(() => innerWidth === 1280);
  const { width } = await picker.boundingBox();
  await incoming.click();
  await expect(tab).toBeHidden();
  // The long file name makes room for the unsaved dot.
  expect((await picker.boundingBox()).width).toBe(width);
  await editor.press('Mod+z');
  await incoming.click();
  await editor.press('Mod+s');
  await expect.poll(() => read().conflicts).toBeUndefined();
  expect([attack(read()).weight, read().blackboard.fear]).toEqual([0.5, { type: 'number' }]);
});
