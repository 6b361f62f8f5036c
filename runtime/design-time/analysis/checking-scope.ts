import type { Scope } from '../../brain/expressions/expression.js';
import type { KeyDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { constantKey, type Key } from '../../brain/state/keys.js';
import { Layout } from '../../brain/state/layout.js';
import { copyJson } from '../json/values.js';

type Definitions = Record<string, KeyDefinition>;

/**
 * A scope in which expressions can be checked but not run, since its keys have no values. A target's
 * list may stand among the `outer` keys.
 */
export function checkingScope(
  definitions: Definitions,
  record?: Definitions,
  outer?: Scope,
): Scope {
  const keys = Object.entries(definitions).map(([name, key]): [string, Key] => {
    const { of } = key;
    if (of === undefined) return [name, constantKey(key, undefined)];
    const list = own(definitions, of) ?? outer?.keys.get(of)?.definition;
    // A copy, so that two targets of one list are not taken to have the same values.
    return [
      name,
      constantKey({ ...key, fields: list?.fields && copyJson(list.fields) }, undefined),
    ];
  });
  return { keys: new Map(keys), record, layout: new Layout() };
}
