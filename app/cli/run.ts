import { Command, CommanderError } from 'commander';
import { messageOf } from '../../runtime/brain/format/problems.js';
import { WrongPlace } from '../files/game-folder.js';
import { WouldReplace } from '../files/outputs.js';
import { addBatch } from './commands/batch.js';
import { addCrossovers } from './commands/crossovers.js';
import { addDiff } from './commands/diff.js';
import { addEdit } from './commands/edit.js';
import { addExport } from './commands/export.js';
import { addFit } from './commands/fit.js';
import { addImport } from './commands/import.js';
import { addLevel } from './commands/level.js';
import { addMerge } from './commands/merge.js';
import { addNumbers } from './commands/numbers.js';
import { addScore } from './commands/score.js';
import { addSimulate } from './commands/simulate.js';
import { addSolve } from './commands/solve.js';
import { addSweep } from './commands/sweep.js';
import { addTest } from './commands/test.js';
import { addValidate } from './commands/validate.js';
import { CliError, EXIT, type Terminal } from './common/terminal.js';

const COMMANDS = [
  addEdit,
  addValidate,
  addImport,
  addLevel,
  addExport,
  addScore,
  addCrossovers,
  addSolve,
  addFit,
  addNumbers,
  addDiff,
  addMerge,
  addSimulate,
  addTest,
  addBatch,
  addSweep,
];

/** Runs the command line and gives its exit code. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  const cli = new Command('switchpoint')
    .description('Edit, check and export NPC behavior trees and utility curves.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => void terminal.out(text.trimEnd()),
      writeErr: (text) => terminal.err(text.trimEnd()),
    });
  for (const add of COMMANDS) add(cli, terminal);
  try {
    await cli.parseAsync(args, { from: 'user' });
    return EXIT.ok;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.wrongUsage;
    if (error instanceof WouldReplace) {
      const remedy = error.isTwice ? '' : ' Choose another name, or add --force to replace it.';
      terminal.err(error.loss + remedy);
      return EXIT.wrongUsage;
    }
    if (messageOf(error)) terminal.err(messageOf(error));
    if (error instanceof WrongPlace) return EXIT.wrongUsage;
    return error instanceof CliError ? error.exitCode : EXIT.badFile;
  }
}
