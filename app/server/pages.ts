/** Knows which pages are open, in any browser, by a socket that each holds for as long as it lives. */
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { ALL_SAVED } from '../../schemas/host/server-api.js';
import type { Drafts } from '../files/drafts.js';

export class Pages {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 100 });

  constructor(
    private readonly drafts: Drafts,
    private readonly onLastGone: () => void,
  ) {}

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, draftId: string): void {
    this.server.handleUpgrade(request, stream, head, (socket) => {
      const release = this.drafts.hold(draftId);
      let isAllSaved = false;
      socket.on('message', (data: Buffer) => (isAllSaved = data.toString() === ALL_SAVED));
      socket.on('error', () => (isAllSaved = false));
      socket.on('close', () => {
        release();
        if (this.server.clients.size === 0) this.onLastGone();
        // A page that closes just after an undo has no time to discard its copy.
        if (isAllSaved) void this.drafts.discard(draftId).catch(() => undefined);
      });
    });
  }

  close(): void {
    for (const socket of this.server.clients) socket.terminate();
  }
}
