import { isArray, isPlainObject } from 'remeda';
import { isFormula } from '../../runtime/brain/expressions/read.js';
import { usedCurve } from '../../runtime/design-time/resolve/source.js';

export interface Change {
  kind: 'crossover' | 'node' | 'declaration';
  change: 'added' | 'removed' | 'changed' | 'moved';
  /** One line for a reader. */
  text: string;
  /** Set for a node, a decision, and a crossover. */
  node?: string;
  decision?: string;
  variant?: string;
  input?: string;
  /** The keys that differ from their starting values. */
  situation?: Record<string, boolean>;
  below?: string | null;
  above?: string | null;
  from?: number | null;
  to?: number | null;
}

function shown(value: unknown): string {
  if (value === undefined) return 'default';
  if (isFormula(value)) return `= ${value.expr}`;
  return typeof value === 'number' ? String(Number(value.toPrecision(6))) : JSON.stringify(value);
}

/** A list of objects goes by their ids where all have one, so that an insertion changes one item. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (isFormula(value)) return undefined;
  if (isPlainObject(value)) return new Map(Object.entries(value));
  if (!isArray(value) || !value.every(isPlainObject)) return undefined;
  const hasIds = value.every(({ id }) => typeof id === 'string');
  return new Map(
    value.map(({ id, ...item }, index) => [hasIds ? String(id) : String(index + 1), item]),
  );
}

/** Such as `options.attack.weight 1 → 2`. In sparse overrides, a new object is reported by its numbers. */
export function fieldChanges(
  before: unknown,
  after: unknown,
  path: string[] = [],
  isSparse = false,
): string[] {
  const [olds, news] = [partsOf(before), partsOf(after)];
  const name = path.join('.');
  const uses = path.at(-1) === 'curve' ? [usedCurve(before), usedCurve(after)] : [];
  if (uses[0] !== uses[1]) {
    const [from, to] = uses.map((use) => (use === undefined ? 'its own' : `"${use}"`));
    return [`${name} ${from} → ${to}`];
  }
  if (olds && news) {
    const order = (map: Map<string, unknown>, other: Map<string, unknown>): string =>
      [...map.keys()].filter((key) => other.has(key)).join(', ');
    const isReordered = isArray(before) && order(olds, news) !== order(news, olds);
    return [
      ...[...new Set([...olds.keys(), ...news.keys()])].flatMap((key) =>
        fieldChanges(olds.get(key), news.get(key), [...path, key], isSparse),
      ),
      ...(isReordered ? [`${name} are now in the order ${order(news, olds)}`] : []),
    ];
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if ((olds ?? news) && [before, after].includes(undefined))
    return isSparse
      ? fieldChanges(before ?? {}, after ?? {}, path, true)
      : [`${name} ${olds ? 'removed' : 'added'}`];
  return [`${name} ${shown(before)} → ${shown(after)}`];
}
