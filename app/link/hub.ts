import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { isPlainObject } from 'remeda';
import { WebSocketServer, type RawData, type WebSocket } from 'ws';
import { isNestedBeyond } from '../../runtime/brain/format/nesting.js';
import {
  CLOSE_CODES,
  LIMITS,
  LINK_ADDRESS,
  PROTOCOL,
  type EditorMessage,
  type GameMessage,
} from '../../runtime/link/protocol.js';
import {
  gameMessageSchema,
  isUnknownMessage,
  type LinkEvent,
  type LinkSettings,
} from '../../schemas/host/link.js';
import { portTrouble } from '../system/errors.js';

const HUB_LIMITS = {
  sockets: 16,
  helloMs: 3000,
  refusalMs: 500,
  messagesPerSecond: 1000,
  waitingBytes: 1 << 23,
  readMs: 5000,
  nesting: 16,
};

function isSameCode(a: string, b: string): boolean {
  const digest = (code: string): Buffer =>
    createHash('sha256').update(code.trim().toUpperCase()).digest();
  return timingSafeEqual(digest(a), digest(b));
}

/** Returns the message, or a string that says why it is invalid. */
function parse(text: string): GameMessage | string | undefined {
  try {
    const json: unknown = JSON.parse(text);
    if (isUnknownMessage(json)) return undefined;
    if (isNestedBeyond(json, HUB_LIMITS.nesting)) return 'A message is nested too deeply.';
    if (isPlainObject(json) && json.type === 'hello' && json.protocol !== PROTOCOL)
      return `This editor speaks protocol ${PROTOCOL}.`;
    const { data, error } = gameMessageSchema.safeParse(json);
    return data ?? `A message is wrong at "${error.issues[0]!.path.join('.').slice(0, 20)}".`;
  } catch {
    return 'A message is not JSON.';
  }
}

/** Listens for games on this computer, and keeps what they say until the page asks. */
export class LinkHub {
  private readonly games = new Map<number, WebSocket>();
  private events: LinkEvent[] = [];
  private waitingBytes = 0;
  private wake: (() => void) | undefined;
  private connections = 0;

  private constructor(
    private readonly server: WebSocketServer,
    private readonly code: string,
  ) {
    server.on('connection', (socket) => this.admit(socket));
  }

  static async listen({ port, code }: LinkSettings): Promise<LinkHub> {
    const server = new WebSocketServer({
      host: LINK_ADDRESS,
      port,
      maxPayload: LIMITS.gameMessageBytes,
    });
    await once(server, 'listening').catch((error: unknown) => {
      throw new Error(`${portTrouble(error, port)} Choose another.`);
    });
    return new LinkHub(server, code);
  }

  async read(): Promise<LinkEvent[]> {
    this.wake?.();
    if (this.events.length === 0)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, HUB_LIMITS.readMs).unref();
      });
    this.waitingBytes = 0;
    return this.events.splice(0);
  }

  /** Disconnects a game that has stopped reading. It gets the latest brain when it reconnects. */
  send(game: number, message: EditorMessage | { type: 'welcome' }): void {
    const socket = this.games.get(game);
    if (socket && socket.bufferedAmount > LIMITS.editorMessageBytes) socket.terminate();
    else socket?.send(JSON.stringify(message));
  }

  async close(): Promise<void> {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
    this.wake?.();
    await once(this.server, 'close');
  }

  private admit(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    if (this.server.clients.size > HUB_LIMITS.sockets) return socket.terminate();
    const game = ++this.connections;
    const deadline = setTimeout(() => socket.terminate(), HUB_LIMITS.helloMs);
    const rate = { since: performance.now(), count: 0 };
    socket.on('close', () => {
      clearTimeout(deadline);
      if (this.games.delete(game)) this.note({ game, type: 'left' }, 0);
    });
    socket.on('message', (data: RawData) => {
      if (performance.now() - rate.since > 1000) [rate.since, rate.count] = [performance.now(), 0];
      if (++rate.count > HUB_LIMITS.messagesPerSecond) return;
      const text = (data as Buffer).toString();
      const message = parse(text);
      if (message === undefined) return;
      if (typeof message === 'string') return this.refuse(socket, game, 'wrongMessage', message);
      if (this.games.has(game) === (message.type === 'hello'))
        return this.refuse(socket, game, 'wrongMessage', 'A game says hello first, and once.');
      if (message.type !== 'hello') return this.note({ ...message, game }, text.length);
      if (!isSameCode(message.code, this.code))
        return this.refuse(socket, game, 'wrongCode', 'The pairing code is wrong.');
      clearTimeout(deadline);
      this.games.set(game, socket);
      this.send(game, { type: 'welcome' });
      return this.note({ ...message, game }, text.length);
    });
  }

  /** The wait, with the limit on sockets, keeps guessing slow. */
  private refuse(
    socket: WebSocket,
    game: number,
    why: keyof typeof CLOSE_CODES,
    reason: string,
  ): void {
    socket.removeAllListeners('message');
    setTimeout(() => socket.close(CLOSE_CODES[why], reason), HUB_LIMITS.refusalMs);
    this.note({ game, type: 'refused', reason }, reason.length);
  }

  /**
   * Ticks are dropped while the page is not reading. At twice the limit, every event but a
   * disconnect is.
   */
  private note(event: LinkEvent, bytes: number): void {
    const room = HUB_LIMITS.waitingBytes * (event.type === 'tick' ? 1 : 2);
    if (this.waitingBytes > room && event.type !== 'left') return;
    this.events.push(event);
    this.waitingBytes += bytes;
    this.wake?.();
  }
}
