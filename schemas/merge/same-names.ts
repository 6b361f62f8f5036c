/** Gives all three versions the names that the merge will have, so that only other edits remain. */
import type { Path } from '../../runtime/brain/format/problems.js';
import { SIDES, type Conflict, type Side } from '../format/conflicts.js';
import { pathKey } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { renameAllInProject, type Rename } from '../names/rename.js';
import { findRenames } from './find-renames.js';
import { indexNames, isUsedAnew, type NameIndex } from './name-index.js';
import { mapVersions, otherThan, type Versions } from './order.js';

/** Each level of what belongs to what takes one. */
const MOST_ROUNDS = 5;

export interface SameNames {
  names: Versions<NameIndex>;
  conflicts: Omit<Conflict, 'sides'>[];
  /** The keys of what one side renamed and the other deleted. */
  deleted: string[];
}

/** What a thing is called in the base, and on the sides that renamed it. */
type Naming = Partial<Record<Side, string>> & { scope: Path; base: string; isDoubted?: boolean };

export function unusedName(wanted: string, isTaken: (name: string) => boolean): string {
  let serial = 2;
  while (isTaken(`${wanted}${serial}`)) serial++;
  return `${wanted}${serial}`;
}

function takeRenamesBack(
  projects: Versions<Project>,
  names: Versions<NameIndex>,
): Map<string, Naming> {
  const namings = new Map<string, Naming>();
  const isAnywhere = (key: string): boolean =>
    Object.values(names).some(({ declared, uses }) => declared.has(key) || uses.has(key));
  for (const side of SIDES) {
    const note = ({ scope, from, to }: Rename, isDoubted?: boolean): unknown =>
      namings.set(pathKey([...scope, from]), {
        isDoubted,
        ...namings.get(pathKey([...scope, from])),
        scope,
        base: from,
        [side]: to,
      });
    const hasLibraries = projects[side].include !== undefined;
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const { sure, doubted } = findRenames(
        names.base,
        names[side],
        names[otherThan(side)],
        hasLibraries,
      );
      if (sure.length === 0) {
        for (const rename of doubted) note(rename, true);
        break;
      }
      const given = new Set(sure.map(({ scope, to }) => pathKey([...scope, to])));
      // A new thing that has taken a freed name makes way meanwhile.
      const aside = sure
        .filter(
          ({ scope, from }) =>
            names[side].declared.has(pathKey([...scope, from])) &&
            !given.has(pathKey([...scope, from])),
        )
        .map(({ scope, from }) => ({
          scope,
          from: unusedName(from, (name) => isAnywhere(pathKey([...scope, name]))),
          to: from,
        }));
      const all = [...sure, ...aside];
      for (const rename of all) note(rename);
      renameAllInProject(
        projects[side],
        all.map(({ scope, from, to }) => ({ scope, from: to, to: from })),
      );
      names[side] = indexNames(projects[side]);
    }
  }
  return namings;
}

/** By key, the new names that nothing else has. */
function grantNames(namings: Map<string, Naming>, names: Versions<NameIndex>): Map<string, string> {
  const granted = new Map<string, string>();
  const holders = new Map<string, number>();
  for (const [key, { scope, ours, theirs, isDoubted }] of namings) {
    if (isDoubted) continue;
    const wanted = pathKey([...scope, (ours ?? theirs)!]);
    granted.set(key, (ours ?? theirs)!);
    holders.set(wanted, (holders.get(wanted) ?? 0) + 1);
  }
  // A thing that keeps its name may in turn keep another from having that.
  for (let size = -1; size !== granted.size;) {
    size = granted.size;
    for (const [key, name] of granted) {
      const wanted = pathKey([...namings.get(key)!.scope, name]);
      const isHeld = !granted.has(wanted) && SIDES.some((side) => names[side].declared.has(wanted));
      if (isHeld || holders.get(wanted)! > 1) granted.delete(key);
    }
  }
  return granted;
}

/** In place. */
export function giveSameNames(projects: Versions<Project>): SameNames {
  const before = mapVersions(projects, indexNames);
  const namings = takeRenamesBack(projects, before);
  const granted = grantNames(namings, before);
  const result: SameNames = { names: before, conflicts: [], deleted: [] };
  for (const [key, { scope, base, isDoubted, ...wanted }] of namings) {
    const at = [...scope, base].map(
      (step, index, all) => granted.get(pathKey(all.slice(0, index + 1))) ?? String(step),
    );
    const { ours = base, theirs = base } = wanted;
    const differences = [{ at, in: 'name' as const, base, ours, theirs }];
    const idle = SIDES.find((side) => wanted[side] === undefined);
    if (isDoubted) {
      if (idle && isUsedAnew(key, before.base, before[idle]))
        result.conflicts.push({ why: 'renamed', differences });
    } else if (idle && before.base.declared.has(key) && !before[idle].declared.has(key))
      result.deleted.push(pathKey(at));
    else if (!granted.has(key)) result.conflicts.push({ why: 'together', differences });
    else if (!idle && ours !== theirs) result.conflicts.push({ differences });
  }
  if (granted.size === 0) return result;
  const renames = [...granted].map(([key, to]) => ({
    scope: namings.get(key)!.scope,
    from: namings.get(key)!.base,
    to,
  }));
  for (const project of Object.values(projects)) renameAllInProject(project, renames);
  return { ...result, names: mapVersions(projects, indexNames) };
}
