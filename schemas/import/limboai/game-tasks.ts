/** A game's own tasks: those with a script, and those of a class that LimboAI does not have. */
import { capitalize } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Model } from '../common/callbacks.js';
import type { Constant, Value } from '../common/keys.js';
import { literalOf } from '../godot/declarations.js';
import type { ExportedProperty, GameScript } from '../godot/scripts.js';
import { call } from './calls.js';
import { parameterOf, variableName } from './parameters.js';
import type { Task } from './task.js';

/** LimboAI's editor offers the plan's variables for a property with such a name. */
const namesVariable = (property: string): boolean => /(_var|Var|[vV]ariable)$/.test(property);

/** C# spells them with a capital. */
const hasHook = ({ methods }: GameScript, ...hooks: string[]): boolean =>
  hooks.some((hook) => methods.has(`_${hook}`) || methods.has(`_${capitalize(hook)}`));

const isComplete = ({ isAtHand, bases }: GameScript): boolean =>
  isAtHand && /^BT[A-Z]\w+$/.test(bases.at(-1) ?? '');

/** A script that only names a built-in task, or warns about it, leaves its rule alone. */
export function changesRule(script: GameScript): boolean {
  return !isComplete(script) || hasHook(script, 'tick', 'enter', 'exit', 'setup');
}

/** Nothing if the script's text does not show it, or if it says nothing of the type. */
function defaultOf({ default: plain, type, source }: ExportedProperty): Constant | undefined {
  const vector = /^(?:new )?Vector([23])i?(?:\((.*)\)|\.zero)?$/i.exec(source ?? type ?? '');
  if (!vector) return plain ?? undefined;
  const size = Number(vector[1]);
  const parts = vector[2]
    ? vector[2].split(',').map((part) => literalOf(part))
    : Array<number>(size).fill(0);
  return parts.length === size && parts.every((part) => typeof part === 'number')
    ? parts
    : undefined;
}

const models = new WeakMap<GameScript, Model>();

function modelOf(script: GameScript): Model {
  if (!models.has(script)) {
    const params: Model['params'] = new Map();
    for (const [name, property] of script.properties)
      if (defaultOf(property) !== undefined) params.set(name, { default: defaultOf(property) });
    const hasUnknownDefaults = !isComplete(script) || params.size < script.properties.size;
    models.set(script, { params, hasUnknownDefaults });
  }
  return models.get(script)!;
}

function argumentsOf(task: Task, { params }: Model): Map<string, Value> {
  const args = new Map<string, Value>();
  const keyFor = (property: string, variable: string): Value =>
    variableName(task, variable, task.resource.outputs?.has(property) ? 'write' : 'read');
  for (const [name, value] of task.unread()) {
    // Godot writes null for a property whose script its editor could not load.
    if (!task.value(name)) continue;
    const given = parameterOf(task, name, value)?.value ?? null;
    const isName = value.kind === 'text' && namesVariable(name);
    args.set(name, isName ? keyFor(name, value.value) : given);
  }
  for (const [name, { default: variable }] of params) {
    if (args.has(name) || typeof variable !== 'string' || !namesVariable(name)) continue;
    if (variable !== '') args.set(name, keyFor(name, variable));
  }
  return args;
}

export function kindOf(
  { resource }: Task,
  hasChildren: boolean,
): 'action' | 'condition' | 'custom' {
  if (/^BT(Condition$|Check)/.test(resource.type)) return 'condition';
  if (resource.type === 'BTAction') return 'action';
  if (hasChildren || /^BT(Composite|Decorator)$/.test(resource.type)) return 'custom';
  return /^(BT)?(Check|Is|Has|Can)[A-Z]/.test(resource.type) ? 'condition' : 'action';
}

export function gameTask(
  task: Task,
  kind: 'action' | 'condition' | 'custom',
  children: NodeDefinition[],
): NodeDefinition {
  const { resource, context } = task;
  const { script } = resource;
  const { builder } = context;
  const model = script ? modelOf(script) : { params: new Map() };
  const args = argumentsOf(task, model);
  if (script && !script.isAtHand)
    builder.report.add(
      resource,
      "A task's script was not found, so its defaults, and the keys that they name, are missing. Import from within the Godot project, or add the scripts.",
    );
  if (kind === 'custom') {
    for (const [name, param] of script ? modelOf(script).params : [])
      if (!args.has(name)) args.set(name, param.default!);
    return builder.custom(script?.name ?? task.kind, args, children, resource);
  }
  if (!script) {
    task.problems.push(
      `"${resource.type}" is no task of LimboAI's that Switchpoint knows, so it is now the game's ${kind}. Check that it is one.`,
    );
    return call(task, kind, task.kind, [...args]);
  }
  if (kind === 'condition' && script.mentionsRunning)
    task.problems.push(
      "This condition's script may answer RUNNING. Here a condition only says yes or no. If it does take time, make it an action.",
    );
  builder[`${kind}s`].declare(script.name, resource, model);
  return builder[kind](script.name, args, resource);
}
