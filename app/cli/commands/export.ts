import type { Command } from 'commander';
import { exportBrain } from '../../../schemas/export.js';
import { writeProject } from '../../../schemas/write.js';
import { holdsProject, writeTextFile } from '../../files/text-files.js';
import { collect } from '../arguments.js';
import { loadProject } from '../project-file.js';
import { blamingArguments, CliError, EXIT, type Terminal } from '../terminal.js';

interface ExportOptions {
  tree?: string[];
  decision?: string[];
  variant?: string;
  out?: string;
}

export function addExport(cli: Command, terminal: Terminal): void {
  cli
    .command('export')
    .description('write the brain that a game loads')
    .argument('<file>', 'a project')
    .option('--tree <name>', 'export only this tree and what it uses; may be repeated', collect)
    .option('--decision <name>', 'export only this decision; may be repeated', collect)
    .option('--variant <name>', "write a variant's numbers into the brain")
    .option('-o, --out <file>', 'where to write it; standard output by default')
    .option('--json', 'changes nothing, since a brain is JSON')
    .action(async (file: string, { tree, decision, variant, out }: ExportOptions) => {
      const project = await loadProject(file);
      const text = writeProject(
        blamingArguments(() => exportBrain(project, { trees: tree, decisions: decision, variant })),
      );
      if (out === undefined) return terminal.out(text.trimEnd());
      if (await holdsProject(out)) {
        throw new CliError(`The brain would overwrite a project, ${out}.`, EXIT.wrongUsage);
      }
      return writeTextFile(out, text);
    });
}
