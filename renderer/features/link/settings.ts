import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { LINK_PORT } from '../../../runtime/link/protocol.js';
import { SHORTEST_CODE, type LinkSettings } from '../../../schemas/host/link.js';

/** Without those that are easily mistaken for another. */
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

export function newCode(): string {
  return Array.from(
    crypto.getRandomValues(new Uint8Array(SHORTEST_CODE)),
    (byte) => CODE_LETTERS[byte % CODE_LETTERS.length],
  ).join('');
}

/** Remembered on this machine, so that a game is paired only once. */
export const useLinkSettings = create<LinkSettings>()(
  persist(() => ({ port: LINK_PORT, code: newCode() }), { name: 'switchpoint.link' }),
);
