import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { omit, pick } from 'remeda';
import { ENGINES, gameOf } from '../../../schemas/export/engines.js';
import { EXPORT_KINDS, exportedFiles, type ExportField } from '../../../schemas/export/files.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { writeProject } from '../../../schemas/files/write.js';
import type { ExportSettings } from '../../../schemas/format/export.js';
import type { Project } from '../../../schemas/format/project.js';
import { stubsOf } from '../../files/exports.js';
import { WouldReplace, writeOutputs } from '../../files/outputs.js';
import { isSameFile, pathFrom, wayTo } from '../../files/real-path.js';
import { collect } from '../common/arguments.js';
import { exportGuarded, reportStale, staleFiles } from '../common/exporting.js';
import { forced, FORCE_HELP, forStandardOutput } from '../common/output.js';
import { loadProject } from '../common/project-file.js';
import { blamingArguments, CliError, EXIT, type Terminal } from '../common/terminal.js';

interface ExportOptions extends Pick<
  ExportSettings,
  'variant' | 'allKeys' | 'typescript' | 'csharp' | 'gdscript'
> {
  tree?: string[];
  decision?: string[];
  out?: string;
  godot?: string;
  unity?: string;
  remembered?: boolean;
  check?: boolean;
  force?: boolean;
  json?: boolean;
}

const PATH_FIELDS = Object.keys(EXPORT_KINDS) as ExportField[];

function settingsOf(options: ExportOptions): ExportSettings {
  const { tree, decision, out, variant, allKeys, typescript, csharp, gdscript } = options;
  const paths = { file: out, typescript, csharp, gdscript };
  return { trees: tree, decisions: decision, variant, allKeys, ...paths };
}

async function exportRemembered(
  file: string,
  project: Project,
  options: ExportOptions,
  terminal: Terminal,
): Promise<void> {
  if (Object.keys(options).some((name) => !['remembered', 'check', 'force', 'json'].includes(name)))
    throw new CliError(
      'The remembered export takes no other options. To choose them, name the brain with -o.',
      EXIT.wrongUsage,
    );
  if (project.export?.file === undefined)
    throw new CliError(`${file} remembers no export. Name the brain with -o.`, EXIT.wrongUsage);
  const files = exportedFiles(project, project.export);
  return exportGuarded(file, files, gameOf(project.export), options, terminal);
}

async function exportToGame(
  file: string,
  project: Project,
  engine: 'godot' | 'unity',
  options: ExportOptions,
  terminal: Terminal,
): Promise<void> {
  const folder = resolve(options[engine]!);
  const known = project.export ?? {};
  // Other names than the editor's would declare the bindings' class twice.
  const isKnown =
    known.engine === engine &&
    known.game !== undefined &&
    (await isSameFile(pathFrom(dirname(file), known.game), folder));
  const name = basename(file).replace(/(\.switchpoint|\.brain)?\.json$/i, '');
  const told = settingsOf(options);
  const settings = {
    ...ENGINES[engine].paths(name),
    ...(isKnown && pick(known, PATH_FIELDS)),
    ...omit(told, PATH_FIELDS),
  };
  for (const field of PATH_FIELDS)
    if (told[field] !== undefined) settings[field] = wayTo(folder, resolve(told[field]));
  await refuseOwnSource(file, pathFrom(folder, settings.file), options.force || options.check);
  const files = blamingArguments(() => exportedFiles(project, settings));
  const withRuntime = !isKnown || known.runtime !== false;
  return exportGuarded(file, files, { engine, folder, withRuntime }, options, terminal);
}

/** A brain can be edited and exported too, and its export may leave parts out. */
async function refuseOwnSource(file: string, out?: string, isAllowed = false): Promise<void> {
  if (!isAllowed && out !== undefined && (await isSameFile(file, out)))
    throw new WouldReplace(`${out} is the file being exported, and would be lost.`);
}

async function exportAsTold(
  file: string,
  project: Project,
  options: ExportOptions,
  terminal: Terminal,
): Promise<void> {
  const { out, check, force, json } = options;
  const settings = settingsOf(options);
  const files = blamingArguments(() => exportedFiles(project, settings));
  if (check) return reportStale(await staleFiles(files), terminal, json);
  await refuseOwnSource(file, out, force);
  const printed =
    out === undefined
      ? forStandardOutput('brain', writeProject(exportBrain(project, settings)))
      : undefined;
  await writeOutputs([
    ...files.map(({ kind, path, text }) => ({ kind, path, content: text, ...forced(force) })),
    ...(await stubsOf(files)),
  ]);
  if (printed !== undefined) await terminal.out(printed);
}

export function addExport(cli: Command, terminal: Terminal): void {
  cli
    .command('export')
    .description('write the brain that a game loads')
    .argument('<file>', 'a project')
    .option('--tree <name>', 'export only this tree and what it uses; may be repeated', collect)
    .option('--decision <name>', 'export only this decision; may be repeated', collect)
    .option('--all-keys', 'with --tree or --decision, keep the keys that they do not use')
    .option('--variant <name>', "write a variant's numbers into the brain")
    .option('-o, --out <file>', 'where to write it; standard output by default')
    .option('--typescript <file>', 'also write TypeScript bindings')
    .option('--csharp <file>', 'also write C# bindings')
    .option('--gdscript <file>', "also write GDScript constants and, the first time, an NPC's stub")
    .option('--godot <folder>', 'put the addon, the brain and its constants into a Godot project')
    .option('--unity <folder>', 'put the package, the brain and its bindings into a Unity project')
    .option('--remembered', 'export as the project remembers from the editor')
    .option(
      '--check',
      'write nothing, and fail if the files differ; without -o, the remembered ones',
    )
    .option('--force', FORCE_HELP)
    .option('--json', 'with --check, print JSON; a brain is JSON anyway')
    .action(async (file: string, options: ExportOptions) => {
      const project = await loadProject(file);
      const engines = (['godot', 'unity'] as const).filter((name) => options[name] !== undefined);
      if (engines.length > 1)
        throw new CliError('Give --godot or --unity, and not both.', EXIT.wrongUsage);
      if (options.remembered) return exportRemembered(file, project, options, terminal);
      if (engines[0]) return exportToGame(file, project, engines[0], options, terminal);
      return options.check && options.out === undefined
        ? exportRemembered(file, project, options, terminal)
        : exportAsTold(file, project, options, terminal);
    });
}
