import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { checkLinkPort } from '../link-ports/index.mjs';

// These two problems quote a method's name and a value, which differ by language.
const OWN_WORDING = /^(A callback cannot tick or save|An answer that is no status)/;

/** One that takes calls and never answers. */
export async function silentPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(server.unref(), 'listening');
  return server.address().port;
}

/** Compares a built suite's link with TypeScript's, on a system that has a proxy for everything. */
export async function checkLink({ command, env }, cwd, moreFolders) {
  let callers = 0;
  const proxy = createServer((socket) => (callers++, socket.destroy())).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const proxied = { ...env, http_proxy: url, all_proxy: url, no_proxy: '', NO_PROXY: '' };
  const program = { command, args: ['out/Suite.dll', '--link'], cwd, env: proxied };
  try {
    console.log(await checkLinkPort(program, { ownWording: OWN_WORDING, moreFolders }));
  } finally {
    proxy.close();
    assert.equal(callers, 0, 'The link went through the proxy.');
  }
}
