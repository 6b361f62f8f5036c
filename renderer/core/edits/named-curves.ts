/** Naming a curve, using a named one and detaching it. Each path is that of a consideration. */
import type { Path } from '../../../runtime/brain/format/problems.js';
import { copyJson } from '../../../runtime/design-time/json/values.js';
import { merged } from '../../../runtime/design-time/resolve/extends.js';
import { usedCurve } from '../../../runtime/design-time/resolve/source.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { dropOverrides, overridePath } from '../../../schemas/variants/overrides.js';

const STRAIGHT = { type: 'linear' };

/** For each variant, where it changes this one curve, and where it changes the named one. */
function overridePlaces(draft: Project, curve: Path, name: string): [here: Path, named: Path][] {
  return Object.keys(draft.variants ?? {}).flatMap((variant): [Path, Path][] => {
    const here = overridePath(draft, variant, curve);
    return here ? [[here, ['variants', variant, 'curves', name]]] : [];
  });
}

/** The variants' numbers for the curve that it had go with that curve. */
export function switchToNamedCurve(draft: Project, path: Path, name: string): void {
  dropOverrides(draft, [...path, 'curve']);
  setAt(draft, [...path, 'curve'], { use: name });
}

/** Gives the consideration a copy of its own. No score changes, in any variant. */
export function detachCurve(draft: Project, path: Path): void {
  const curve = [...path, 'curve'];
  const name = usedCurve(valueAt(draft, curve));
  if (name === undefined) return;
  for (const [here, named] of overridePlaces(draft, curve, name)) {
    const numbers = merged(valueAt(draft, named), valueAt(draft, here));
    if (numbers) setAt(draft, here, copyJson(numbers));
  }
  setAt(draft, curve, copyJson(valueAt(draft, ['curves', name]) ?? STRAIGHT));
}

/** Makes the consideration's curve a named one. No score changes, in any variant. */
export function nameCurve(draft: Project, path: Path, name: string): void {
  const curve = [...path, 'curve'];
  detachCurve(draft, path);
  setAt(draft, ['curves', name], copyJson(valueAt(draft, curve) ?? STRAIGHT));
  for (const [here, named] of overridePlaces(draft, curve, name)) {
    const numbers = valueAt(draft, here);
    if (numbers) setAt(draft, named, copyJson(numbers));
  }
  switchToNamedCurve(draft, path, name);
}
