import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** The start of a file that may be huge. */
export function readHead(path: string, bytes: number): Promise<Buffer> {
  return buffer(createReadStream(path, { end: bytes - 1 }));
}
