/** C# names for a brain's keys and callbacks, so that the compiler finds what is misspelt or missing. */
import type {
  BrainDefinition,
  CallbackDefinition,
  KeyDefinition,
  ValueType,
} from '../../runtime/brain/definition.js';
import { nodesUnder, rootsOf } from '../../runtime/brain/walk.js';

/** Each key type's C# type, and its name on `BlackboardKey` and `Value`. */
const TYPES: Record<ValueType, { type: string; member: string }> = {
  number: { type: 'double', member: 'Number' },
  boolean: { type: 'bool', member: 'Boolean' },
  string: { type: 'string', member: 'Text' },
  vector: { type: 'Vector?', member: 'Vector' },
  ref: { type: 'object?', member: 'Ref' },
  list: { type: 'IReadOnlyList<Record>', member: 'List' },
};

const KEYWORDS = new Set(
  `abstract as base bool break byte case catch char checked class const continue decimal default
  delegate do double else enum event explicit extern false finally fixed float for foreach goto if
  implicit in int interface internal is lock long namespace new null object operator out override
  params private protected public readonly ref return sbyte sealed short sizeof stackalloc static
  string struct switch this throw true try typeof uint ulong unchecked unsafe ushort using virtual
  void volatile while`.split(/\s+/),
);

/** A field of one of these names would hide something that its class inherits or uses. */
const RESERVED_MEMBERS = [
  'BlackboardKey',
  'Equals',
  'Finalize',
  'GetHashCode',
  'GetType',
  'MemberwiseClone',
  'ReferenceEquals',
  'ToString',
];

/** Blocks old enough for every C# compiler to agree on what in them is a letter. */
const NEWER_OR_RARE =
  /[^0-\u024f\u0386-\u03ce\u0400-\u04ff\u05d0-\u05ea\u0620-\u064a\u0e01-\u0e4e\u0904-\u094d\u1e00-\u1eff\u3041-\u30fe\u4e00-\u9fa5\uac00-\ud7a3]/g;
const MAX_NAME_LENGTH = 80;

function pascalCase(name: string): string {
  const words = name.replace(NEWER_OR_RARE, ' ').match(/[\p{L}\p{Mn}\p{Mc}0-9]+/gu) ?? ['Unnamed'];
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
  return (/^\p{L}/u.test(joined) ? joined : `_${joined}`).slice(0, MAX_NAME_LENGTH);
}

function camelCase(name: string): string {
  const camel = pascalCase(name).replace(/^[A-Z]/, (first) => first.toLowerCase());
  return KEYWORDS.has(camel) ? `@${camel}` : camel;
}

/** Hands out the identifiers of one scope, numbering those that would collide. */
function createScope(...reserved: string[]): (wanted: string) => string {
  const taken = new Set(reserved);
  return (wanted) => {
    let name = wanted;
    for (let serial = 2; taken.has(name); serial++) name = `${wanted}_${serial}`;
    taken.add(name);
    return name;
  };
}

/** The only way in which a user's text reaches the code unchanged. */
function quote(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `"${text.replace(/[^ -~]|["\\]/g, escape)}"`;
}

function block(head: string, body: string[]): string[] {
  return [head, '{', ...body.map((line) => line && `    ${line}`), '}'];
}

function spaced(parts: string[][]): string[] {
  return parts.filter((part) => part.length > 0).flatMap((part, at) => (at ? ['', ...part] : part));
}

function staticClass(name: string, members: string[]): string[] {
  return members.length > 0 ? block(`public static class ${name}`, members) : [];
}

function constants(className: string, texts: string[]): string[] {
  const claim = createScope(className, ...RESERVED_MEMBERS);
  return staticClass(
    className,
    texts.map((text) => `public const string ${claim(pascalCase(text))} = ${quote(text)};`),
  );
}

function keys(className: string, definitions: Record<string, KeyDefinition> = {}): string[] {
  const claim = createScope(className, ...RESERVED_MEMBERS);
  const fields = Object.entries(definitions).map(([name, definition]) => {
    const { type, member } = TYPES[definition.type];
    const field = `BlackboardKey<${type}> ${claim(pascalCase(name))}`;
    return `public static readonly ${field} = BlackboardKey.${member}(${quote(name)});`;
  });
  return staticClass(className, fields);
}

function nameClasses(brain: BrainDefinition): string[][] {
  const { blackboard = {}, decisions = {}, trees = {}, variants = {} } = brain;
  const claim = createScope('BrainOptions');
  return [
    keys('Keys', blackboard),
    ...Object.entries(blackboard).flatMap(([name, { values = [], fields }]) => [
      constants(claim(`${pascalCase(name)}Values`), values),
      keys(claim(`${pascalCase(name)}Fields`), fields),
    ]),
    constants('Trees', Object.keys(trees)),
    ...Object.entries(trees).map(([name, { params }]) =>
      keys(claim(`${pascalCase(name)}Parameters`), params),
    ),
    constants('Decisions', Object.keys(decisions)),
    ...Object.entries(decisions).map(([name, { options = [] }]) =>
      constants(
        claim(`${pascalCase(name)}Options`),
        options.map(({ id }) => id),
      ),
    ),
    constants('Variants', Object.keys(variants)),
  ];
}

