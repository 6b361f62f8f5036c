import { afterEach, expect, test, vi } from 'vitest';
import { Lane, PATIENCE_MS } from '../../renderer/core/analysis/lane.js';

afterEach(() => vi.useRealTimers());

function rig() {
  vi.useFakeTimers();
  const [log, workers] = [[], []];
  const lane = new Lane(() => {
    const worker = {
      postMessage: (message) => log.push(`run ${message}`),
      terminate: () => log.push('stop'),
    };
    workers.push(worker);
    return worker;
  });
  return {
    log,
    send: (message) => lane.send(message, () => log.push(`answer ${message}`)),
    finish: () => workers.at(-1).onmessage({ data: { value: 0 } }),
  };
}

test('of the requests that arrive while one runs, only the last is run', () => {
  const { log, send, finish } = rig();
  ['a', 'b', 'c'].forEach(send);
  finish();
  finish();
  expect(log).toEqual(['run a', 'run c', 'answer a', 'answer c']);
});

test('a long job is stopped for a newer one, and only then', () => {
  const { log, send, finish } = rig();
  send('slow');
  vi.advanceTimersByTime(PATIENCE_MS * 3);
  expect(log).toEqual(['run slow']);
  send('next');
  finish();
  expect(log).toEqual(['run slow', 'stop', 'run next', 'answer next']);
});
