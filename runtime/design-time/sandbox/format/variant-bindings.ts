import { mapValues } from 'remeda';
import { own } from '../../../brain/format/own.js';
import { merged, wholeVariant } from '../../resolve/extends.js';
import { BINDING_SECTIONS, type SourceBrain } from '../../resolve/source.js';
import type { Bindings } from './bindings.js';

/** With the numbers of a variant, and of those that it extends. */
export function bindingsIn(
  { bindings = {}, variants }: Pick<SourceBrain, 'variants'> & { bindings?: Bindings },
  variant: string | undefined,
): Bindings {
  if (variant === undefined) return bindings;
  const numbers = wholeVariant(variants, variant, (each) => each.bindings ?? {});
  return Object.fromEntries(
    BINDING_SECTIONS.map((section) => [
      section,
      mapValues((bindings[section] ?? {}) as Record<string, unknown>, (binding, name) =>
        merged(binding, own(numbers[section], name)),
      ),
    ]),
  );
}