interface Callback {
  name: string;
  /** The method for one stage, as the interface declares it. */
  declare: (stage: string) => string;
  /** A call of it from another method of the interface. */
  forward: (stage: string) => string;
  /** A lambda that calls it on the agent's NPC. */
  lambda: (stage: string) => string;
}

function callbacksIn(
  section: Record<string, CallbackDefinition> = {},
  claimStem = createScope(),
  contextType = 'CallbackContext',
): Callback[] {
  return Object.entries(section).map(([name, { params = {} }]) => {
    const stem = claimStem(pascalCase(name));
    const claim = createScope('context');
    const parameters = Object.entries(params).map(([param, definition]) => {
      const { type, member } = TYPES[definition.type];
      const local = claim(camelCase(param));
      return { local, typed: `${type} ${local}`, read: `context.Args[${quote(param)}].${member}` };
    });
    const call = (stage: string, first: string, part: 'local' | 'typed' | 'read'): string =>
      `${stage}${stem}(${[first, ...parameters.map((each) => each[part])].join(', ')})`;
    return {
      name,
      declare: (stage) => call(stage, `${contextType} context`, 'typed'),
      forward: (stage) => call(stage, 'context', 'local'),
      lambda: (stage) => `context => context.SelfAs<INpc>().${call(stage, 'context', 'read')}`,
    };
  });
}

function npcInterface(actions: Callback[], conditions: Callback[]): string[] {
  const methods = [
    ...actions.map(({ declare, forward }) => [
      `Status ${declare('Tick')};`,
      `void ${declare('Start')} { }`,
      `void ${declare('Resume')} => ${forward('Start')};`,
      `void ${declare('Halt')} { }`,
    ]),
    conditions.map(({ declare }) => `bool ${declare('Check')};`),
  ];
  return [
    '/// <summary>What the game supplies. Start, Resume and Halt methods are optional.</summary>',
    ...block('public interface INpc', spaced(methods)),
  ];
}

function supplying(section: string, type: string, callbacks: Callback[]): string[] {
  return callbacks.flatMap(({ name, lambda }) => [
    `options.${section}[${quote(name)}] = new ${type}(`,
    `    tick: ${lambda('Tick')},`,
    `    start: ${lambda('Start')},`,
    `    resume: ${lambda('Resume')},`,
    `    halt: ${lambda('Halt')});`,
  ]);
}

function optionsMethod(actions: Callback[], nodes: Callback[], conditions: Callback[]): string[] {
  return [
    "/// <summary>Options whose callbacks call each agent's own NPC.</summary>",
    ...block('public static BrainOptions CreateOptions()', [
      'var options = new BrainOptions();',
      ...supplying('Actions', 'ActionCallbacks', actions),
      ...supplying('Nodes', 'CustomCallbacks', nodes),
      ...conditions.map(
        ({ name, lambda }) => `options.Conditions[${quote(name)}] = ${lambda('Check')};`,
      ),
      'return options;',
    ]),
  ];
}

const ENTRY_POINTS = [
  block('public static Brain Load(string json, string? variant = null)', [
    'var options = CreateOptions();',
    'options.Variant = variant;',
    'return Brain.Load(json, options);',
  ]),
  block(
    'public static Agent CreateAgent(Brain brain, INpc npc, string? tree = null, long seed = 1)',
    ['return brain.CreateAgent(tree, seed, npc);'],
  ),
];

/** One C# file with a class named after the brain, such as `Switchpoint.Generated.FighterBrain`. */
export function csharpBindings(brain: BrainDefinition): string {
  const claimStem = createScope();
  const actions = callbacksIn(brain.actions, claimStem);
  const customNames = nodesUnder(rootsOf(brain)).flatMap(({ type, name }) =>
    type === 'custom' ? String(name) : [],
  );
  const nodes = callbacksIn(
    Object.fromEntries(customNames.map((name) => [name, {}])),
    claimStem,
    'CustomContext',
  );
  const conditions = callbacksIn(brain.conditions);
  const members = spaced([
    ...nameClasses(brain),
    npcInterface([...actions, ...nodes], conditions),
    optionsMethod(actions, nodes, conditions),
    ...ENTRY_POINTS,
  ]);
  return [
    '// <auto-generated>Written by Switchpoint. Export again rather than edit it.</auto-generated>',
    '#nullable enable',
    'using System.Collections.Generic;',
    '',
    ...block(
      'namespace Switchpoint.Generated',
      staticClass(`${pascalCase(brain.name ?? '')}Brain`, members),
    ),
    '',
  ].join('\n');
}
