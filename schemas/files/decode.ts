import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const TOO_LARGE = 'It is larger than 64 MB, which is the most that Switchpoint reads.';

/** Plain or compressed, and then a small number of four bytes. */
const GODOT_BINARY = /^RS[RC]C.\0\0\0/s;

/** A file's text, without a byte-order mark. Refuses other encodings, whose letters would be lost. */
export function decodeText(bytes: Uint8Array): string {
  if (GODOT_BINARY.test(String.fromCharCode(...bytes.subarray(0, 8))))
    throw new Error("It is in Godot's binary form. In Godot, save it as a .tres or .tscn file.");
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? undefined, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as UTF-8 and try again.');
  }
}
