/** The parts of a library that a project takes. All else in the file stays the library's own. */
import { isArray, isDeepEqual, isPlainObject } from 'remeda';
import { KEY_TYPES } from '../../runtime/brain/format/key-types.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { startsWith, valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';

export const SHARED_NOUNS = {
  blackboard: 'key',
  actions: 'action',
  conditions: 'game condition',
  curves: 'curve',
  decisions: 'decision',
  trees: 'tree',
};
export type SharedSection = keyof typeof SHARED_NOUNS;

/** Two files may both declare one of these, if they do so alike. */
export const REPEATABLE: SharedSection[] = ['blackboard', 'actions', 'conditions'];

/** A map of parts by name. */
export interface PartMap {
  at: Path;
  /** The section that declares those names. */
  section: SharedSection;
  holds: 'declarations' | 'bindings' | 'layout';
}

export const PART_MAPS: PartMap[] = [
  ...(Object.keys(SHARED_NOUNS) as SharedSection[]).map((section): PartMap => ({
    at: [section],
    section,
    holds: 'declarations',
  })),
  { at: ['bindings', 'keys'], section: 'blackboard', holds: 'bindings' },
  { at: ['bindings', 'actions'], section: 'actions', holds: 'bindings' },
  { at: ['bindings', 'conditions'], section: 'conditions', holds: 'bindings' },
  { at: ['editor', 'canvases'], section: 'trees', holds: 'layout' },
  { at: ['editor', 'parked'], section: 'trees', holds: 'layout' },
  ...(Object.keys(SHARED_NOUNS) as SharedSection[]).map((section): PartMap => ({
    at: ['editor', 'folders', section],
    section,
    holds: 'layout',
  })),
];

export function partsIn(project: Project, { at }: PartMap): Record<string, unknown> {
  return (valueAt(project, at) ?? {}) as Record<string, unknown>;
}

/** The part that a path leads into, such as `trees.hunt` or `bindings.keys.health`. */
export function partAt(path: Path): Path | undefined {
  const map = PART_MAPS.find(({ at }) => path.length > at.length && startsWith(path, at));
  return map && path.slice(0, map.at.length + 1);
}

/** A tree, a key or the like, by its section and name. */
export type Shared = [section: SharedSection, name: string];

/** What the part at a path belongs to: the key, for `bindings.keys.health`. */
export function sharedAt(path: Path): Shared | undefined {
  const map = PART_MAPS.find(({ at }) => path.length > at.length && startsWith(path, at));
  return map && [map.section, String(path[map.at.length])];
}

export const describeShared = ([section, name]: Shared): string =>
  `${SHARED_NOUNS[section]} ${name}`;

function withoutNotes(json: unknown): unknown {
  if (isArray(json)) return json.map(withoutNotes);
  if (!isPlainObject(json)) return json;
  return Object.fromEntries(
    Object.entries(json).flatMap(([name, part]) =>
      // A parameter may be called "note" too.
      name === 'note' && typeof part === 'string' ? [] : [[name, withoutNotes(part)]],
    ),
  );
}

/** A key may spell out what it would be anyway, such as a yes or no that starts at no. */
function meaningOf(part: unknown): unknown {
  const json = withoutNotes(part);
  const type = isPlainObject(json) && own(KEY_TYPES, String(json.type));
  return type ? { default: type.empty, integer: false, shared: false, ...json } : json;
}

export function areAlike(one: unknown, other: unknown): boolean {
  return isDeepEqual(meaningOf(one), meaningOf(other));
}

/** The fields of two declarations that keep them from being alike, each with both its values. */
export function differingFields(one: unknown, other: unknown): [string, unknown[]][] {
  const both = [meaningOf(one), meaningOf(other)] as Record<string, unknown>[];
  return Object.keys({ ...both[0], ...both[1] })
    .map((field): [string, unknown[]] => [field, both.map((each) => each[field])])
    .filter(([, [first, second]]) => !isDeepEqual(first, second));
}
