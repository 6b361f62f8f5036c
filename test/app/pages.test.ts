import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { serveEditor } from '../../app/server/editor-server.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';
import { freePort } from '../support/ports.js';

async function start() {
  const server = await serveEditor({ bundle: scratchFolder(), dataFolder: scratchFolder() });
  onTestFinished(() => server.close());
  const { host, hash } = new URL(server.url);
  const token = hash.split('=')[1];
  const call = async (method, argument) => {
    const request = {
      method: 'POST',
      headers: { 'x-switchpoint-token': token },
      body: JSON.stringify({ method, argument }),
    };
    return (await (await fetch(`http://${host}/api/call`, request)).json()).value;
  };
  async function openPage(id, { given = token, origin } = {}) {
    const socket = new WebSocket(`ws://${host}/api/page?token=${given}&draft=${id}`, { origin });
    await once(socket, 'open');
    await call('keepDraft', { id, name: id, time: Date.now(), text: exampleText('fighter') });
    return socket;
  }
  return {
    call,
    openPage,
    offered: async () => (await call('abandonedDrafts')).map(({ id }) => id),
  };
}

test("a page's work is offered only once it is gone, and only if it was unsaved", async () => {
  const { openPage, offered } = await start();
  const [undone, crashed] = [await openPage('undone'), await openPage('crashed')];
  expect(await offered()).toEqual([]);
  undone.send('saved');
  undone.close();
  await once(undone, 'close');
  crashed.terminate();
  await expect.poll(offered).toEqual(['crashed']);
});

test.each([{ given: '0'.repeat(48) }, { origin: 'http://example.test' }])(
  'a socket with %j is refused',
  async (wrong) => {
    await expect((await start()).openPage('page', wrong)).rejects.toThrow('hang up');
  },
);

test('the live link stops with the last page', async () => {
  const [{ call, openPage }, port] = [await start(), await freePort()];
  const takesGames = () =>
    new Promise((resolve) => {
      const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
      socket.on('error', () => resolve(false));
    });
  const page = await openPage('only');
  await call('startLink', { port, code: 'ABCD-EFGH' });
  expect(await takesGames()).toBe(true);
  page.close();
  await expect.poll(takesGames).toBe(false);
});
