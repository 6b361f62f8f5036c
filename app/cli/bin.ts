#!/usr/bin/env node
import { once } from 'node:events';
import { errorCode } from '../system/errors.js';
import { runCli } from './run.js';

// A reader such as `head` may stop listening early, which is no error.
process.stdout.on('error', (error) => process.exit(errorCode(error) === 'EPIPE' ? 0 : 1));

process.exitCode = await runCli(process.argv.slice(2), {
  async out(text) {
    if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
  },
  err: (text) => process.stderr.write(`${text}\n`),
});
