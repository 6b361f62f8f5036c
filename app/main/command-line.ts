import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A Linux file manager may name a file by its URL. */
function pathOf(name: string): string {
  try {
    return name.startsWith('file://') ? fileURLToPath(name) : name;
  } catch {
    // Reading it will say that there is no such file.
    return name;
  }
}

/** The full path of the first file that a command line names. */
export function fileOnCommandLine(
  { argv, defaultApp }: { argv: string[]; defaultApp?: boolean },
  workingFolder: string,
): string | undefined {
  const names = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  // Run from source, Electron takes the app's folder first.
  const name = names[defaultApp ? 1 : 0];
  return name ? resolve(workingFolder, pathOf(name)) : undefined;
}
