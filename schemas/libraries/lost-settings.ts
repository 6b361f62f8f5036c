/** What a file says about things that are deleted elsewhere, such as its variants' numbers. */
import { produce } from 'immer';
import type { Path } from '../../runtime/brain/format/problems.js';
import { pathKey, setAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { nameKey } from '../names/mention.js';
import { namesOf } from '../names/table.js';
import { declaredIn } from '../names/uses.js';
import { dropEmptyOverrides, strayOverrides } from '../variants/prune-variants.js';

/** Such an edit, as each step of a drag is, can delete nothing. */
export function differOnlyInNumbers(one: unknown, other: unknown): boolean {
  if (one === other || (typeof one === 'number' && typeof other === 'number')) return true;
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return false;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([name, part]) => differOnlyInNumbers(part, other[name as keyof object]))
  );
}

/** Both projects are joined. The settings are those that `after` has for what only `before` has. */
export function lostSettings(before: Project, after: Project): Path[] {
  const { declarations, uses } = namesOf(after);
  const gone = declaredIn(before);
  for (const each of declarations) gone.delete(nameKey(each));
  const wereStray = new Set(strayOverrides(before).map(pathKey));
  const paths = [
    ...uses.filter((use) => use.isSetting && gone.has(nameKey(use))).map(({ path }) => path),
    ...strayOverrides(after).filter((path) => !wereStray.has(pathKey(path))),
  ];
  return [...new Map(paths.map((path) => [pathKey(path), path])).values()];
}

export function withoutSettings(file: Project, settings: Path[]): Project {
  if (settings.length === 0) return file;
  return produce(file, (draft: Project) => {
    // From the end, since removing a list's item moves those after it.
    for (const path of settings.toReversed()) setAt(draft, path, undefined);
    dropEmptyOverrides(draft);
  });
}
