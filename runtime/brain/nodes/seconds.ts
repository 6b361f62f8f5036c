import { NOT_NEGATIVE, type Reader } from '../format/reader.js';

export function readSeconds(fields: Reader): number {
  fields.require('seconds', 'Say how many seconds.');
  return fields.number('seconds', 0, NOT_NEGATIVE);
}
