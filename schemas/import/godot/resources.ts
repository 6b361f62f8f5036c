import { groupBy } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import { baseName, type SourceFile } from '../common/source.js';
import { sharedSteps, type Sources } from '../common/sources.js';

const namedPaths = new WeakMap<SourceFile, Record<string, string[]>>();

/**
 * The file at a `res://` path. A given file may be found by its name alone, so it is taken for this
 * path only if it fits no other as well, of those that `from` names.
 */
export async function resourceAt(
  sources: Sources,
  path: string,
  from: SourceFile,
): Promise<SourceFile | undefined> {
  const file = await sources.resource(path, from);
  if (!file) return undefined;
  if (!namedPaths.has(from)) {
    const paths = Array.from(from.text.matchAll(/ path="(res:[^"\n]*)"/g), ([, each]) => each!);
    namedPaths.set(from, groupBy(paths, baseName));
  }
  const fit = (each: string): number => sharedSteps(file.path, each);
  const isWhole = fit(path) >= path.replace('res://', '').split('/').length;
  const rivals = own(namedPaths.get(from)!, baseName(path)) ?? [];
  // A link may lead to a file of another name.
  if (fit(path) === 0) return file;
  const isBeaten = (rival: string): boolean =>
    rival !== path && fit(rival) >= fit(path) + (isWhole ? 1 : 0);
  return rivals.some(isBeaten) ? undefined : file;
}
