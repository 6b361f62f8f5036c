/** The first draft of an NPC's script, which is then the user's to edit. */
import type {
  BrainDefinition,
  CallbackDefinition,
  KeyDefinition,
} from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { calledNames } from './called-names.js';
import { spaced } from './csharp-syntax.js';
import { RESERVED_NAMES } from './gdscript-reserved.js';
import { float, literal, methodStem, quote, snakeCase } from './gdscript-syntax.js';
import { writtenKeys } from './written-keys.js';

/** A key's type in GDScript, and its starting value. */
function declarationOf(key: KeyDefinition): [type: string, value: string] {
  const start = key.default;
  switch (key.type) {
    case 'number': {
      const number = typeof start === 'number' ? start : 0;
      const isWhole = key.integer && Number.isSafeInteger(number);
      return isWhole ? ['int', String(number)] : ['float', float(number)];
    }
    case 'boolean':
    case 'event':
      return ['bool', literal(start ?? false)];
    case 'string':
      return ['String', literal(start ?? '')];
    case 'vector': {
      if (!Array.isArray(start)) return ['Variant', 'null'];
      const type = `Vector${start.length}`;
      return [type, `${type}(${start.map(literal).join(', ')})`];
    }
    case 'ref':
      return ['Variant', literal(start ?? null)];
    case 'list':
      return ['Array[Dictionary]', literal(start ?? [])];
  }
}

function describe({ type, values, fields = {}, of }: KeyDefinition): string | undefined {
  if (type === 'vector') return 'a Vector2 or Vector3, or null';
  if (type === 'ref')
    return of === undefined ? 'any object, or null' : `a record of ${quote(of)}, or null`;
  if (type === 'list')
    return `records with ${[...new Set(['id', ...Object.keys(fields)])].map(quote).join(', ')}`;
  return values?.length ? `one of ${values.map(quote).join(', ')}` : undefined;
}

/** Among the names under which SwitchpointAgent looks for a key, the first that is free. */
function propertyName(key: string, isFree: (name: string) => boolean): string | undefined {
  const snake = snakeCase(key);
  // Godot refuses a name in another script that looks like a keyword, so those get the prefix.
  const plain = [snake, key].filter((name) => /^[a-z_]\w*$/.test(name));
  return [...plain.filter(() => !RESERVED_NAMES.has(snake)), `key_${snake}`].find(
    (name) => /^\p{XID_Continue}+$/u.test(name) && isFree(name),
  );
}

function properties(brain: BrainDefinition, methods: Set<string>): string[] {
  const { blackboard = {}, variants = {} } = brain;
  const written = writtenKeys(brain);
  const taken = new Set(methods);
  const keysBySnake = new Map<string, number>();
  for (const snake of Object.keys(blackboard).map(snakeCase))
    keysBySnake.set(snake, (keysBySnake.get(snake) ?? 0) + 1);

  const whyNone = (name: string, key: KeyDefinition): string | undefined => {
    if (key.type === 'event') return 'is an event: use send()';
    if (key.shared) return "is the group's: use get_key() and set_key()";
    if (written.has(name)) return 'is written by the brain: use get_key()';
    const isVaried = Object.values(variants).some(
      (variant) => own(variant.blackboard, name)?.default !== undefined,
    );
    return isVaried ? 'starts as the variant says: use get_key() and set_key()' : undefined;
  };

  return Object.entries(blackboard).flatMap(([name, key]) => {
    const reason = whyNone(name, key);
    if (reason) return `# ${quote(name)} ${reason}.`;
    // The node reads a key by another name only if no other key could be meant.
    const isOwn = (wanted: string): boolean =>
      wanted === name || (keysBySnake.get(snakeCase(name)) === 1 && !own(blackboard, wanted));
    const property = propertyName(name, (wanted) => !taken.has(wanted) && isOwn(wanted));
    if (property === undefined) return `# ${quote(name)} cannot name a property: use set_key().`;
    taken.add(property);
    const [type, value] = declarationOf(key);
    const about = describe(key);
    return [...(about ? [`## Holds ${about}.`] : []), `var ${property}: ${type} = ${value}`];
  });
}

interface Method {
  name: string;
  lines: string[];
}

function method(name: string, about: string[], result: string, body: string): Method {
  const context = body.includes('context') ? 'context' : '_context';
  const head = `func ${name}(${context}: SwitchpointContext) -> ${result}:`;
  return { name, lines: [...about.map((line) => `## ${line}`), head, `\t${body}`] };
}

function argumentsOf({ params = {} }: CallbackDefinition = {}): string[] {
  return Object.entries(params).map(([name, param]) => {
    const about = describe(param) ?? `a ${declarationOf({ type: param.type })[0]}`;
    return `context.args[${quote(name)}] is ${about}.`;
  });
}

/** Of names that give one method, which the runtime refuses to call, the last stands. */
function methodsOf(brain: BrainDefinition): Method[] {
  const namesOf = (section: 'actions' | 'conditions'): string[] => [
    ...new Set([...Object.keys(brain[section] ?? {}), ...calledNames(brain, section)]),
  ];
  const methods = [
    ...namesOf('actions').map((name) =>
      method(
        `tick_${methodStem(name)}`,
        [`The action ${quote(name)}.`, ...argumentsOf(own(brain.actions, name))],
        'Switchpoint.Status',
        'return Switchpoint.Status.RUNNING',
      ),
    ),
    ...calledNames(brain, 'nodes').map((name) =>
      method(
        `tick_${methodStem(name)}`,
        [`The custom node ${quote(name)}. Its arguments are in context.args.`],
        'Switchpoint.Status',
        'return context.tick_child(0) if context.child_count > 0 else Switchpoint.Status.FAILURE',
      ),
    ),
    ...namesOf('conditions').map((name) =>
      method(
        `check_${methodStem(name)}`,
        [`The condition ${quote(name)}.`, ...argumentsOf(own(brain.conditions, name))],
        'bool',
        'return false',
      ),
    ),
  ];
  return [...new Map(methods.map((each) => [each.name, each])).values()];
}

export function gdscriptStub(brain: BrainDefinition): string {
  const methods = methodsOf(brain);
  const head = spaced([
    [
      'extends Node',
      `## An NPC for the brain ${quote(brain.name ?? '')}. This file is yours: Switchpoint never writes it again.`,
      '##',
      "## Extend your NPC's own class, such as CharacterBody2D, and add a SwitchpointAgent as its child.",
      '## That reads the keys from these properties, so delete those which the game does not set.',
      '## For the other keys, call get_key(), set_key() and send() on that child or on a context.',
      '## A tick_ answers RUNNING while its action goes on, and SUCCESS or FAILURE to end it.',
      '## An action may have start_, halt_ and resume_ methods beside its tick_.',
    ],
    properties(brain, new Set(methods.map(({ name }) => name))),
  ]);
  return `${[head, ...methods.map(({ lines }) => lines)].map((lines) => lines.join('\n')).join('\n\n\n')}\n`;
}
