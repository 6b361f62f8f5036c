/** Sockets with no network. */
export function fakeSockets() {
  const made = [];
  class Socket {
    sent = [];
    listeners = {};
    bufferedAmount = 0;
    constructor() {
      made.push(this);
    }
    close() {}
    send = (text) => this.sent.push(JSON.parse(text));
    addEventListener = (type, listener) => (this.listeners[type] = listener);
    say = (message) => this.listeners.message({ data: JSON.stringify(message) });
  }
  return { made, Socket };
}
