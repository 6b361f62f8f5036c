/** What an edit takes out of a project, found by comparing the project before and after it. */
import { isArray, isPlainObject } from 'remeda';
import type { OptionDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { NodePlace } from '../../../schemas/format/node-places.js';
import { startsWith, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { nodesOf } from '../document/node-index.js';

/** Nodes are compared by id wherever they stand, and these fields only tie one to its place. */
const NODE_TIES = ['children', 'case', 'weight', 'disabled'];

/** An item is known by its id, or else by all but the states that a transition comes from. */
function identity(item: unknown): string {
  return JSON.stringify(isPlainObject(item) ? (item.id ?? { ...item, from: undefined }) : item);
}

function isSkipped(path: Path): boolean {
  const [section, , field] = path;
  // A transition has one of these two, so setting either replaces the other.
  const isEnding = path.at(-3) === 'transitions' && ['to', 'result'].includes(String(path.at(-1)));
  return isEnding || (section === 'trees' && field === 'root' && path.length === 3);
}

class Comparison {
  constructor(private readonly intended: Path[]) {}

  private isIntended(path: Path): boolean {
    return this.intended.some((each) => startsWith(path, each));
  }

  removed(before: unknown, after: unknown, path: Path): Path[] {
    if (before === after || before === undefined || isSkipped(path)) return [];
    if (this.isIntended(path)) return [];
    if (isArray(before) && before.every(isPlainObject))
      return this.fromList(before, isArray(after) ? after : [], path);
    if (!isPlainObject(before)) return after === undefined ? [path] : [];
    // An emptied map is removed too, but only its entries are reported.
    const isHolder = path.length === 1 || this.intended.some((each) => startsWith(each, path));
    if (after === undefined && !isHolder) return Object.keys(before).length > 0 ? [path] : [];
    return Object.entries(before).flatMap(([name, part]) =>
      this.removed(part, valueAt(after, [name]), [...path, name]),
    );
  }

  private fromList(before: readonly unknown[], after: readonly unknown[], path: Path): Path[] {
    const kept = new Map(after.map((item) => [identity(item), item]));
    return before.flatMap((item, index) => {
      const inPlace = before.length === after.length ? after[index] : undefined;
      return this.removed(item, kept.get(identity(item)) ?? inPlace, [...path, index]);
    });
  }

  fromNodes(before: Project, after: Project): Path[] {
    const now = nodesOf(after);
    const changedIn = ({ id, node, parent, path }: NodePlace): Path[] => {
      const kept = now.get(id)?.node;
      if (!kept) return (!parent || now.has(parent.id)) && !this.isIntended(path) ? [path] : [];
      return Object.entries(node).flatMap(([name, value]) =>
        NODE_TIES.includes(name) ? [] : this.removed(value, valueAt(kept, [name]), [...path, name]),
      );
    };
    const paths: Path[] = [];
    for (const place of nodesOf(before).values())
      if (now.get(place.id)?.node !== place.node) paths.push(...changedIn(place));
    return paths;
  }
}

function curvesOf({ considerations = [] }: OptionDefinition): string {
  return JSON.stringify(considerations, (name, value: unknown) =>
    name === 'id' ? undefined : value,
  );
}

/** An option that went to another decision with its node is not lost. */
function hasMoved(path: Path, before: Project, after: Project): boolean {
  if (path[0] !== 'decisions' || path.length !== 4) return false;
  const curves = curvesOf(valueAt(before, path) as OptionDefinition);
  return Object.entries(after.decisions ?? {}).some(([name, { options = [] }]) => {
    const old = own(before.decisions, name)?.options ?? [];
    return options.some(
      (each) => !old.some(({ id }) => id === each.id) && curvesOf(each) === curves,
    );
  });
}

/** The places in `before` of all that is gone, but for variants, layout and what was `intended`. */
export function removedPaths(before: Project, after: Project, intended: Path[]): Path[] {
  const comparison = new Comparison(intended);
  const sections = Object.entries(before).flatMap(([name, part]) =>
    ['variants', 'editor', 'main'].includes(name)
      ? []
      : comparison.removed(part, valueAt(after, [name]), [name]),
  );
  const notes = Object.entries(before.editor?.canvases ?? {}).flatMap(([tree, canvas]) => {
    const path = ['editor', 'canvases', tree, 'notes'];
    return comparison.removed(canvas.notes, valueAt(after, path), path);
  });
  return [...comparison.fromNodes(before, after), ...sections, ...notes].filter(
    (path) => !hasMoved(path, before, after),
  );
}

export interface VariantNumber {
  variant: string;
  /** Within the variant. */
  path: Path;
  value: unknown;
}

function numbersIn(variant: string, value: unknown, path: Path = []): VariantNumber[] {
  if (path[0] === 'extends') return [];
  return isPlainObject(value)
    ? Object.entries(value).flatMap(([name, part]) => numbersIn(variant, part, [...path, name]))
    : [{ variant, path, value }].filter(() => value !== undefined);
}

/** A number that follows its node or option to another name, or that becomes a key's, is not lost. */
export function removedNumbers(before: Project, after: Project): VariantNumber[] {
  return Object.entries(before.variants ?? {}).flatMap(([variant, old]) => {
    const now = own(after.variants, variant);
    if (now === old) return [];
    const onlyIn = (one: unknown, other: unknown): VariantNumber[] =>
      numbersIn(variant, one).filter(({ path }) => valueAt(other, path) === undefined);
    const signature = ({ path, value }: VariantNumber): string =>
      JSON.stringify([path.at(-1), value]);
    const gained = onlyIn(now, old).map(signature);
    return onlyIn(old, now).filter((number) => {
      const forms = [number, { ...number, path: ['default'] }].map(signature);
      const twin = gained.findIndex((each) => forms.includes(each));
      if (twin >= 0) gained.splice(twin, 1);
      return twin < 0;
    });
  });
}
