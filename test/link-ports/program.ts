/** A port of the link in a program of its own, behind the requests that index.mjs describes. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { inTime } from './waiting.js';

export async function programPort({ command, args = [], cwd, env }) {
  const server = createServer({ noDelay: true }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const child = spawn(command, [...args, String(server.address().port)], { cwd, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exit = once(child, 'close');
  let fail;
  exit.then(
    ([code]) => fail(new Error(`${command} ended with ${code}.\n${output}`)),
    (error) => fail(error),
  );
  const whileRunning = (promise, what) =>
    inTime(new Promise((resolve, reject) => promise.then(resolve, (fail = reject))), what);

  try {
    const [socket] = await whileRunning(once(server, 'connection'), `${command} to connect`);
    const lines = createInterface({ input: socket })[Symbol.asyncIterator]();
    return {
      async ask(request) {
        socket.write(`${JSON.stringify(request)}\n`);
        const { value } = await whileRunning(lines.next(), `${command} to answer`);
        assert.ok(value, `${command} hung up.\n${output}`);
        return JSON.parse(value);
      },
      /** Gives what it printed. */
      async end() {
        socket.end();
        const [code] = await inTime(exit, `${command} to exit`).finally(() =>
          child.kill('SIGKILL'),
        );
        assert.equal(code, 0, output);
        return output;
      },
    };
  } catch (error) {
    child.kill('SIGKILL');
    throw error;
  } finally {
    server.close();
  }
}
