import type { Path } from '../../../../runtime/brain/format/problems.js';
import { checkLibrariesStandAlone } from '../../../../schemas/check/joined.js';
import { withIdsFollowed } from '../../../../schemas/libraries/follow-ids.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { moved, planSupply } from '../../../../schemas/libraries/move.js';
import { describeShared, sharedAt } from '../../../../schemas/libraries/parts.js';

const lacksOf = (joined: Joined): { library: string; part: Path }[] =>
  checkLibrariesStandAlone(joined).map(({ lacking }) => lacking!);

/**
 * Nodes that are pasted into a library may use what only the project has. The library gets that
 * too, so that it stays whole for its other users.
 */
export function withNeedsSupplied(
  before: Joined,
  pasted: Joined,
): { joined: Joined; told: string[] } {
  const lacks = lacksOf(pasted);
  const old = new Set(lacks.length > 0 ? lacksOf(before).map((each) => JSON.stringify(each)) : []);
  const fresh = lacks.filter((each) => !old.has(JSON.stringify(each)));
  const told: string[] = [];
  let joined = pasted;
  for (const library of new Set(fresh.map((each) => each.library))) {
    const things = fresh
      .filter((each) => each.library === library)
      .map(({ part }) => sharedAt(part)!);
    const move = planSupply(joined, things, library);
    const paths = [joined.own, ...joined.libraries].map(({ path }) => path);
    joined = withIdsFollowed(joined, moved(joined, move), paths);
    const gains = [
      ...move.taken.map(({ thing }) => `the ${describeShared(thing)}`),
      ...move.includes.map((each) => `the library ${each.library.name}`),
    ];
    told.push(
      `${move.target.name} needed ${gains.join(', ')}, and now has ${gains.length > 1 ? 'them' : 'it'}.`,
    );
  }
  return { joined, told };
}
