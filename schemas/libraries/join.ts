/** Makes one project of a file and those that it includes. */
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { pathKey, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { describeDifferences } from './differences.js';
import { qualifiedIds, withIds, type IdMap } from './node-ids.js';
import { areAlike, PART_MAPS, partsIn, REPEATABLE, SHARED_NOUNS, type PartMap } from './parts.js';
import { inclusionFrom, type Inclusion, type SourceFile } from './source-files.js';

export interface Join extends Inclusion {
  /** It has no `include`. */
  project: Project;
  /** By `pathKey`, the files that hold each part. It is empty if nothing is included. */
  homes: Map<string, SourceFile[]>;
  ids: Map<string, IdMap>;
}

function describeClash({ section, holds }: PartMap, name: string, files: SourceFile[]): string {
  const thing = `The ${SHARED_NOUNS[section]} "${name}"`;
  const both = files.map((file) => file.name).join(' and ');
  if (holds === 'bindings')
    return `${thing} is bound differently in ${both}. Bind it alike, or in a project that includes both.`;
  if (!REPEATABLE.includes(section))
    return `${thing} is in both ${both}. Rename one, or delete it.`;
  const [one, other] = files.map(({ project }) => own<object>(project[section], name));
  return `${thing} is declared differently in ${both} (${describeDifferences(one, other)}). Make them alike, or rename one.`;
}

/** Where two files clash, the first stands. The other's part is left out, and stays in its file. */
function gather(map: PartMap, { order, reach, problems, homes, ids }: Join): [string, unknown][] {
  const { at, section, holds } = map;
  const parts = new Map<string, unknown>();
  for (const file of order)
    for (const [name, part] of Object.entries(partsIn(file.project, map))) {
      const holders = homes.get(pathKey([...at, name]));
      const isLeftOut =
        own<object>(file.project[section], name) &&
        !homes.get(pathKey([section, name]))?.includes(file);
      if (holds !== 'declarations' && isLeftOut) continue;
      if (!holders) {
        parts.set(name, withIds(map, part, ids.get(file.path)));
        homes.set(pathKey([...at, name]), [file]);
      } else if (REPEATABLE.includes(section) && areAlike(parts.get(name), part))
        holders.push(file);
      else if (
        holds === 'declarations' ||
        // A file's own binding wins over that of a library which it includes.
        (holds === 'bindings' && !holders.some(({ path }) => reach.get(path)!.has(file.path)))
      )
        problems.push({
          severity: 'error',
          message: describeClash(map, name, [holders[0]!, file]),
          file: holders[0]!.path,
          path: [...at, name],
          clashesWith: file.path,
        });
    }
  return [...parts];
}

function withValueAt(json: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  return { ...(json as object), [step]: withValueAt(valueAt(json, [step]), rest, value) };
}

export function joinFiles(root: string, files: Map<string, SourceFile>): Join {
  const inclusion = inclusionFrom(root, files);
  const { project: stored } = files.get(root)!;
  const { include, ...project } = stored;
  const join: Join = { ...inclusion, project, homes: new Map(), ids: new Map() };
  if (!include) return { ...join, project: stored };
  join.ids = qualifiedIds(join.order);
  for (const map of PART_MAPS) {
    const entries = gather(map, join);
    if (entries.length === 0) continue;
    Object.assign(project, withValueAt(project, map.at, Object.fromEntries(entries)));
  }
  // A project with no tree of its own runs what its first library would.
  const { main } = join.order.find((file) => Object.keys(file.project.trees ?? {}).length > 0)
    ?.project ?? { main: undefined };
  if (main !== undefined) project.main ??= main;
  return join;
}
