/** A node-config file, which says what the game's kinds of node are. */
import { isArray, isPlainObject } from 'remeda';
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { JsonObject } from '../../../../runtime/design-time/json/values.js';
import type { ParameterModel } from '../../common/callbacks.js';
import type { Answers } from '../shared/answers.js';

const ROLES = ['action', 'condition', 'composite', 'decorator'] as const;
const TYPES: Record<string, ValueType> = {
  int: 'number',
  float: 'number',
  bool: 'boolean',
  boolean: 'boolean',
};

export interface NodeModel {
  role: (typeof ROLES)[number] | undefined;
  note: string | undefined;
  args: Map<string, ParameterModel & { isFormula: boolean }>;
  /** As written, with a ? if optional and ... if there may be many. */
  input: string[];
  output: string[];
  answers: Answers | undefined;
}

export const listIn = (value: unknown): readonly unknown[] => (isArray(value) ? value : []);
export const textIn = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');

const roleOf = ({ type }: JsonObject): NodeModel['role'] =>
  ROLES.find((role) => textIn(type).toLowerCase().startsWith(role));

export function isNodeConfig(value: unknown): value is JsonObject[] {
  const isEntry = (entry: unknown): boolean => isPlainObject(entry) && textIn(entry.name) !== '';
  return isArray(value) && value.every(isEntry) && (value as JsonObject[]).some(roleOf);
}

function argumentsOf(entry: JsonObject): NodeModel['args'] {
  const args: NodeModel['args'] = new Map();
  for (const arg of listIn(entry.args)) {
    // Early files have a list of the three.
    const [name, type, desc] = isPlainObject(arg) ? [arg.name, arg.type, arg.desc] : listIn(arg);
    args.set(textIn(name), {
      type: own(TYPES, textIn(type).replace('?', '')),
      note: textIn(desc) || undefined,
      isFormula: /^(expr|code)/.test(textIn(type)),
    });
  }
  return args;
}

export function modelOf(entry: JsonObject): NodeModel {
  const slots = (list: unknown): string[] =>
    listIn(list).map((slot) => textIn(isPlainObject(slot) ? slot.name : slot));
  const status = listIn(entry.status).map(textIn).join();
  return {
    role: roleOf(entry),
    note: [textIn(entry.desc), textIn(entry.doc)].filter(Boolean).join('\n') || undefined,
    args: argumentsOf(entry),
    input: slots(entry.input),
    output: slots(entry.output),
    answers: status
      ? { mayRun: status.includes('running'), mayFail: status.includes('failure') }
      : undefined,
  };
}

/** The name of the argument that an input or output becomes. */
export function slotName(
  model: NodeModel | undefined,
  side: 'input' | 'output',
  index: number,
): string {
  const slots = model?.[side] ?? [];
  const isMany = index >= slots.length - 1 && slots.at(-1)?.includes('...');
  const word = (isMany ? slots.at(-1) : slots[index])
    ?.replace(/(?<=.)\([^()]*\)/g, '')
    .match(/[\p{L}\p{M}\p{N}_]+/gu)
    ?.join('_');
  if (!word) return `${side}${index + 1}`;
  return isMany ? `${word}${index - slots.length + 2}` : word;
}
