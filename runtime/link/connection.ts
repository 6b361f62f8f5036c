import { isObject } from '../brain/format/json.js';
import {
  CLOSE_CODES,
  LIMITS,
  LINK_ADDRESS,
  type EditorMessage,
  type GameMessage,
  type Hello,
} from './protocol.js';

/** The part of a WebSocket that the link uses. Browsers', Node's and the ws package's all fit. */
export interface Socket {
  readonly bufferedAmount: number;
  addEventListener(
    type: 'open' | 'close' | 'error' | 'message',
    listener: (event: unknown) => void,
  ): void;
  send(text: string): void;
  close(): void;
}
export type SocketClass = new (url: string) => Socket;

export type LinkStatus = 'connecting' | 'connected' | 'refused' | 'closed';

interface Listeners {
  hello: () => Hello;
  onMessage: (message: EditorMessage) => void;
  onStatus: (status: LinkStatus) => void;
}

/** Past this, the editor is not keeping up, and only answers to it are sent. */
const MOST_UNSENT_BYTES = 1 << 18;

function parse(data: unknown): EditorMessage | { type: 'welcome' } | undefined {
  if (typeof data !== 'string' || data.length > LIMITS.editorMessageBytes) return undefined;
  try {
    const message: unknown = JSON.parse(data);
    if (!isObject(message)) return undefined;
    const { type, agent, revision, brain, key, value, event, isHeld } = message;
    if (type === 'watch' && (agent === null || typeof agent === 'number')) return { type, agent };
    if (type === 'brain' && typeof revision === 'number' && isObject(brain))
      return { type, revision, brain };
    if (typeof agent !== 'number') return type === 'welcome' ? { type } : undefined;
    if (type === 'set' && typeof key === 'string') return { type, agent, key, value };
    if (type === 'release' && typeof key === 'string') return { type, agent, key };
    if (type === 'send' && typeof event === 'string') return { type, agent, event };
    return type === 'hold' && typeof isHeld === 'boolean' ? { type, agent, isHeld } : undefined;
  } catch {
    return undefined;
  }
}

/** A character beyond ASCII may take three bytes. */
function fitsMessage(text: string): boolean {
  const room = LIMITS.gameMessageBytes - text.length;
  return 2 * text.length <= room || 2 * text.replace(/[ -~]+/g, '').length <= room;
}

/** A socket to the editor that never throws at the game or makes it wait. */
export class Connection {
  status: LinkStatus = 'connecting';
  private socket: Socket | undefined;

  constructor(
    private readonly SocketClass: SocketClass,
    private readonly port: number,
    private readonly listeners: Listeners,
  ) {}

  /** Does nothing while there is a socket. */
  open(): void {
    if (this.socket || this.status === 'closed') return;
    try {
      this.listen((this.socket = new this.SocketClass(`ws://${LINK_ADDRESS}:${this.port}`)));
    } catch {
      this.setStatus('refused');
    }
  }

  /** Says whether it went. */
  send(message: GameMessage): boolean {
    if (this.status !== 'connected') return false;
    const isAnswer = message.type === 'loaded' || message.type === 'declined';
    if (!isAnswer && this.socket!.bufferedAmount > MOST_UNSENT_BYTES) return false;
    const text = JSON.stringify(message);
    const fits = fitsMessage(text);
    if (fits) this.socket!.send(text);
    return fits;
  }

  close(): void {
    this.setStatus('closed');
    this.socket?.close();
  }

  private listen(socket: Socket): void {
    socket.addEventListener('open', () => socket.send(JSON.stringify(this.listeners.hello())));
    // Node 22 follows a failed attempt's error with no close, and others do follow it with one.
    for (const type of ['error', 'close'] as const)
      socket.addEventListener(type, (event) => {
        if (this.socket !== socket) return;
        this.socket = undefined;
        const { code = 0 } = event as { code?: number };
        this.setStatus(Object.values(CLOSE_CODES).includes(code) ? 'refused' : 'connecting');
      });
    socket.addEventListener('message', (event) => {
      const message = parse((event as { data: unknown }).data);
      if (message?.type === 'welcome') this.setStatus('connected');
      else if (message && this.status === 'connected') this.listeners.onMessage(message);
    });
  }

  private setStatus(status: LinkStatus): void {
    if (this.status !== status && this.status !== 'closed')
      this.listeners.onStatus((this.status = status));
  }
}
