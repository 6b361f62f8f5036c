import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { checkLinkPort } from '../link-ports/index.mjs';

// These two problems quote a method's name and a value, which differ by language.
const OWN_WORDING = /^(A callback cannot tick or save|An answer that is no status)/;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Compares a built suite's link with TypeScript's, on a system that has a proxy for everything. */
export async function checkLink({ command, env }, cwd) {
  let callers = 0;
  const proxy = createServer((socket) => (callers++, socket.destroy())).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const proxied = { ...env, http_proxy: url, all_proxy: url, no_proxy: '', NO_PROXY: '' };
  const program = { command, args: ['out/Suite.dll', '--link'], cwd, env: proxied };
  try {
    console.log(await checkLinkPort(program, { ownWording: OWN_WORDING }));
  } finally {
    proxy.close();
    assert.equal(callers, 0, 'The link went through the proxy.');
  }
}
