import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import type { FieldKind } from '../../../runtime/brain/nodes/field-kinds.js';
import { typeFieldsOf } from '../../../runtime/brain/nodes/node-fields.js';

/** The actions, game conditions or custom nodes that the trees call, each once. */
export function calledNames(
  brain: BrainDefinition,
  section: NonNullable<FieldKind['calls']>,
): string[] {
  const names = nodesUnder(rootsOf(brain))
    .flatMap(typeFieldsOf)
    .map(({ kind, json }) => kind.calls === section && json);
  return [...new Set(names.filter((name) => typeof name === 'string'))];
}
