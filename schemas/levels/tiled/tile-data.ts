/** The numbers of a layer's or a chunk's tiles, however they are stored. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';
import { describeValue } from '../../../runtime/brain/format/suggest.js';
import { counted, LIMITS } from '../model/limits.js';
import { isGid } from './schema.js';

interface Inflater {
  push: (slice: Uint8Array, isLast: boolean) => unknown;
}

const INFLATERS = new Map<string, new (take: (bytes: Uint8Array) => void) => Inflater>([
  ['zlib', Unzlib],
  ['gzip', Gunzip],
  ['zstd', Decompress],
]);

const GID_BYTES = 4;
/** Small, so that data which inflates to far too much is stopped early. */
const SLICE_BYTES = 4096;

/** The memory that a Zstandard frame asks for before it gives anything (RFC 8878, 3.1.1.1). */
function zstdWindow(frame: Uint8Array): number {
  const [flags = 0, descriptor = 0] = frame.subarray(4);
  if ((flags & 0x20) === 0) return 2 ** (10 + (descriptor >> 3));
  const start = 5 + [0, 1, 2, 4][flags & 3]!;
  const length = frame.subarray(start, start + 2 ** (flags >> 6));
  return length.reduceRight((sum, byte) => sum * 256 + byte, 0);
}

/** Throws a RangeError once it has more than `most` bytes. */
function inflate(packed: Uint8Array, compression: string, most: number): Uint8Array {
  if (compression === 'zstd' && zstdWindow(packed) > GID_BYTES * LIMITS.layerCells)
    throw new Error('The frame asks for too much memory.');
  const bytes = new Uint8Array(most);
  let length = 0;
  const inflater = new (INFLATERS.get(compression)!)((part) => {
    bytes.set(part, length);
    length += part.length;
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES)
    inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  return bytes.subarray(0, length);
}

/** `refuse` takes the end of a sentence about the layer. */
export function gidsIn(
  data: string | unknown[],
  compression: string | undefined,
  [width, height]: [number, number],
  refuse: (what: string) => never,
): ArrayLike<number> {
  const cells = width * height;
  const wrongCount = (found: string): never =>
    refuse(`has ${found} tiles, but ${width} × ${height} needs ${counted(cells)}.`);
  if (typeof data !== 'string') {
    const bad = data.findIndex((each) => !isGid(each));
    if (bad >= 0)
      refuse(
        `has ${describeValue(data[bad])} in row ${Math.floor(bad / width) + 1}, column ${(bad % width) + 1}, where a tile's number belongs.`,
      );
    return data.length === cells ? (data as number[]) : wrongCount(counted(data.length));
  }
  if (compression && !INFLATERS.has(compression))
    refuse(`is compressed with "${compression}". Only zlib, gzip and zstd are read.`);
  let bytes: Uint8Array;
  try {
    bytes = fromBase64(data.replace(/\s+/g, ''));
    if (compression) bytes = inflate(bytes, compression, GID_BYTES * cells);
  } catch (error) {
    if (error instanceof RangeError) wrongCount('too many');
    refuse(`is damaged: its tiles are not valid ${compression ? `${compression} in ` : ''}base64.`);
  }
  if (bytes.length !== GID_BYTES * cells) wrongCount(counted(Math.floor(bytes.length / GID_BYTES)));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(cells).map((_, index) => view.getUint32(GID_BYTES * index, true));
}
