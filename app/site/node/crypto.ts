/** The browser's own hash is asynchronous. */
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

interface Hash {
  update(content: Uint8Array | string): { digest(encoding: 'hex'): string };
}

export function createHash(_algorithm: 'sha256'): Hash {
  return { update: (content) => ({ digest: () => bytesToHex(sha256(content)) }) };
}
