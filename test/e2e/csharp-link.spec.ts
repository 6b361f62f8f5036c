import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build, DOTNET } from '../csharp/dotnet.mjs';
import { examplePath } from '../support/examples.js';
import { freePort } from '../support/ports.js';
import { chartOf, marker } from './chart.js';
import { expect, ROOT, test as base } from './fixtures.js';
import { clock, npcs } from './linked-game.js';

/** As its README says, in a copy. */
function buildGame(folder) {
  const filter = (path) =>
    !/[\\/](\.build|bin|obj|FighterBrain\.cs|[^\\/]*\.brain\.json)$/.test(path);
  for (const path of ['runtime/csharp', 'examples/console-arena'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true, filter });
  cpSync(join(ROOT, 'test/csharp/nuget.config'), join(folder, 'nuget.config'));
  const cwd = join(folder, 'examples/console-arena');
  const outputs = ['-o', 'fighter.brain.json', '--csharp', 'FighterBrain.cs'];
  const cli = join(ROOT, 'dist/lib/app/cli/bin.js');
  execFileSync(process.execPath, [cli, 'export', examplePath('fighter'), ...outputs], { cwd });
  const { ok, output } = build(cwd);
  expect(ok, output).toBe(true);
  return cwd;
}

const test = base.extend({
  /** The console arena, linked to the editor's Fighter. */
  game: async ({ editor, folder }, provide) => {
    const [cwd, port] = [buildGame(folder), String(await freePort())];
    await editor.openExample('Fighter');
    await editor.showTab('Game');
    await editor.panel('Game').getByLabel('Port').fill(port);
    await editor.button('Switch the link on').click();
    const code = await editor.page.getByRole('status', { name: 'Pairing code' }).textContent();
    const child = spawn(DOTNET.command, ['out/ConsoleArena.dll', code, port], {
      cwd,
      env: DOTNET.env,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const [lines, exit] = [[], once(child, 'close')];
    createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
    await provide({
      type: (line) => child.stdin.write(`${line}\n`),
      says: (start, rest) =>
        expect
          .poll(() => lines.findLast((line) => line.startsWith(start)))
          .toBe(`${start} ${rest}`),
      exit,
    });
    child.kill();
    await exit;
  },
});

test('a designer tunes and steers a C# game while it runs', async ({ editor, game }) => {
  await game.says('Link:', 'Connected');
  await npcs(editor).getByText('Gatekeeper').click();
  await editor.expectRunningPath(['Priorities', 'Combat', 'Attack']);
  for (let shot = 0; shot < 5; shot++) game.type('');
  await game.says('Gatekeeper', 'attacks, with 45% health');
  await expect(editor.panel('Why')).toContainText(
    'Attack won with 0.67, ahead of Take cover by 0.04.',
  );

  const at = await chartOf(editor);
  const from = await editor.centreOf(marker(editor, 'Take cover / Attack'));
  await editor.drag(from, { x: at(0.5, 0).x, y: from.y });
  await game.says('Gatekeeper', 'takes cover, with 45% health');
  await editor.expectRunningPath(['Priorities', 'Combat', 'Take cover']);
  await expect(editor.panel('Why')).toContainText('Take cover won');
  for (let shot = 0; shot < 5; shot++) game.type('a');
  await game.says('Archer', 'takes cover, with 45% health');
  await editor.press('Mod+z');
  await game.says('Gatekeeper', 'attacks, with 45% health');

  await editor.showTab('Debugger');
  const health = editor.panel('Debugger').getByLabel('health', { exact: true });
  await health.fill('0.3');
  await health.press('Enter');
  await game.says('Gatekeeper', 'takes cover, with 45% health');

  await editor.button('Hold it still').click();
  await game.says('Gatekeeper', 'is held');
  await expect(clock(editor)).toContainText('held still');
  await editor.button('Let health follow the game again').click();
  await expect(editor.button('Let health follow the game again')).toBeHidden();
  // Once the Archer has acted on a later shot, the Gatekeeper has had its turn too.
  game.type('a');
  await game.says('Archer', 'takes cover, with 34% health');
  await game.says('Gatekeeper', 'is held');
  await editor.button('Let it go').click();
  await game.says('Gatekeeper', 'attacks, with 45% health');

  game.type('q');
  expect(await game.exit).toEqual([0, null]);
  await expect(clock(editor)).toContainText('no longer in the game');
});
