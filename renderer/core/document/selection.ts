import { z } from 'zod';
import type { Crossover } from '../../../runtime/design-time/analysis/crossovers.js';
import { refersTo, type NamedSection } from '../../../schemas/format/names.js';
import { servedOption } from '../../../schemas/format/node-places.js';
import type { Project } from '../../../schemas/format/project.js';
import { renamed, type Rename } from '../../../schemas/names/rename.js';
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
  /** With the variant of an NPC that runs one while none is in use. */
  | { kind: 'fit'; decision: string; variant?: string }
  | { kind: 'npc'; scene: string; id: string }
  | { kind: 'player'; scene: string }
  | {
      kind: 'piece';
      scene: string;
      list: 'walls' | 'coverSpots' | 'places' | 'pickups';
      index: number;
    }
  /** Two or more. NPCs go by their ids, and the rest by their places in their lists. */
  | {
      kind: 'pieces';
      scene: string;
      npcs: string[];
      others: Partial<Record<'walls' | 'coverSpots' | 'places' | 'pickups' | 'player', number[]>>;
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

const [node, scene] = [refersTo('nodes'), refersTo('scenes')];
const [decision, option] = [refersTo('decisions'), refersTo('options')];

const NAMES_BY_KIND: Record<Exclude<Selection['kind'], 'named'>, z.ZodRawShape> = {
  project: {},
  node: { id: node, also: z.array(node) },
  transition: { machine: node },
  comment: { tree: refersTo('trees') },
  option: { decision, option },
  crossover: { decision, below: option, above: option },
  fit: { decision, variant: refersTo('variants') },
  npc: { scene, id: refersTo('npcs') },
  player: { scene },
  piece: { scene },
  pieces: { scene, npcs: z.array(refersTo('npcs')) },
};

export function renamedSelection(selection: Selection, before: Project, rename: Rename): Selection {
  const names =
    selection.kind === 'named'
      ? { name: refersTo(selection.section) }
      : NAMES_BY_KIND[selection.kind];
  return renamed(selection, z.object(names), before, rename);
}
