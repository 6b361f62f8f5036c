/** Guards and callbacks, which any node may have. */
import { isArray, isPlainObject, sortBy } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { Reader } from '../../../runtime/brain/format/reader.js';
import { nearestName } from '../../../runtime/brain/format/suggest.js';
import type { JsonObject } from '../../../runtime/design-time/json/values.js';
import type { ProjectBuilder } from '../common/builder.js';
import {
  inOrder,
  inverted,
  reactiveSelector,
  reactiveSequence,
  withText,
} from '../common/shapes.js';
import type { SourcePosition } from '../common/source.js';
import type { Calls } from './calls.js';
import { ATTRIBUTES, MORE_ATTRIBUTES, type Attribute, type Written } from './kinds.js';

export interface Attached {
  kind: Attribute;
  call: Reader;
}

/** In the order in which they act. One of an unknown name may be a guard, and so becomes one. */
export function attributesOf(fields: Reader): Attached[] {
  const source: Written = fields.source;
  const written = Object.entries(source).filter(
    ([name, value]) =>
      ATTRIBUTES.some((each) => each === name) ||
      (isPlainObject(value) && 'call' in value && !('type' in value)),
  );
  const seen = new Set<string>();
  const attached = [...written, ...(source[MORE_ATTRIBUTES] ?? [])].flatMap(([name, value]) => {
    fields.allow(name);
    if (value === null) return [];
    const kind = (nearestName(name, ATTRIBUTES) ?? 'while') as Attribute;
    if (kind !== name)
      fields.report(`mistreevous has no "${name}", so it is taken for "${kind}". Check that.`);
    else if (seen.has(name))
      fields.report(
        `mistreevous allows one "${name}", but this had more. All apply here: check that.`,
      );
    seen.add(name);
    if (!isPlainObject(value))
      fields.report(
        `"${name}" was ${JSON.stringify(value)}, and not an object with a "call". Check what it calls.`,
      );
    const call = (isPlainObject(value) ? value : { call: value }) as JsonObject;
    return { kind, call: new Reader(call, [], fields.log) };
  });
  return sortBy(attached, ({ kind }) => ATTRIBUTES.indexOf(kind));
}

/** As MDSL spells it. */
export function textOf({ kind, call }: Attached): string {
  const args = call.raw('args') ?? [];
  const values = (isArray(args) ? args : [args]).map((value) =>
    isPlainObject(value) && typeof value.$ === 'string' ? `$${value.$}` : JSON.stringify(value),
  );
  const ending = call.flag('succeedOnAbort') ? ' then succeed' : '';
  return `${kind}(${[call.text('call') ?? '', ...values].join(', ')})${ending}`;
}

/** A guard node tests a formula and cannot ask the game, but these two recheck in the same way. */
function guarded(
  node: NodeDefinition,
  test: NodeDefinition,
  { kind, call }: Attached,
): NodeDefinition {
  const label = `${kind === 'while' ? 'While' : 'Until'} ${call.text('call') ?? ''}`.trim();
  if (call.flag('succeedOnAbort'))
    return { ...reactiveSelector([kind === 'while' ? inverted(test) : test, node]), label };
  return { type: 'sequence', label, children: [kind === 'while' ? test : inverted(test), node] };
}

export function withAttribute(
  node: NodeDefinition,
  attached: Attached,
  place: SourcePosition,
  calls: Calls,
  builder: ProjectBuilder,
): NodeDefinition {
  const { kind, call } = attached;
  if (kind === 'while' || kind === 'until')
    return guarded(node, calls.node('condition', call, place), attached);
  if (kind === 'exit')
    return builder.differs(
      withText(node, 'script', textOf(attached)),
      place,
      `mistreevous called "${call.text('call') ?? ''}" as this node ended or was cut short. Nothing calls it here: do that work in the game's actions, or in a Clean up node.`,
    );
  builder.report.add(
    place,
    'An entry or step callback is now an action before its node, which must succeed at once.',
  );
  const children = [calls.node('callback', call, place), node];
  return kind === 'entry'
    ? { ...inOrder(children), label: 'On entry' }
    : { ...reactiveSequence(children), label: 'On each step' };
}
