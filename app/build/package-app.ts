/** `npm run dist` and `npm run dist:unpacked`. The arguments go on to electron-builder. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

function runBuilder(args: string[]): number {
  const builder = createRequire(import.meta.url).resolve('electron-builder/cli.js');
  return spawnSync(process.execPath, [builder, ...args], { stdio: 'inherit' }).status ?? 1;
}

function packageApp(args: string[], standIn: string | undefined): number {
  if (!standIn) return runBuilder(args);
  if (!args.includes('--dir')) {
    console.error(
      'ELECTRON_OVERRIDE_DIST_PATH names a runtime for tests, which must not go into an installer.\n' +
        'Unset it, or build only the unpacked app with npm run dist:unpacked.',
    );
    return 1;
  }
  const version = readFileSync(join(standIn, 'version'), 'utf8').trim();
  return runBuilder([...args, `-c.electronDist=${standIn}`, `-c.electronVersion=${version}`]);
}

process.exitCode = packageApp(process.argv.slice(2), process.env.ELECTRON_OVERRIDE_DIST_PATH);
