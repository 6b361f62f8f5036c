import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import envPaths from 'env-paths';
import { serveEditor } from '../../server/editor-server.js';
import { portTrouble } from '../../system/errors.js';
import { wholeNumber } from '../common/arguments.js';
import { checkOpenable } from '../common/project-file.js';
import { CliError, EXIT, type Terminal } from '../common/terminal.js';

/** From this file's built place, dist/lib/app/cli/commands. */
const BUNDLE = fileURLToPath(new URL('../../../../renderer', import.meta.url));

export function addEdit(cli: Command, terminal: Terminal): void {
  cli
    .command('edit')
    .description('serve the editor to a browser on this computer')
    .argument('[file]', 'the project that the page may read and save, with its libraries')
    .option('--port <number>', 'the port; a free one by default', wholeNumber)
    .action(async (file: string | undefined, { port }: { port?: number }) => {
      if (file !== undefined) await checkOpenable(file);
      if (!existsSync(join(BUNDLE, 'assets')))
        throw new CliError('The editor is not built. Run npm run build.', EXIT.badFile);
      const { url } = await serveEditor({
        bundle: BUNDLE,
        dataFolder: process.env.SWITCHPOINT_DATA ?? envPaths('Switchpoint', { suffix: '' }).data,
        file: file && resolve(file),
        port,
      }).catch((error: unknown) => {
        throw new CliError(
          `${portTrouble(error, port ?? 0)} Choose another, or leave out --port.`,
          EXIT.wrongUsage,
        );
      });
      await terminal.out(`Open ${url}\nPress Ctrl+C to stop.`);
    });
}
