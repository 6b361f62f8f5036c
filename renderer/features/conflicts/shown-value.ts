import { own } from '../../../runtime/brain/format/own.js';
import { pathTo } from '../../../schemas/conflicts/addresses.js';
import type { ShowValue } from '../../../schemas/conflicts/wording.js';
import { fieldAt } from '../../../schemas/format/field-at.js';
import type { Derived } from '../../core/document/derived.js';
import { unitAt } from '../../core/units/unit-at.js';
import { showNumber } from '../../ui/units.js';

/** A choice by its label, and a number in the units that its field shows. */
export function shownValues({ project, nodes }: Derived): ShowValue {
  return (at, value) => {
    const variant = at[0] === 'variants' ? at[1] : undefined;
    const path = pathTo(project, nodes, at.slice(variant === undefined ? 0 : 2));
    const field = path.at(-1) === at.at(-1) ? fieldAt(project, path) : undefined;
    if (field?.kind === 'choice') return own(field.choices, String(value));
    return field && typeof value === 'number'
      ? showNumber(value, unitAt(field, { project, variant, path }))
      : undefined;
  };
}
