import type { Crossover } from '../../../runtime/design-time/analysis/crossovers.js';
import type { NamedSection } from '../../../schemas/format/field.js';
import { servedOption } from '../../../schemas/format/node-places.js';
import type { Derived } from './derived.js';

export type Selection =
  | { kind: 'project' }
  /** `id` is the one picked last, and `also` the rest. */
  | { kind: 'node'; id: string; also?: string[] }
  | { kind: 'transition'; machine: string; index: number }
  | { kind: 'comment'; tree: string; id: string }
  | { kind: 'named'; section: NamedSection; name: string }
  | { kind: 'option'; decision: string; option: string }
  | ({ kind: 'crossover'; decision: string } & Crossover)
  | { kind: 'npc'; scene: string; id: string }
  | { kind: 'player'; scene: string }
  | {
      kind: 'piece';
      scene: string;
      list: 'walls' | 'coverSpots' | 'places' | 'pickups';
      index: number;
    };

export function selectedIds(selection: Selection): string[] {
  return selection.kind === 'node' ? [...(selection.also ?? []), selection.id] : [];
}

/** The option that is selected, itself or through the node that serves it. */
export function selectedOption(
  selection: Selection,
  { nodes }: Derived,
): { decision: string; option: string } | undefined {
  if (selection.kind === 'option') return selection;
  const place = selection.kind === 'node' ? nodes.get(selection.id) : undefined;
  return place && servedOption(place);
}
