import type { Formula, NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { ImportedKey } from '../../common/keys.js';
import { operation, type Term } from '../scripts/syntax.js';
import type { NodeReader } from './reader.js';

/** The most that a formula can give a count or a time. */
export const FOR_EVER = 1e9;

export function secondsOf(milliseconds: number | ImportedKey): Term {
  return typeof milliseconds === 'number'
    ? milliseconds / 1000
    : operation('/', milliseconds, 1000);
}

/** Builds a node whose count or time may come from a key. `make` may be called twice. */
export function numberField(
  reader: NodeReader,
  term: Term,
  make: (value: number | Formula) => NodeDefinition,
): NodeDefinition {
  if (typeof term === 'number') return make(term);
  return (
    reader.written((writer) => make({ expr: writer.formula(term, 'number') })) ??
    reader.differs(
      make(1),
      `This ${reader.id} took its number from a key that holds something else here, so it uses 1. Enter the right number.`,
    )
  );
}
