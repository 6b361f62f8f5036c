/** What the commands that write a file share. */
import { messageOf } from '../../../runtime/brain/format/problems.js';
import { refuseUnopenable } from '../../../schemas/files/openable.js';
import type { Output } from '../../files/outputs.js';
import { CliError, EXIT } from './terminal.js';

export const FORCE_HELP = 'replace a file whatever it holds';

export function forced(force: boolean | undefined): Pick<Output, 'mayReplace'> {
  return force ? { mayReplace: 'anything' } : {};
}

/** Standard output usually ends up in a file, which must open too. */
export function forStandardOutput(kind: Output['kind'], text: string): string {
  try {
    refuseUnopenable(kind, text);
  } catch (error) {
    throw new CliError(`Cannot write the ${kind}. ${messageOf(error)}`, EXIT.badFile);
  }
  return text.trimEnd();
}
