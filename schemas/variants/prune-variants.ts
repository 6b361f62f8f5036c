import { isPlainObject } from 'remeda';
import { isFormula } from '../../runtime/brain/expressions/read.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { overriddenPart, variantTargets } from '../../runtime/brain/format/variants.js';
import { type JsonObject } from '../../runtime/design-time/json/values.js';
import { usedCurve } from '../../runtime/design-time/resolve/source.js';
import { fieldAt } from '../format/field-at.js';
import { setAt, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';

function strays(
  overrides: JsonObject,
  target: JsonObject,
  path: Path,
  curves: Project['curves'],
): Path[] {
  return Object.entries(overrides).flatMap(([name, value]) => {
    // A number that has become a formula cannot be changed.
    if (!isPlainObject(value)) return isFormula(own(target, name)) ? [[...path, name]] : [];
    // Asking for a missing curve adds one.
    const part = overriddenPart(name === 'curve' ? { ...target } : target, name);
    const named = name === 'curve' && own(curves, usedCurve(part) ?? '');
    return part
      ? strays(value, (named || part) as JsonObject, [...path, name], curves)
      : [[...path, name]];
  });
}

/** Where a variant changes a number that no binding has. */
export function strayBindingOverrides(project: Project): Path[] {
  const under = (overrides: unknown, path: Path): Path[] => {
    const target = valueAt(project, path);
    if (isPlainObject(overrides))
      return path.length === 3 && !target
        ? [path]
        : Object.entries(overrides).flatMap(([name, part]) => under(part, [...path, name]));
    const isNumber =
      fieldAt(project, path)?.kind === 'number' || [target].flat().every(Number.isFinite);
    return isNumber && !isFormula(target) ? [] : [path];
  };
  return Object.entries(project.variants ?? {}).flatMap(([name, { bindings = {} }]) =>
    under(bindings, ['bindings']).map((path) => ['variants', name, ...path]),
  );
}

/** Where a variant changes something that is not in the project. */
export function strayOverrides(project: Project): Path[] {
  const { curves } = project;
  const variants = Object.entries(project.variants ?? {});
  const targets = variants.length > 0 ? { ...variantTargets(project), curves } : {};
  return [
    ...variants.flatMap(([name, { bindings: _, ...variant }]) =>
      strays(variant, targets, ['variants', name], curves),
    ),
    ...strayBindingOverrides(project),
  ];
}

export function dropEmptyOverrides({ variants = {} }: Project): void {
  function dropEmpty(overrides: JsonObject): void {
    for (const [name, value] of Object.entries(overrides)) {
      if (!isPlainObject(value)) continue;
      dropEmpty(value);
      if (Object.keys(value).length === 0) delete overrides[name];
    }
  }
  for (const variant of Object.values(variants)) dropEmpty(variant as JsonObject);
}

/**
 * Drops, in place, the overrides of things that are no longer in the project. Those that were
 * already astray `before`, as after a merge, are the designer's to settle. `plain` is a copy that is
 * quicker to read than a draft.
 */
export function pruneVariants(project: Project, before?: Project, plain = project): void {
  const stray = strayOverrides(plain);
  const old = new Set(
    (before && stray.length > 0 ? strayOverrides(before) : []).map((path) => JSON.stringify(path)),
  );
  for (const path of stray) if (!old.has(JSON.stringify(path))) setAt(project, path, undefined);
  dropEmptyOverrides(project);
}
