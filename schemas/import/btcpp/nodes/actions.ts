/** The built-in leaves. */
import type { NodeDefinition, NodeOf } from '../../../../runtime/brain/format/definition.js';
import { giveUp } from '../../common/giving-up.js';
import type { ImportedKey } from '../../common/keys.js';
import { alwaysFail, alwaysSucceed, inOrder } from '../../common/shapes.js';
import { parseAssignments, type Assignment } from '../scripts/syntax.js';
import type { BuiltIn } from './built-in.js';
import { condition, readTest } from './guards.js';
import { numberField, secondsOf } from './numbers.js';
import { instant } from './part.js';
import type { NodeReader } from './reader.js';

const UNSET: Record<string, string> = { number: '0', boolean: 'false', string: "''", ref: 'none' };

/** A set node writes each key once, so a second write starts another. */
function setNodes(reader: NodeReader, assignments?: Assignment[]): NodeDefinition | undefined {
  return reader.written((writer) => {
    const sets: NodeOf<'set'>[] = [{ type: 'set', values: {} }];
    for (const { key, value } of assignments ?? giveUp()) {
      if (Object.hasOwn(sets.at(-1)!.values!, key.name)) sets.push({ type: 'set', values: {} });
      sets.at(-1)!.values![key.name] = writer.valueFor(key, value);
    }
    return sets.length > 1 ? inOrder(sets) : sets[0]!;
  });
}

/** Gives the way to build a node that runs the script. */
export function readScript(reader: NodeReader, code: string): () => NodeDefinition {
  const assignments = parseAssignments(code, (name) => reader.key(name));
  for (const { key, value } of assignments ?? []) reader.scope.types.write(key, value);
  return () =>
    setNodes(reader, assignments) ??
    reader.keep(
      reader.builder.action('Script', new Map([['code', code]]), reader.place),
      code,
      'No formula can say this script, so it is an action of the game and writes no key. Replace it with Set keys, or have the game do it.',
    );
}

export function wasUpdated(reader: NodeReader, key: ImportedKey): NodeDefinition {
  return reader.differs(
    reader.builder.condition('WasEntryUpdated', new Map([['entry', key.name]]), reader.place),
    `This asked whether "${key.name}" was written since it last looked. Now the game must answer that, and the sandbox answers no. Or use an event.`,
  );
}

const leaf = (read: BuiltIn['read']): BuiltIn => ({ holds: [0, 0], read });

export const ACTIONS: Record<string, BuiltIn> = {
  AlwaysSuccess: leaf(() => instant(alwaysSucceed)),
  AlwaysFailure: leaf(() => instant(alwaysFail)),
  Script: leaf((reader) => instant(readScript(reader, reader.text('code')))),
  ScriptCondition: leaf((reader) => {
    const test = readTest(reader, reader.text('code'));
    return instant(() => condition(reader, test));
  }),
  SetBlackboard: leaf((reader) => {
    const key = reader.namedKey('output_key');
    const value = reader.valueOf('value', reader.optional('value') ?? '');
    reader.scope.types.write(key, value);
    return instant(() => {
      const args = new Map([
        ['output_key', key.name],
        ['value', value],
      ]);
      return (
        setNodes(reader, [{ key, value }]) ??
        reader.differs(
          reader.builder.action(reader.id, args, reader.place),
          `"${key.name}" cannot hold this value, so this is an action of the game and writes no key. Replace it with Set keys.`,
        )
      );
    });
  }),
  UnsetBlackboard: leaf((reader) => {
    const key = reader.namedKey('key');
    return instant(() => {
      const scopes = [reader.builder.blackboard, reader.tree.imported.params];
      // A key named none hides the word, so there the key is cleared as a number.
      key.accept(scopes.some((scope) => scope?.keys.has('none')) ? 'number' : 'ref');
      const value = UNSET[key.type!]!;
      return reader.differs(
        { type: 'set', values: { [key.name]: value } },
        value !== 'none' &&
          `This removed "${key.name}", so that reading it failed. Here it becomes ${value}. Check what reads it.`,
      );
    });
  }),
  WasEntryUpdated: leaf((reader) => {
    const key = reader.namedKey('entry');
    return instant(() => wasUpdated(reader, key));
  }),
  Sleep: leaf((reader) => {
    const seconds = secondsOf(reader.whole('msec', 0));
    return {
      runs: true,
      build: () => numberField(reader, seconds, (value) => ({ type: 'wait', seconds: value })),
    };
  }),
};
