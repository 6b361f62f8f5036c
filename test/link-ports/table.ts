/** One port's game and an editor, with a log of all that must not depend on the port. */
import { isDeepStrictEqual } from 'node:util';
import { until } from './waiting.js';

const HEADER = { format: 'switchpoint-brain', version: 2 };

export class Table {
  games = 0;

  constructor(port, editor) {
    Object.assign(this, { port, editor });
  }

  /** Starts a case's game, without waiting for it to connect. */
  async launch(testCase, { code, isAway = false } = {}) {
    const { editor } = this;
    [this.steps, this.revision] = [[], 0];
    editor.expect(`CODE${++this.games}`);
    editor.isAway = isAway;
    const start = { ...testCase, steps: [] };
    await this.port.ask({ start, port: editor.port, code: code ?? editor.code });
  }

  async start(testCase) {
    await this.launch(testCase);
    await this.connected();
  }

  async connected() {
    await this.editor.until(() => this.editor.socket, 'a hello');
    await this.editor.settle();
  }

  async play(step) {
    const { gives, throws, calls, keys, holds } = await this.port.ask({ play: step });
    const seen = { gives: gives ?? null, throws: Boolean(throws), calls, keys, holds };
    this.steps.push(seen);
    return seen;
  }

  /** Gives the messages that came while the game took these in. */
  async tell(...messages) {
    await this.editor.settle();
    const before = this.editor.messages.length;
    for (const message of messages) this.editor.send(message);
    await this.editor.settle();
    return this.editor.messages.slice(before);
  }

  /** Gives the game's `loaded`. */
  async edit(brain) {
    const revision = ++this.revision;
    const [loaded] = await this.tell({ type: 'brain', revision, brain: { ...HEADER, ...brain } });
    return loaded;
  }

  async received(type) {
    await this.editor.settle();
    return this.editor.messages.filter((message) => message.type === type);
  }

  /** `meanwhile` is a step to play until then. */
  listed(agents, meanwhile = {}) {
    const { editor, port } = this;
    return until(
      async () => (await port.ask({ play: meanwhile }), isDeepStrictEqual(editor.agents, agents)),
      () => `the list ${JSON.stringify(agents)}. It is ${JSON.stringify(editor.agents)}`,
    );
  }

  reaches(status) {
    return until(
      async () => (await this.port.ask({ play: {} })).status === status,
      () => `the status ${status}`,
    );
  }

  /** Drops the game, and turns it away until `isAway` is false. */
  async loseEditor() {
    await this.editor.settle();
    this.editor.isAway = true;
    this.editor.socket.terminate();
    await this.reaches('connecting');
  }

  async log() {
    if (this.editor.socket) await this.editor.settle();
    const messages = this.editor.messages.map(({ code: _, ...message }) => message);
    return { messages, steps: this.steps };
  }
}
