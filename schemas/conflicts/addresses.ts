/** Between paths, which count a list's items, and addresses, which name them. */
import { isArray, isPlainObject } from 'remeda';
import type { Path } from '../../runtime/brain/format/problems.js';
import type { JsonObject } from '../../runtime/design-time/json/values.js';
import type { Address } from '../format/conflicts.js';
import type { NodePlace } from '../format/node-places.js';
import { valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { idOf } from './items.js';

/** A place that a walk along a path has reached. */
export interface Reached {
  value: unknown;
  address: Address;
  /** Within an item that has no id, where the address stays that of its list. */
  isLoose?: boolean;
}

function leadsToNode(address: Address, step: string | number): boolean {
  const [section, part, field] = address;
  const { length } = address;
  if (section === 'trees') return length === 2 && step === 'root';
  if (section === 'nodes') return length === 3 && field === 'children';
  return section === 'editor' && part === 'parked' && step === 'node';
}

export function stepInto(
  { value: holder, address, isLoose }: Reached,
  step: string | number,
): Reached {
  const value = isArray(holder) || isPlainObject(holder) ? (holder as JsonObject)[step] : undefined;
  if (leadsToNode(address, step) && isPlainObject(value))
    return { value, address: ['nodes', String(value.id)] };
  const name = isLoose ? undefined : isArray(holder) ? idOf(value) : String(step);
  return name === undefined
    ? { value, address, isLoose: true }
    : { value, address: [...address, name] };
}

export function addressOf(project: Project, path: Path): Address {
  return path.reduce<Reached>(stepInto, { value: project, address: [] }).address;
}

/** As far as the project has it, and then the name of a field that is left out. */
export function pathTo(project: Project, nodes: Map<string, NodePlace>, address: Address): Path {
  const isNode = address[0] === 'nodes' || address[0] === 'parents';
  const start = isNode ? nodes.get(address[1] ?? '')?.path : [];
  if (!start) return [];
  const path = [...start];
  let value = valueAt(project, path);
  for (const name of address.slice(isNode ? 2 : 0)) {
    const step = isArray(value) ? value.findIndex((item) => idOf(item) === name) : name;
    if (step === -1 || value === undefined) break;
    path.push(step);
    value = valueAt(value, [step]);
  }
  return path;
}

/** Where a node or a state was dragged to. */
export const isOfPlacing = (at: Address): boolean =>
  at[0] === 'editor' && at[1] === 'canvases' && ['offsets', 'positions'].includes(at[3] ?? '');
