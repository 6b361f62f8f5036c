import type { Command } from 'commander';
import { uniqueBy } from 'remeda';
import { checkJoined } from '../../../schemas/check/joined.js';
import { describeProblem, examineFile } from '../common/project-file.js';
import { CliError, EXIT, type Terminal } from '../common/terminal.js';

export function addValidate(cli: Command, terminal: Terminal): void {
  cli
    .command('validate')
    .description('list the problems in projects or brains')
    .argument('<files...>', 'projects or brains')
    .option('--json', 'print JSON')
    .action(async (files: string[], { json }: { json?: boolean }) => {
      const results = await Promise.all(files.map((file) => examineFile(file, checkJoined)));
      // Several of the projects may include one library.
      const problems = uniqueBy(
        results.flatMap((result) => result.problems),
        describeProblem,
      );
      await terminal.out(
        json
          ? JSON.stringify({ problems })
          : problems.map(describeProblem).join('\n') || 'No problems.',
      );
      if (problems.some(({ severity }) => severity === 'error'))
        throw new CliError('', EXIT.badFile);
    });
}
