/** What the nodes pass to an action or a game condition, which its binding may take. */
import { isFormula } from '../../runtime/brain/expressions/read.js';
import type { KeyDefinition, ValueType } from '../../runtime/brain/format/definition.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { nodesUnder, rootsOf } from '../../runtime/brain/format/walk.js';
import { boundParams } from './field-at.js';
import { pathKey } from './paths.js';
import type { Project } from './project.js';

type Arguments = Record<string, unknown>;

/** Returns a function from a binding's path to the arguments of each node that calls what it binds. */
export function callsIn(project: Project): (binding: Path) => Arguments[] {
  const calls = new Map<string, Arguments[]>();
  for (const node of nodesUnder(rootsOf(project))) {
    if (node.type !== 'action' && node.type !== 'condition') continue;
    const callee = node.type === 'action' ? ['actions', node.action] : ['conditions', node.call];
    const key = pathKey(['bindings', ...callee.map(String)]);
    if (!calls.has(key)) calls.set(key, []);
    calls.get(key)!.push((node.args ?? {}) as Arguments);
  }
  return (binding) => calls.get(pathKey(binding)) ?? [];
}

function typeOf(value: unknown): ValueType {
  if (isFormula(value)) return 'number';
  return Array.isArray(value) ? 'vector' : (typeof value as ValueType);
}

/** Those that it declares. Without any, it takes whatever its nodes give it. */
export function passedParams(
  project: Project,
  binding: Path,
  callsOf = callsIn(project),
): Record<string, Pick<KeyDefinition, 'type'>> | undefined {
  const declared = boundParams(project, binding);
  if (!declared || Object.keys(declared).length > 0) return declared;
  const given = callsOf(binding).flatMap((args) => Object.entries(args));
  return Object.fromEntries(given.map(([name, value]) => [name, { type: typeOf(value) }]));
}
