import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { serveEditor } from '../../app/server/editor-server.js';
import { exampleText } from '../support/examples.js';
import { scratchFolder } from '../support/folder.js';

async function start(hasFile = true) {
  const folder = scratchFolder();
  const [bundle, file] = [join(folder, 'bundle'), join(folder, 'npc.json')];
  mkdirSync(join(bundle, 'assets'), { recursive: true });
  writeFileSync(join(bundle, 'index.html'), 'the page');
  writeFileSync(join(folder, 'secret.js'), 'secret');
  writeFileSync(file, 'old');
  const server = await serveEditor({
    bundle,
    file: hasFile ? file : undefined,
    dataFolder: join(folder, 'data'),
  });
  onTestFinished(() => server.close());
  const { hostname, port, hash } = new URL(server.url);
  const token = { 'x-switchpoint-token': hash.split('=')[1] };
  const send = (method, path, headers = {}, body) =>
    new Promise((resolve, reject) => {
      const onResponse = (response) =>
        void text(response).then((answer) =>
          resolve({ status: response.statusCode, body: answer, headers: response.headers }),
        );
      request({ hostname, port, method, path, headers }, onResponse).on('error', reject).end(body);
    });
  const call = (method, argument, headers = token) =>
    send('POST', '/api/call', headers, JSON.stringify({ method, argument }));
  const reply = async (...args) => JSON.parse((await call(...args)).body);
  return { call, reply, file, send, token, hostname, stored: () => readFileSync(file, 'utf8') };
}

test('serves the page on the loopback address under a strict CSP', async () => {
  const { send, hostname } = await start();
  const { body, headers } = await send('GET', '/');
  expect([hostname, body]).toEqual(['127.0.0.1', 'the page']);
  expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
});

test('reads and saves its one file, and no other', async () => {
  const { reply, file, stored } = await start();
  const { name, text: old, revision } = (await reply('initialFile')).value;
  expect([name, old]).toEqual(['npc.json', 'old']);
  const edited = exampleText('fighter').replace('Fighter', 'né');
  expect(await reply('saveProjects', [{ path: file, text: edited, revision }])).toHaveProperty(
    'value.0.name',
  );
  expect(stored()).toBe(edited);
  expect((await reply('rereadProject', join(file, '../secret.js'))).error).toContain(
    'was not opened here',
  );
  expect((await reply('openFile', {})).error).toContain('no such call');
});

test.each([
  ['a wrong token', { 'x-switchpoint-token': '0'.repeat(48) }],
  ['an empty token', { 'x-switchpoint-token': '' }],
  ['another Host', { host: 'example.test' }],
  ['another Origin', { origin: 'http://example.test' }],
])('refuses %s', async (_, wrong) => {
  const { call, reply, token, stored } = await start();
  const { path, revision } = (await reply('initialFile')).value;
  expect((await call('initialFile', undefined, { ...token, ...wrong })).status).toBe(403);
  expect(
    (await call('saveProjects', [{ path, text: 'new', revision }], { ...token, ...wrong })).status,
  ).toBe(403);
  expect(stored()).toBe('old');
});

test.each([
  '/../secret.js',
  '/assets/../../secret.js',
  '/assets/%2e%2e%2f..%2fsecret.js',
  '/npc.json',
])('does not serve %s', async (path) => {
  expect((await (await start()).send('GET', path)).status).toBe(404);
});

test('without a file, reads and saves nothing', async () => {
  const { reply, file } = await start(false);
  expect(await reply('initialFile')).toEqual({ value: null });
  expect(await reply('saveProjects', [{ path: file, text: 'new', revision: '' }])).toHaveProperty(
    'error',
  );
});
