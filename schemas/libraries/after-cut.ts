/** A cut takes from a library what only that file says of the nodes. The paste gives it back. */
import { produce } from 'immer';
import { isPlainObject } from 'remeda';
import type { Path } from '../../runtime/brain/format/problems.js';
import { setAt, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import type { Joined } from './joined.js';
import { nodeIdsIn, withNodeIds } from './node-ids.js';

export interface Cut {
  before: Joined;
  after: Joined;
}

function onlyIn(one: unknown, other: unknown, path: Path): [Path, unknown][] {
  if (one === other) return [];
  if (!isPlainObject(one)) return other === undefined ? [[path, one]] : [];
  return Object.entries(one).flatMap(([name, part]) =>
    onlyIn(part, valueAt(other, [name]), [...path, name]),
  );
}

/** The ids that the nodes had in their file, and its own variants' numbers for what is back in it. */
export function withCutRestored(pasted: Joined, { before, after }: Cut): Joined {
  const libraries = pasted.libraries.filter(({ path }) => before.files.has(path));
  const restored = libraries.flatMap(({ path, project }): [string, Project][] => {
    const [old, cut] = [before.files.get(path)!.project, after.files.get(path)!.project];
    if (old === cut) return [];
    const present = new Set(nodeIdsIn(project));
    const ids = nodeIdsIn(old).flatMap((id) => {
      const full = before.joinedId(path, id);
      return present.has(full) && !present.has(id) ? [[full, id] as const] : [];
    });
    const whole = produce(withNodeIds(project, new Map(ids)), (draft: Project) => {
      for (const [at, value] of onlyIn(old.variants, cut.variants, ['variants']))
        if (valueAt(draft, at.slice(0, 2))) setAt(draft, at, value);
    });
    return [[path, whole]];
  });
  return pasted.withProjects(restored).withoutLostSettings(
    before,
    restored.map(([path]) => path),
  );
}
