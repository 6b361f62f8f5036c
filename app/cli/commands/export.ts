import type { Command } from 'commander';
import { exportedFiles, type ExportedFile } from '../../../schemas/export/files.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { writeProject } from '../../../schemas/files/write.js';
import type { ExportSettings } from '../../../schemas/format/export.js';
import type { Project } from '../../../schemas/format/project.js';
import { besideProject, isUpToDate, writeRememberedExports } from '../../files/exports.js';
import { WouldReplace, writeOutputs } from '../../files/outputs.js';
import { isSameFile } from '../../files/real-path.js';
import { collect } from '../common/arguments.js';
import { forced, FORCE_HELP, forStandardOutput } from '../common/output.js';
import { loadProject } from '../common/project-file.js';
import { blamingArguments, CliError, EXIT, type Terminal } from '../common/terminal.js';

interface ExportOptions extends Pick<
  ExportSettings,
  'variant' | 'allKeys' | 'typescript' | 'csharp'
> {
  tree?: string[];
  decision?: string[];
  out?: string;
  remembered?: boolean;
  check?: boolean;
  force?: boolean;
  json?: boolean;
}

async function checkFiles(files: ExportedFile[], terminal: Terminal, json = false): Promise<void> {
  const stale: string[] = [];
  for (const file of files) if (!(await isUpToDate(file))) stale.push(file.path);
  const lines = stale.map((path) => `${path} is missing or out of date. Export it again.`);
  await terminal.out(
    json ? JSON.stringify({ stale }) : lines.join('\n') || 'The export is up to date.',
  );
  if (stale.length > 0) throw new CliError('', EXIT.badFile);
}

async function exportRemembered(
  file: string,
  project: Project,
  { check, force, json }: ExportOptions,
  terminal: Terminal,
): Promise<void> {
  if (project.export?.file === undefined)
    throw new CliError(`${file} remembers no export. Name the brain with -o.`, EXIT.wrongUsage);
  const files = exportedFiles(project, project.export);
  await (check
    ? checkFiles(besideProject(file, files), terminal, json)
    : writeRememberedExports(file, files, force ? 'anything' : undefined));
}

async function exportAsTold(
  file: string,
  project: Project,
  { tree, decision, out, check, force, json, ...rest }: ExportOptions,
  terminal: Terminal,
): Promise<void> {
  const settings = { ...rest, trees: tree, decisions: decision, file: out };
  const files = blamingArguments(() => exportedFiles(project, settings));
  if (check) return checkFiles(files, terminal, json);
  // A brain can be edited and exported too, and its export may leave parts out.
  if (!force && out !== undefined && (await isSameFile(file, out)))
    throw new WouldReplace(`${out} is the file being exported, and would be lost.`);
  const printed =
    out === undefined
      ? forStandardOutput('brain', writeProject(exportBrain(project, settings)))
      : undefined;
  await writeOutputs(
    files.map(({ kind, path, text }) => ({ kind, path, content: text, ...forced(force) })),
  );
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
    .option('--remembered', 'export as the project remembers from the editor')
    .option(
      '--check',
      'write nothing, and fail if the files differ; without -o, the remembered ones',
    )
    .option('--force', FORCE_HELP)
    .option('--json', 'with --check, print JSON; a brain is JSON anyway')
    .action(async (file: string, options: ExportOptions) => {
      const project = await loadProject(file);
      if (!options.remembered && !(options.check && options.out === undefined))
        return exportAsTold(file, project, options, terminal);
      if (
        Object.keys(options).some(
          (name) => !['remembered', 'check', 'force', 'json'].includes(name),
        )
      )
        throw new CliError(
          'The remembered export takes no other options. To choose them, name the brain with -o.',
          EXIT.wrongUsage,
        );
      return exportRemembered(file, project, options, terminal);
    });
}
