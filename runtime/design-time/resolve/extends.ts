/** Variants that extend others. */
import { isPlainObject } from 'remeda';
import { own } from '../../brain/format/own.js';
import type { Path, Problem } from '../../brain/format/problems.js';
import { namesIn, unknownName } from '../../brain/format/suggest.js';
import type { SourceVariant, SourceVariants } from './source.js';

/** The later numbers win. It changes neither, and shares the parts that only one has. */
export function merged<T>(earlier: T, later: T): T {
  if (!isPlainObject(earlier) || !isPlainObject(later)) return later ?? earlier;
  const changed = Object.entries(later).map(([name, part]) => [
    name,
    merged(own(earlier, name), part),
  ]);
  return { ...earlier, ...Object.fromEntries(changed) } as T;
}

/** A variant and all that it extends, the one whose numbers win first. Each comes once, so a loop ends. */
export function ancestryOf(variants: SourceVariants | undefined, name: string): string[] {
  const found = new Set<string>();
  for (const waiting = [name]; waiting.length > 0;) {
    const next = waiting.pop()!;
    const variant = found.has(next) ? undefined : own(variants, next);
    if (!variant) continue;
    found.add(next);
    for (const parent of variant.extends ?? []) waiting.push(parent);
  }
  return [...found];
}

/** A variant and all that extend it, through any others. */
export function descendantsOf(variants: SourceVariants, name: string): Set<string> {
  const found = new Set([name]);
  for (const each of parentsFirst(variants).order)
    if (variants[each]!.extends?.some((parent) => found.has(parent))) found.add(each);
  return found;
}

/** Each variant after those that it extends. An unknown name, or one that closes a loop, is a problem. */
export function parentsFirst(variants: SourceVariants): { order: string[]; problems: Problem[] } {
  const done = new Set<string>();
  const problems: Problem[] = [];
  const report = (message: string, path: Path): void =>
    void problems.push({ severity: 'error', message, path });
  for (const first of Object.keys(variants)) {
    // Not by recursion, as a chain may be longer than the stack is deep.
    const way = done.has(first) ? [] : [{ name: first, next: 0 }];
    const depths = new Map([[first, 0]]);
    while (way.length > 0) {
      const step = way.at(-1)!;
      const path = ['variants', step.name, 'extends', step.next];
      const parent = variants[step.name]!.extends?.[step.next++];
      if (parent === undefined) done.add(way.pop()!.name);
      else if (!own(variants, parent))
        report(unknownName('variant', parent, namesIn(variants)), path);
      else if (done.has(parent)) continue;
      else if (!depths.has(parent)) depths.set(parent, way.push({ name: parent, next: 0 }) - 1);
      else report(describeLoop(step.name, way, depths.get(parent)!), path);
    }
  }
  return { order: [...done], problems };
}

const MOST_NAMED = 8;

function describeLoop(last: string, way: { name: string }[], from: number): string {
  const names = way.slice(from, from + MOST_NAMED).map(({ name }) => name);
  const rest = way.length - from > MOST_NAMED ? ['…', last] : [];
  return `A variant cannot extend itself: ${[last, ...names, ...rest].join(' → ')}.`;
}

/** Every variant with all the numbers that it inherits. `ownNumbers` gives those that one adds. */
export function wholeVariants<T>(
  variants: SourceVariants,
  ownNumbers: (variant: SourceVariant) => T,
): Record<string, T> {
  const whole = new Map<string, T>();
  for (const name of parentsFirst(variants).order) {
    const parents = (variants[name]!.extends ?? []).flatMap((parent) => whole.get(parent) ?? []);
    whole.set(name, [...parents, ownNumbers(variants[name]!)].reduce(merged) as T);
  }
  return Object.fromEntries(Object.keys(variants).map((name) => [name, whole.get(name)!]));
}

/** The same for one variant, at the cost of those that it extends. */
export function wholeVariant<T extends object>(
  variants: SourceVariants | undefined,
  name: string,
  ownNumbers: (variant: SourceVariant) => T,
): Partial<T> {
  const layers = ancestryOf(variants, name).map((each) => ownNumbers(variants![each]!));
  return layers.reduceRight<Partial<T>>(merged, {});
}
