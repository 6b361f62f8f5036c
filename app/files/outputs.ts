/** The one way in which the command line, the desktop app and the server write a user's file. */
import { stat } from 'node:fs/promises';
import { decodeText } from '../../schemas/files/decode.js';
import { isOpenedKind, refuseUnopenable } from '../../schemas/files/openable.js';
import { kindOf, OUTPUT_KINDS, textAt, type OutputKind } from './file-kinds.js';
import { identityOf } from './real-path.js';
import { cannotWrite, replaceFiles } from './replace-file.js';
import type { Replacement } from './staging.js';

export interface Output {
  kind: OutputKind;
  path: string;
  content: string | Buffer;
  /** Unless the user has agreed to more, it replaces only its own kind, and never a project. */
  mayReplace?: 'anything' | 'all but a project';
}

/** Nothing was written, because something would have been lost. */
export class WouldReplace extends Error {
  constructor(
    readonly loss: string,
    readonly isTwice = false,
  ) {
    super(isTwice ? loss : `${loss} Choose another name.`);
  }
}

async function refuseNamedTwice(outputs: Output[]): Promise<void> {
  const names = new Map<string, string>();
  for (const { path } of outputs) {
    // A device, such as /dev/null, takes any number of writes.
    if ((await stat(path).catch(() => undefined))?.isFile() === false) continue;
    const identity = await identityOf(path);
    if (names.has(identity)) {
      const loss = `${names.get(identity)} and ${path} are one file. Each output needs its own.`;
      throw new WouldReplace(loss, true);
    }
    names.set(identity, path);
  }
}

async function refuseLoss({ kind, path, mayReplace }: Output): Promise<void> {
  if (mayReplace === 'anything') return;
  const old = await textAt(path).catch((error) => Promise.reject(cannotWrite(path, error)));
  if (old === undefined) return;
  const found = kindOf(old);
  if (found === 'project') throw new WouldReplace(`${path} is a project, and would be lost.`);
  if (found === kind || mayReplace) return;
  // A table bears no mark, so it may well be one that Switchpoint wrote.
  const what =
    kind === 'project' || kind === 'csv'
      ? 'exists already'
      : `is not an exported ${OUTPUT_KINDS[kind].title} file`;
  throw new WouldReplace(`${path} ${what}, and would be lost.`);
}

function checkedBytes({ kind, path, content }: Output): Replacement {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  try {
    if (isOpenedKind(kind)) refuseUnopenable(kind, decodeText(bytes), bytes.length);
  } catch (error) {
    throw cannotWrite(path, error);
  }
  return { path, bytes };
}

/** Throws if writing them would lose something. */
export async function checkOutputs(outputs: Output[]): Promise<void> {
  await refuseNamedTwice(outputs);
  for (const output of outputs) await refuseLoss(output);
}

/** Writes all of them or none. One for which `isCurrent` holds is checked too, but left untouched. */
export async function writeOutputs(
  outputs: Output[],
  isCurrent?: (output: Output) => boolean,
): Promise<void> {
  await checkOutputs(outputs);
  await replaceFiles(outputs.filter((output) => !isCurrent?.(output)).map(checkedBytes));
}
