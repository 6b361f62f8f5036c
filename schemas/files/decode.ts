import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const TOO_LARGE = 'It is larger than 64 MB, which is the most that Switchpoint reads.';

/** A file's text, without a byte-order mark. Refuses other encodings, whose letters would be lost. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? undefined, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as UTF-8 and try again.');
  }
}
