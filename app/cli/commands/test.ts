import type { Command } from 'commander';
import { runCheck } from '../../../runtime/design-time/checks/index.js';
import { checkJoined } from '../../../schemas/check/joined.js';
import type { Project } from '../../../schemas/format/project.js';
import { writeOutputs } from '../../files/outputs.js';
import { junitReport, type Suite, type TimedResult } from '../common/junit.js';
import { forced, FORCE_HELP } from '../common/output.js';
import { describeProblem, examineFile } from '../common/project-file.js';
import { CliError, EXIT, type Terminal } from '../common/terminal.js';

interface TestOptions {
  junit?: string;
  force?: boolean;
  json?: boolean;
}

function timeChecks(project: Project): TimedResult[] {
  return Object.entries(project.checks ?? {}).map(([name, check]) => {
    const start = performance.now();
    return { name, ...runCheck(project, check), seconds: (performance.now() - start) / 1000 };
  });
}

/** A file with errors counts as one failed check, so that it shows in every kind of report. */
async function suiteOf(file: string): Promise<Suite> {
  const { loaded, problems } = await examineFile(file, checkJoined);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (loaded && errors.length === 0) return { file, results: timeChecks(loaded.joined.project) };
  return {
    file,
    results: [
      {
        name: 'The file is valid',
        ok: false,
        message: errors.map(describeProblem).join('\n'),
        seconds: 0,
      },
    ],
  };
}

function describeSuite({ file, results }: Suite): string {
  const lines = results.map(
    ({ name, ok, message }) => `  ${ok ? 'ok  ' : 'FAIL'}  ${name}: ${message}`,
  );
  return [file, ...(lines.length > 0 ? lines : ['  It has no checks.'])].join('\n');
}

export function addTest(cli: Command, terminal: Terminal): void {
  cli
    .command('test')
    .description("run the projects' checks")
    .argument('<files...>', 'projects')
    .option('--junit <file>', 'also write a JUnit report')
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON')
    .action(async (files: string[], { junit, force, json }: TestOptions) => {
      const suites = await Promise.all(files.map(suiteOf));
      const checks = suites.flatMap(({ file, results }) =>
        results.map(({ name, ok, message }) => ({ name, ok, message, file })),
      );
      const passed = checks.filter(({ ok }) => ok).length;
      const failed = checks.length - passed;
      if (junit !== undefined)
        await writeOutputs([
          { kind: 'junit', path: junit, content: junitReport(suites), ...forced(force) },
        ]);
      await terminal.out(
        json
          ? JSON.stringify({ passed, failed, checks })
          : [...suites.map(describeSuite), `${passed} passed, ${failed} failed.`].join('\n'),
      );
      if (failed > 0) throw new CliError('', EXIT.badFile);
    });
}
