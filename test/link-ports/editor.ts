/** The editor's end of the link, for one game at a time. */
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { WebSocketServer } from 'ws';
import { CLOSE_CODES, LIMITS } from '../../runtime/link/protocol.js';
import { gameMessageSchema } from '../../schemas/host/link.js';
import { inTime } from './waiting.js';

/** The revisions from here on are those of `settle`. */
const FIRST_PROBE = 1_000_000;

export class Editor extends EventEmitter {
  /** All but the lists, whose timing is free. */
  messages = [];
  agents = undefined;
  socket = undefined;
  code = undefined;
  isAway = false;
  probe = FIRST_PROBE;
  answered = 0;

  static async listen() {
    const editor = new Editor();
    editor.server = new WebSocketServer({
      host: '127.0.0.1',
      port: 0,
      maxPayload: LIMITS.gameMessageBytes,
      verifyClient: () => !editor.isAway,
    });
    editor.server.on('connection', (socket) => editor.admit(socket));
    await once(editor.server, 'listening');
    return editor;
  }

  get port() {
    return this.server.address().port;
  }

  /** Forgets the last game. Each has a code of its own, so a straggler is turned away. */
  expect(code) {
    this.socket?.terminate();
    Object.assign(this, { code, messages: [], agents: undefined, socket: undefined });
    this.isAway = false;
  }

  admit(socket) {
    socket.on('error', (error) => this.messages.push({ type: 'broken', error: error.message }));
    socket.on('close', () => socket === this.socket && this.note({ socket: undefined }));
    socket.once('message', (data) => {
      const hello = JSON.parse(data);
      if (hello.code !== this.code) return socket.close(CLOSE_CODES.wrongCode, 'Wrong code');
      socket.on('message', (next) => socket === this.socket && this.take(JSON.parse(next)));
      socket.send('{"type":"welcome"}');
      this.take(hello);
      return this.note({ socket, agents: undefined });
    });
  }

  take(message) {
    const { error } = gameMessageSchema.safeParse(message);
    if (error) this.messages.push({ type: 'broken', error: error.message });
    if (message.type === 'agents') this.note({ agents: message.agents });
    else if (message.revision >= FIRST_PROBE) this.note({ answered: message.revision });
    else this.messages.push(message);
  }

  note(change) {
    Object.assign(this, change).emit('change');
  }

  async until(isDone, what) {
    while (!isDone()) await inTime(once(this, 'change'), what);
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** A brain that is refused changes nothing, and its answer follows all that was sent before. */
  sendProbe() {
    this.send({ type: 'brain', revision: ++this.probe, brain: {} });
  }

  /** Afterwards each end has all that the other sent. */
  async settle() {
    this.sendProbe();
    await this.until(() => this.answered === this.probe, 'the answer to a brain');
    assert.deepEqual(
      this.messages.filter(({ type }) => type === 'broken'),
      [],
    );
  }

  async close() {
    for (const socket of this.server.clients) socket.terminate();
    await once((this.server.close(), this.server), 'close');
  }
}
