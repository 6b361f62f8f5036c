import { expect, test } from 'vitest';
import { readClip } from '../../schemas/files/clip.js';

test('pasted JSON may have comments and trailing commas, as a file may', () => {
  expect(readClip('{ "type": "wait", /* long enough */ "seconds": 2, }')).toEqual({
    clip: { nodes: [{ type: 'wait', seconds: 2, note: 'Seconds: long enough' }] },
  });
});
