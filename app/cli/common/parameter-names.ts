/** How `solve` and `fit` name a decision's numbers, such as `attack.0.from`. */
import type { OptionDefinition } from '../../../runtime/brain/format/definition.js';
import { unknownName } from '../../../runtime/brain/format/suggest.js';
import {
  isSameParameter,
  parametersOf,
  type Parameter,
} from '../../../runtime/design-time/analysis/parameters.js';
import type { Goal } from '../../../runtime/design-time/analysis/solver.js';
import { pathOfPlace } from '../../../schemas/fit/index.js';
import { storedPath } from '../../../schemas/format/field-at.js';
import { isSamePath } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { looksLikeRowName } from '../../../schemas/numbers/names.js';
import { findNumber } from '../../../schemas/numbers/rows.js';

/** Every way to write a parameter. An id comes first, so that it wins over a place that reads the same. */
function spellingsOf(option: OptionDefinition): [string, Parameter][] {
  return [true, false].flatMap((byId) =>
    parametersOf(option).map((parameter): [string, Parameter] => {
      const { consideration, point, name } = parameter;
      const { id, curve } = option.considerations?.[consideration ?? -1] ?? {};
      const key = curve?.type === 'points' ? curve.keys?.[point ?? -1] : undefined;
      const steps = [
        option.id,
        byId ? id : consideration,
        key && 'keys',
        byId ? (key?.id ?? point) : point,
        name,
      ];
      return [steps.filter((step) => step !== undefined).join('.'), parameter];
    }),
  );
}

export function readParameter(options: OptionDefinition[], goal: Goal, change: string): Parameter {
  const spellings = options.flatMap(spellingsOf);
  const [, parameter] = spellings.find(([text]) => text === change) ?? [];
  const usable = spellings.flatMap(([text, { option }]) =>
    [goal.below, goal.above].includes(option) ? text : [],
  );
  if (!parameter)
    throw new Error(
      `${unknownName('parameter', change, usable)} It may be: ${[...new Set(usable)].join(', ')}.`,
    );
  if (!usable.includes(change))
    throw new Error(`"${change}" belongs to neither option of --between.`);
  return parameter;
}

/** By its place, which is the last of its spellings. */
export function nameOfParameter(options: OptionDefinition[], wanted: Parameter): string {
  return options.flatMap(spellingsOf).findLast(([, each]) => isSameParameter(each, wanted))![0];
}

/** The numbers that a name of `solve` or of `numbers` stands for. An option's or a curve's stands for all of its own. */
export function readLock(
  project: Project,
  decision: string,
  options: OptionDefinition[],
  name: string,
): Parameter[] {
  const spellings = options.flatMap(spellingsOf);
  const named = spellings.filter(([text]) => `${text}.`.startsWith(`${name}.`));
  if (named.length > 0) return named.map(([, parameter]) => parameter);
  if (!looksLikeRowName(name))
    throw new Error(unknownName('parameter', name, [...new Set(spellings.map(([text]) => text))]));
  const { path } = findNumber(project, name);
  return options
    .flatMap(parametersOf)
    .filter((each) => isSamePath(storedPath(project, pathOfPlace(project, decision, each)), path));
}

export function describeSharing(sharing?: { curve: string; alsoMoves: string[] }): string {
  if (!sharing) return '';
  const others =
    sharing.alsoMoves.length > 0 ? `, which also moves ${sharing.alsoMoves.join(', ')}` : '';
  return ` (in the named curve ${sharing.curve}${others})`;
}
