// The program that memory.test.ts bundles and runs: the CLI, or with "load FILE", `loadBrain`.
import { readFileSync } from 'node:fs';
import { runCli } from '../../app/cli/run.js';
import { BrainError, loadBrain } from '../../runtime/brain/index.js';

function play(file) {
  try {
    const brain = loadBrain(readFileSync(file, 'utf8'), { actions: { a: () => 'running' } });
    return { gives: brain.createAgent().tick(1) };
  } catch (error) {
    if (!(error instanceof BrainError)) throw error;
    return { problems: error.problems };
  }
}

const args = process.argv.slice(2);
if (args[0] === 'load') console.log(JSON.stringify(play(args[1])));
else process.exitCode = await runCli(args, { out: console.log, err: console.error });
