/** Makes `switchpoint merge` the merge driver of a repository's projects. See gitattributes(5). */
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import { withLineEndsOf, writeTextFile } from '../../files/text-files.js';
import { errorCode } from '../../system/errors.js';
import { CliError, EXIT } from './terminal.js';

const ATTRIBUTE = '*.switchpoint.json merge=switchpoint';

async function git(...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)('git', args)).stdout.replace(/\r?\n$/, '');
  } catch (error) {
    const reason =
      errorCode(error) === 'ENOENT'
        ? 'Git is not installed.'
        : (error as { stderr?: string }).stderr?.trim() || messageOf(error);
    throw new CliError(
      `Nothing was set up. Run this in a git repository. ${reason}`,
      EXIT.wrongUsage,
    );
  }
}

/** Git runs a driver with sh, on Windows too, once it has replaced what follows each %. */
const quoted = (path: string): string => `'${path.replaceAll("'", `'\\''`).replaceAll('%', '%%')}'`;

/**
 * It names this very program, which need not be on the PATH. Once that has gone, git merges by lines,
 * since a driver that cannot start would leave the file with one side only.
 */
function driverCommand(): string {
  const [node, cli] = [process.execPath, fileURLToPath(new URL('../bin.js', import.meta.url))].map(
    quoted,
  );
  const byLines = 'git merge-file --diff3 -L current -L base -L incoming %A %O %B';
  return `if test -f ${node} && test -f ${cli}; then ${node} ${cli} merge %O %A %B --path %P; else ${byLines}; fi`;
}

/** Returns what to tell the user. */
export async function setUpDriver(): Promise<string> {
  const path = join(await git('rev-parse', '--show-toplevel'), '.gitattributes');
  await git('config', '--local', 'merge.switchpoint.name', 'Switchpoint projects, by name and id');
  await git('config', '--local', 'merge.switchpoint.driver', driverCommand());
  const old = await readFile(path).catch((error: unknown) =>
    errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error as Error),
  );
  // Byte for byte, whatever its encoding.
  const text = old?.toString('latin1') ?? '';
  const done = 'Git now merges Switchpoint projects by name and id in this clone.';
  if (text.split(/\r?\n/).some((line) => line.trim() === ATTRIBUTE)) return done;
  const added = `${text === '' || text.endsWith('\n') ? '' : '\n'}${ATTRIBUTE}\n`;
  await writeTextFile(path, text + withLineEndsOf(old, added), 'latin1');
  return `${done}\nCommit ${path}, and have each teammate run this command once.`;
}
