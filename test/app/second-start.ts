import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, ROOT, ROOT_FLAGS } from '../e2e/fixtures.js';

/** Starts an editor's program again with the same profile, and waits for that to end by itself. */
export async function startAgain(editor, files, cwd) {
  const { program, profile, isFromSource } = await editor.app.evaluate(({ app }) => ({
    program: process.execPath,
    profile: app.getPath('userData'),
    isFromSource: process.defaultApp,
  }));
  const { stdout } = await promisify(execFile)(
    program,
    [...ROOT_FLAGS, `--user-data-dir=${profile}`, ...(isFromSource ? [ROOT] : []), ...files],
    { cwd, timeout: 60_000 },
  );
  expect(stdout).toContain('Switchpoint is already open');
}
