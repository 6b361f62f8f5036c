/** BBParam: a task's setting that is either a saved value or a variable. */
import { KeyName, typeOf, type Constant, type ImportedKey, type Value } from '../common/keys.js';
import { constantOf, lossOf, plainConstantOf } from '../godot/constants.js';
import { numberIn, textOf, type GodotValue } from '../godot/values.js';
import { EMPTY_VALUES } from './plans.js';
import type { Task } from './task.js';

export interface Parameter {
  value: Constant | ImportedKey;
  /** False for a color, an array or the like, whose value is only a text. */
  isPlain: boolean;
  /** The saved value is an int. Missing for a variable. */
  isWhole?: boolean;
}

const FROM_VARIABLE = 1;
const INT = 2;

/** The Variant.Type of each class that has one which keys have too. */
const TYPES = new Map([
  ['BBBool', 1],
  ['BBInt', INT],
  ['BBFloat', 3],
  ['BBString', 4],
  ['BBVector2', 5],
  ['BBVector2i', 6],
  ['BBVector3', 9],
  ['BBVector3i', 10],
  ['BBStringName', 21],
  ['BBNode', 22],
]);

function saved(task: Task, name: string, value: GodotValue): Parameter {
  const loss = lossOf(name, value);
  if (loss) task.problems.push(loss);
  const plain = plainConstantOf(value);
  return {
    value: constantOf(value, task.context.builder.report),
    isPlain: plain !== undefined && (typeof plain !== 'string' || value.kind === 'text'),
    isWhole: value.kind === 'number' && value.isWhole,
  };
}

/** Any property's value. Nothing if it is a variable that has no name. */
export function parameterOf(task: Task, name: string, value: GodotValue): Parameter | undefined {
  const resource = task.context.resources.use(value);
  if (!resource?.type.startsWith('BB')) return saved(task, name, value);
  const { properties, type } = resource;
  const godotType = TYPES.get(type) ?? numberIn(properties.get('type')) ?? 0;
  const empty: Constant = EMPTY_VALUES.get(godotType) ?? null;
  if (numberIn(properties.get('value_source')) === FROM_VARIABLE) {
    const variable = textOf(properties.get('variable'));
    if (!variable) return undefined;
    const key = task.scope.read(variable, resource);
    if (type !== 'BBVariant') key.accept(type === 'BBNode' ? 'ref' : typeOf(empty)!);
    return { value: key, isPlain: true };
  }
  const given = properties.get('saved_value');
  if (given && given.kind !== 'null') return saved(task, name, given);
  return { value: empty, isPlain: true, isWhole: godotType === INT };
}

export function parameterNamed(task: Task, name: string): Parameter | undefined {
  const value = task.value(name);
  return value && parameterOf(task, name, value);
}

/** The name of a key, for a task that the game does: it gets and sets the key by that name. */
export function variableName(task: Task, name: string, use: 'read' | 'write' = 'read'): Value {
  return name && new KeyName(task.scope[use](name, task.resource, task.problems));
}
