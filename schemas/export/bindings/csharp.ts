/** C# names for a brain's keys and callbacks, so that the compiler finds what is misspelt or missing. */
import type {
  BrainDefinition,
  CallbackDefinition,
  KeyDefinition,
} from '../../../runtime/brain/format/definition.js';
import { KEY_TYPE_DESCRIPTIONS } from '../../format/key-types.js';
import { calledNames } from './called-names.js';
import {
  block,
  camelCase,
  createScope,
  pascalCase,
  quote,
  RESERVED_MEMBERS,
  spaced,
} from './csharp-syntax.js';

const TARGET = { type: 'Record?', member: 'Target' };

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

function keyField(field: string, name: string, definition: KeyDefinition): string {
  const { type, member } =
    definition.of === undefined ? KEY_TYPE_DESCRIPTIONS[definition.type].csharp : TARGET;
  const keyType = definition.type === 'event' ? 'EventKey' : `BlackboardKey<${type}>`;
  return `public static readonly ${keyType} ${field} = BlackboardKey.${member}(${quote(name)});`;
}

function keys(className: string, definitions: Record<string, KeyDefinition> = {}): string[] {
  const claim = createScope(className, ...RESERVED_MEMBERS);
  const fields = Object.entries(definitions).map(([name, definition]) =>
    keyField(claim(pascalCase(name)), name, definition),
  );
  return staticClass(className, fields);
}

function nameClasses(brain: BrainDefinition): string[][] {
  const { blackboard = {}, decisions = {}, trees = {}, variants = {} } = brain;
  const claim = createScope('BrainOptions');
  return [
    keys('Keys', blackboard),
    keys(
      'SharedKeys',
      Object.fromEntries(Object.entries(blackboard).filter(([, key]) => key.shared)),
    ),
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
      const { type, member } = KEY_TYPE_DESCRIPTIONS[definition.type].csharp;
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
    'public static Agent CreateAgent(Brain brain, INpc npc, string? tree = null, long? seed = null, Group? group = null)',
    ['return brain.CreateAgent(tree, seed, npc, group);'],
  ),
];

/** One C# file with a class named after the brain, such as `Switchpoint.Generated.FighterBrain`. */
export function csharpBindings(brain: BrainDefinition): string {
  const claimStem = createScope();
  const actions = callbacksIn(brain.actions, claimStem);
  const nodes = callbacksIn(
    Object.fromEntries(calledNames(brain, 'nodes').map((name) => [name, {}])),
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
