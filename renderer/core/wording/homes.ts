/** Says which file an edit goes to, where that is not simply the project's. */
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { usedCurve } from '../../../runtime/design-time/resolve/source.js';
import { servedOption } from '../../../schemas/format/node-places.js';
import { valueAt } from '../../../schemas/format/paths.js';
import {
  describeShared,
  PART_MAPS,
  sharedAt,
  type Shared,
} from '../../../schemas/libraries/parts.js';
import type { Derived } from '../document/derived.js';
import type { Selection } from '../document/selection.js';
import { humanize } from '../edits/names.js';

/** What a panel edits: one thing, and other parts that can be reached from there. */
export interface Edited {
  thing: Shared;
  related?: Path[];
}

export function editedInDecision({ project }: Derived, decision: string, option?: string): Edited {
  const curves = (own(project.decisions, decision)?.options ?? [])
    .filter(({ id }) => option === undefined || id === option)
    .flatMap(({ considerations = [] }) =>
      considerations.flatMap(({ curve }) => usedCurve(curve) ?? []),
    );
  return {
    thing: ['decisions', decision],
    related: [...new Set(curves)].map((name) => ['curves', name]),
  };
}

export function editedInInspector(selection: Selection, derived: Derived): Edited | undefined {
  if (selection.kind === 'option')
    return editedInDecision(derived, selection.decision, selection.option);
  if (selection.kind === 'crossover' || selection.kind === 'fit')
    return editedInDecision(derived, selection.decision);
  if (selection.kind === 'comment') return { thing: ['trees', selection.tree] };
  if (selection.kind === 'named') {
    const thing = sharedAt([selection.section, selection.name]);
    const bindings = PART_MAPS.filter(
      ({ section, holds }) => section === thing?.[0] && holds === 'bindings',
    );
    return thing && { thing, related: bindings.map(({ at }) => [...at, selection.name]) };
  }
  const id =
    selection.kind === 'node' ? selection.id : selection.kind === 'transition' && selection.machine;
  const place = id === false ? undefined : derived.nodes.get(id);
  if (!place) return undefined;
  const served = servedOption(place);
  const decisions = [
    served && editedInDecision(derived, served.decision, served.option),
    place.node.type === 'utility' && {
      thing: ['decisions', place.node.decision ?? ''],
      related: [],
    },
  ];
  return {
    thing: ['trees', place.tree],
    related: decisions.flatMap((each) => (each ? [each.thing, ...(each.related ?? [])] : [])),
  };
}

const MOST_NAMED = 4;

const list = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

/** A new binding goes to the first file that declares what it binds. */
export function describeBindingHomes({ project, joined }: Derived): string[] {
  const byLibrary = new Map(joined.libraries.map((file) => [file, [] as string[]]));
  for (const { at, section, holds } of byLibrary.size > 0 ? PART_MAPS : [])
    for (const name of holds === 'bindings' ? Object.keys(project[section] ?? {}) : []) {
      const isBound = valueAt(project, [...at, name]) !== undefined;
      const homes = isBound
        ? joined.homesOf([...at, name])
        : joined.homesOf([section, name]).slice(0, 1);
      for (const home of homes) byLibrary.get(home)?.push(name);
    }
  return [...byLibrary].flatMap(([library, names]) => {
    if (names.length > MOST_NAMED) names.push(`${names.splice(MOST_NAMED - 1).length} more`);
    return names.length > 0 ? `Edits to ${list(names)} change the library ${library.name}.` : [];
  });
}

/** No sentences if all of it is the project's own. */
export function describeHomes(
  { thing, related = [] }: Edited,
  { project, joined }: Derived,
  variant: string | undefined,
): string[] {
  if (joined.libraries.length === 0 || valueAt(project, thing) === undefined) return [];
  const HERE = 'this project';
  const filesOf = (path: Path): string[] =>
    joined.homesOf(path).map((file) => (file === joined.own ? HERE : `the library ${file.name}`));
  const homes = filesOf(thing);
  const elsewhere = new Map<string, string[]>();
  for (const path of related.filter((each) => valueAt(project, each) !== undefined)) {
    const files = list(filesOf(path));
    const name = path[0] === 'bindings' ? 'its binding' : `the ${describeShared(path as Shared)}`;
    if (files !== list(homes)) elsewhere.set(files, [...(elsewhere.get(files) ?? []), name]);
  }
  const edits = variant === undefined ? 'Edits' : 'Other edits';
  const sentences = [
    ...(homes.length > 1
      ? [
          `It is declared in ${list(homes)}. ${edits} change ${homes.length > 2 ? 'them all' : 'both'}.`,
        ]
      : homes.flatMap((home) => (home === HERE ? [] : `${edits} change ${home}.`))),
    ...[...elsewhere].map(([files, names]) => `${edits} to ${list(names)} change ${files}.`),
  ];
  return variant === undefined || sentences.length === 0
    ? sentences
    : [`Tuning goes to ${humanize(variant)}.`, ...sentences];
}
