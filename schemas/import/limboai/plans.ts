/** Blackboard plans: the variables that a tree or a scope starts with. */
import type { KeyDefinition, ValueType } from '../../../runtime/brain/format/definition.js';
import { typeOf, type Constant } from '../common/keys.js';
import type { SourcePosition } from '../common/source.js';
import { plainConstantOf } from '../godot/constants.js';
import { flagOf, numberIn, textOf, writtenAs, type GodotValue } from '../godot/values.js';
import type { Resource } from './resources.js';

export interface Variable {
  place: SourcePosition;
  /** Missing if it may hold anything. */
  type?: ValueType;
  details: Omit<KeyDefinition, 'type'>;
  /** What it starts with, if that is a node or another thing that only the game can give it. */
  supplied?: string;
}

export interface Plan {
  variables: Map<string, Variable>;
  /** The variables that are another of the scope above. */
  mappings: Map<string, string>;
  /** The variables that are a node's property, with its path. */
  bindings: Map<string, string>;
}

/** Godot's Variant.Type and PropertyHint. */
const [NIL, INT, NODE_PATH] = [0, 2, 22];
const RANGE_HINT = 1;

/** What each Variant.Type that keys have too starts as. */
export const EMPTY_VALUES = new Map<number, Constant>([
  [1, false],
  [INT, 0],
  [3, 0],
  [4, ''],
  [5, [0, 0]],
  [6, [0, 0]],
  [9, [0, 0, 0]],
  [10, [0, 0, 0]],
  [21, ''],
  [NODE_PATH, ''],
]);

function rangeOf(hint: string): Pick<KeyDefinition, 'min' | 'max'> {
  const [min = NaN, max = NaN] = hint.split(',', 2).map(parseFloat);
  return Number.isFinite(max - min) && min < max ? { min, max } : {};
}

function variableOf(
  field: (name: string) => GodotValue | undefined,
  place: SourcePosition,
  fetchesNodes: boolean,
): Variable {
  const godotType = numberIn(field('type')) ?? NIL;
  const value = field('value');
  const given = value && plainConstantOf(value);
  const empty = godotType === NODE_PATH && fetchesNodes ? undefined : EMPTY_VALUES.get(godotType);
  if (empty === undefined) {
    const isEmpty = !value || given === null || given === '';
    const supplied = isEmpty ? undefined : typeof given === 'string' ? given : writtenAs(value);
    const note = supplied && `In LimboAI it started as ${supplied}`;
    return { place, type: godotType === NIL ? undefined : 'ref', details: { note }, supplied };
  }
  const type = typeOf(empty);
  const start = given !== undefined && typeOf(given) === type ? given : empty;
  const hasRange = type === 'number' && numberIn(field('hint')) === RANGE_HINT;
  const details = {
    default: start || undefined,
    integer: godotType === INT || undefined,
    ...(hasRange && rangeOf(textOf(field('hint_string')) ?? '')),
  };
  return { place, type, details };
}

const plans = new WeakMap<Resource, Plan>();

export function readPlan(resource: Resource | undefined): Plan {
  if (resource && plans.has(resource)) return plans.get(resource)!;
  const plan: Plan = { variables: new Map(), mappings: new Map(), bindings: new Map() };
  if (!resource) return plan;
  const { properties } = resource;
  const fetchesNodes = flagOf(properties.get('prefetch_nodepath_vars')) ?? true;
  for (const [property, value] of properties) {
    const [group, name = '', part] = property.split('/');
    const field = (each: string): GodotValue | undefined => properties.get(`var/${name}/${each}`);
    const text = textOf(value);
    if (group === 'var' && part === 'name')
      plan.variables.set(name, variableOf(field, value, fetchesNodes));
    else if (text && group === 'mapping') plan.mappings.set(name, text);
    else if (text && (group === 'binding' || part === 'property_binding'))
      plan.bindings.set(name, text);
  }
  plans.set(resource, plan);
  return plan;
}

/** A Subtree task or a BTPlayer keeps only what it changes in its tree's plan. */
export function derivedPlan(base: Plan, changes: Plan): Plan {
  const variables = Array.from(base.variables, ([name, variable]): [string, Variable] => {
    const changed = changes.variables.get(name);
    return [name, changed && changed.type === variable.type ? changed : variable];
  });
  return {
    variables: new Map(variables),
    mappings: changes.mappings,
    bindings: new Map([...base.bindings, ...changes.bindings]),
  };
}

/** A problem, if the variable's value came from the scene. */
export function leftToGame({ variables, bindings }: Plan, name: string): string | undefined {
  if (bindings.has(name))
    return `"${name}" was bound to the property ${bindings.get(name)}. Here it is a plain key: have the game keep the two alike.`;
  const supplied = variables.get(name)?.supplied;
  const short = supplied && supplied.length > 60 ? `${supplied.slice(0, 60)}…` : supplied;
  return (
    short &&
    `"${name}" started as ${short.replace(/\s+/g, ' ')}. Here it starts unset: have the game set it.`
  );
}
