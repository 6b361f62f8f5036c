import { expect, test, vi } from 'vitest';
import { answerCall } from '../../app/system/gateway.js';

const call = { isFromEditor: true, method: 'openFile', argument: { path: 'a.json' } };

test('passes a checked call on, and a failure back as its message', async () => {
  expect(await answerCall({ openFile: async ({ path }) => path }, call)).toEqual({
    value: 'a.json',
  });
  expect(await answerCall({ openFile: () => Promise.reject(new Error('Gone.')) }, call)).toEqual({
    error: 'Gone.',
  });
});

test.each([
  { isFromEditor: false },
  { method: 'constructor' },
  { method: 7 },
  { argument: { path: 7 } },
  { argument: { path: 'a', extra: 1 } },
])('refuses a call with %j', async (wrong) => {
  const openFile = vi.fn<() => void>();
  expect(await answerCall({ openFile }, { ...call, ...wrong })).toHaveProperty('error');
  expect(openFile).not.toHaveBeenCalled();
});
