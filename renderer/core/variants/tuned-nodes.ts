/** The tree as the variant in use runs it, for what shows its numbers. */
import { useMemo } from 'react';
import { isPlainObject } from 'remeda';
import type { NodeDefinition, Overrides } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { merged } from '../../../runtime/design-time/resolve/extends.js';
import { resolveProject } from '../../../runtime/design-time/resolve/index.js';
import { valueAt } from '../../../schemas/format/paths.js';
import type { Derived } from '../document/derived.js';
import { useActiveVariant, useDerived } from '../editor/hooks.js';

function tunedNode(node: NodeDefinition, overrides: Overrides): NodeDefinition {
  const numbers = Object.entries(overrides).filter(([, value]) =>
    [value].flat().every(Number.isFinite),
  );
  const tuned = { ...node, ...Object.fromEntries(numbers) };
  for (const field of ['args', 'bind', 'values'])
    if (isPlainObject(overrides[field]))
      Object.assign(tuned, { [field]: merged(valueAt(node, [field]), overrides[field]) });
  if (tuned.type === 'stateMachine')
    tuned.transitions = tuned.transitions?.map((transition) => {
      const after = valueAt(overrides, ['transitions', transition.id ?? '', 'after']);
      return typeof after === 'number' ? { ...transition, after } : transition;
    });
  return tuned;
}

export function withVariant(derived: Derived, variant: string | undefined): Derived {
  if (variant === undefined) return derived;
  const changed = Object.entries(
    own(resolveProject(derived.project).variants, variant)?.nodes ?? {},
  );
  if (changed.length === 0) return derived;
  const nodes = new Map(derived.nodes);
  for (const [id, overrides] of changed) {
    const place = nodes.get(id);
    if (place) nodes.set(id, place.holding(tunedNode(place.node, overrides)));
  }
  // Spreading would evaluate the lazy getters.
  return Object.create(derived, { nodes: { value: nodes } }) as Derived;
}

export function useTunedDerived(): Derived {
  const [derived, variant] = [useDerived(), useActiveVariant()];
  return useMemo(() => withVariant(derived, variant), [derived, variant]);
}
