import type { Command } from 'commander';
import { diffProjects } from '../../../schemas/diff/index.js';
import { loadWorkInProgress } from '../common/project-file.js';
import type { Terminal } from '../common/terminal.js';

export function addDiff(cli: Command, terminal: Terminal): void {
  cli
    .command('diff')
    .description('list the crossovers that moved and the nodes that changed')
    .argument('<old>', 'a project or brain')
    .argument('<new>', 'a later version of it')
    .option('--json', 'print JSON')
    .action(async (old: string, now: string, { json }: { json?: boolean }) => {
      const [before, after] = [await loadWorkInProgress(old), await loadWorkInProgress(now)];
      const changes = diffProjects(before.joined.project, after.joined.project);
      await terminal.out(
        json
          ? JSON.stringify({ changes })
          : changes.map(({ text }) => text).join('\n') || 'No changes.',
      );
    });
}
