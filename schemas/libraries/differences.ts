/** Says how two files' declarations of one key, action or game condition differ. */
import { own } from '../../runtime/brain/format/own.js';
import { CALLBACK_FIELDS, KEY_FIELDS, KEY_TYPE_TITLES } from '../format/keys.js';
import { differingFields } from './parts.js';

const FIELDS: Record<string, { label: string }> = { ...KEY_FIELDS, ...CALLBACK_FIELDS };

function show(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === undefined || value === '' ? 'empty' : JSON.stringify(value);
}

/** Such as "Highest: 100 against 1". */
export function describeDifferences(one: unknown, other: unknown): string {
  const fields = differingFields(one, other);
  const types = fields.find(([field]) => field === 'type')?.[1];
  // The rest follows from the type.
  if (types)
    return `Type: ${types.map((type) => own(KEY_TYPE_TITLES, String(type))).join(' against ')}`;
  return fields
    .map(([field, values]) => {
      const { label } = FIELDS[field]!;
      return values.some((value) => typeof value === 'object')
        ? label
        : `${label}: ${values.map(show).join(' against ')}`;
    })
    .join('; ');
}
