/** Writes or checks an export's files, and says what came of it. */
import { dirname } from 'node:path';
import { ENGINES, type ExportReport, type Game } from '../../../schemas/export/engines.js';
import type { ExportedFile } from '../../../schemas/export/files.js';
import type { Engine } from '../../../schemas/format/export.js';
import { inFolder, isUpToDate, writeRememberedExports } from '../../files/exports.js';
import { checkedGameFolder } from '../../files/game-folder.js';
import { installRuntime } from '../../files/install-runtime.js';
import { pathFrom } from '../../files/real-path.js';
import { CliError, EXIT, type Terminal } from './terminal.js';

export async function staleFiles(files: ExportedFile[]): Promise<string[]> {
  const stale: string[] = [];
  for (const file of files) if (!(await isUpToDate(file))) stale.push(file.path);
  return stale;
}

export async function reportStale(
  stale: string[],
  terminal: Terminal,
  json = false,
): Promise<void> {
  const lines = stale.map((path) => `${path} is missing or out of date. Export it again.`);
  await terminal.out(
    json ? JSON.stringify({ stale }) : lines.join('\n') || 'The export is up to date.',
  );
  if (stale.length > 0) throw new CliError('', EXIT.badFile);
}

async function staleInGame(
  home: string,
  game: Game,
  files: ExportedFile[],
  terminal: Terminal,
): Promise<string[]> {
  const folder = await checkedGameFolder(home, game);
  const stale = await staleFiles(inFolder(folder, files));
  const runtime = game.withRuntime ? await installRuntime(folder, game.engine, true) : undefined;
  if (runtime?.state === 'held') terminal.err(runtime.remark!);
  return runtime?.state === 'new' || runtime?.state === 'updated'
    ? [...stale, pathFrom(folder, ENGINES[game.engine].runtimeFolder)]
    : stale;
}

async function reportOnGame(
  engine: Engine,
  files: ExportedFile[],
  { stubs, runtime }: ExportReport,
  terminal: Terminal,
): Promise<void> {
  const { runtime: name, runtimeFolder } = ENGINES[engine];
  const lines = [
    `Exported ${files.map(({ path }) => path).join(', ')}`,
    ...stubs.map((path) => `Started the NPC's script, which is yours to edit: ${path}`),
    runtime?.state === 'new' && `Added the ${name}: ${runtimeFolder}`,
    runtime?.state === 'updated' && `Updated the ${name}: ${runtimeFolder}`,
    runtime?.state !== 'held' && runtime?.remark,
  ];
  await terminal.out(lines.filter(Boolean).join('\n'));
  if (runtime?.state === 'held') throw new CliError(runtime.remark!, EXIT.wrongUsage);
}

/** The user has not named each file, so the editor's guards hold. */
export async function exportGuarded(
  file: string,
  files: ExportedFile[],
  game: Game | undefined,
  { check, force, json }: { check?: boolean; force?: boolean; json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const home = dirname(file);
  if (check) {
    const stale = game
      ? staleInGame(home, game, files, terminal)
      : staleFiles(inFolder(home, files));
    return reportStale(await stale, terminal, json);
  }
  const report = await writeRememberedExports(
    file,
    { files, game },
    force ? 'anything' : undefined,
  );
  if (game) await reportOnGame(game.engine, files, report, terminal);
}
