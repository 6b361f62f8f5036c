import type { Command } from 'commander';
import { formatPath } from '../../../runtime/brain/format/problems.js';
import { writeProject } from '../../../schemas/files/write.js';
import { importTrees } from '../../../schemas/import/index.js';
import { readImport } from '../../files/imports.js';
import { readInclude } from '../../files/includes.js';
import { writeOutputs } from '../../files/outputs.js';
import { forced, FORCE_HELP, forStandardOutput } from '../common/output.js';
import { describeProblem } from '../common/project-file.js';
import { CliError, EXIT, type Terminal } from '../common/terminal.js';

export function addImport(cli: Command, terminal: Terminal): void {
  cli
    .command('import')
    .description("make a project of another tool's trees")
    .argument(
      '<files...>',
      'files or folders of BehaviorTree.CPP, Groot, LimboAI, Beehave, behavior3 or mistreevous',
    )
    .option('-o, --out <file>', 'where to write the project; standard output by default')
    .option('--force', FORCE_HELP)
    .option('--json', 'changes nothing; a project is JSON anyway')
    .action(async (paths: string[], { out, force }: { out?: string; force?: boolean }) => {
      const files = (await Promise.all(paths.map(readImport))).flat();
      const { project, report, problems } = await importTrees(files, readInclude);
      if (problems) {
        const lines = problems.map((each) =>
          describeProblem({ ...each, path: formatPath(each.path) }),
        );
        throw new CliError(lines.join('\n'), EXIT.badFile);
      }
      const content = writeProject(project);
      if (out === undefined) await terminal.out(forStandardOutput('project', content));
      else await writeOutputs([{ kind: 'project', path: out, content, ...forced(force) }]);
      if (report.length > 0) terminal.err(report.join('\n'));
    });
}
