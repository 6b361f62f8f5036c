/** The problems of named curves and `extends`, and the places in a project of those that its resolved form has. */
import { compileCurve } from '../../runtime/brain/curves/index.js';
import { own } from '../../runtime/brain/format/own.js';
import { formatPath, type Path, type Problem } from '../../runtime/brain/format/problems.js';
import { ReadLog } from '../../runtime/brain/format/read-log.js';
import { Reader } from '../../runtime/brain/format/reader.js';
import { namesIn, unknownName } from '../../runtime/brain/format/suggest.js';
import { ancestryOf, parentsFirst } from '../../runtime/design-time/resolve/extends.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import { curvePlaces } from '../../runtime/design-time/resolve/named-curves.js';
import { usedCurve } from '../../runtime/design-time/resolve/source.js';
import { storedPath } from '../format/field-at.js';
import { valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';

export function checkResolving(project: Project): Problem[] {
  if (resolveProject(project) === project) return [];
  const { curves = {}, variants = {} } = project;
  const unknown = (name: string, path: Path): Problem[] =>
    own(curves, name)
      ? []
      : [{ severity: 'error', message: unknownName('curve', name, namesIn(curves)), path }];
  // One that nothing uses is compiled nowhere else.
  const log = new ReadLog();
  for (const [name, curve] of Object.entries(curves))
    compileCurve(new Reader({ ...curve }, ['curves', name], log));
  return [
    ...curvePlaces(project).flatMap(({ name, path }) => unknown(name, [...path, 'curve', 'use'])),
    ...log.finish(),
    ...parentsFirst(variants).problems,
    ...Object.entries(variants).flatMap(([variant, { curves: changed = {} }]) =>
      Object.keys(changed).flatMap((name) => unknown(name, ['variants', variant, 'curves', name])),
    ),
  ];
}

/** The same steps from a variant, by way of the named curve that a consideration uses. */
function throughNamedCurve(project: Project, steps: Path): Path[] {
  const [section, decision, , option, , id, field, ...rest] = steps;
  if (section !== 'decisions' || field !== 'curve') return [];
  const { curve } =
    own(project.decisions, String(decision))
      ?.options?.find((each) => each.id === option)
      ?.considerations?.find((each) => each.id === id) ?? {};
  const name = usedCurve(curve);
  return name === undefined ? [] : [['curves', name, ...rest]];
}

/** Where the project has what its resolved form has at a path. */
export function sourcePath(project: Project, path: Path): Path {
  if (resolveProject(project) === project) return path;
  const [section, variant, ...steps] = path;
  if (section !== 'variants' || steps.length === 0) return storedPath(project, path);
  const ways = [steps, ...throughNamedCurve(project, steps)];
  const places = ancestryOf(project.variants, String(variant)).flatMap((name) =>
    ways.map((way) => ['variants', name, ...way]),
  );
  return places.find((place) => valueAt(project, place) !== undefined) ?? path;
}

/** A slip in a named curve, or in a variant that others extend, is told once. */
export function placedInProject<P extends Problem>(project: Project, problems: P[]): P[] {
  if (resolveProject(project) === project) return problems;
  const told = new Set<string>();
  return problems.flatMap((problem) => {
    const path = problem.path.at(-1) === 'use' ? problem.path : sourcePath(project, problem.path);
    const identity = formatPath(path) + problem.message;
    return told.has(identity) || !told.add(identity) ? [] : { ...problem, path };
  });
}
