import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runModel } from './model.js';
import { randomFiles } from './random-trees.js';
import { runImport } from './runs.js';

const recorded = (name) => JSON.parse(readFileSync(new URL(`cases/${name}.json`, import.meta.url)));
const RANDOM = recorded('random');

test.each(recorded('worked'))('$name does what the library did', async ({ xml, ticks }) => {
  expect((await runImport(xml, ticks.length)).ticks).toEqual(ticks);
});

test(
  'random trees do what the library did, or carry a problem',
  { tags: 'broad', timeout: 60_000 },
  async () => {
    const [disagreeing, warned] = [[], []];
    for (const { xml, ticks } of RANDOM) {
      const ours = await runImport(xml, ticks.length);
      if (ours.ticks.join() !== ticks.join()) disagreeing.push(xml);
      if (ours.problems.length > 0) warned.push(xml);
    }
    expect(disagreeing.filter((xml) => !warned.includes(xml))).toEqual([]);
    expect([RANDOM.length, disagreeing.length]).toEqual([150, 2]);
    expect(warned.filter((xml) => !xml.includes('<SequenceWithMemory'))).toEqual([]);
  },
);

test('the model does what the library did', () => {
  expect(RANDOM.map(({ xml, ticks }) => ({ xml, ticks: runModel(xml, ticks.length) }))).toEqual(
    RANDOM,
  );
});

test(
  'wider random trees do what the model does, or carry a problem',
  { tags: 'broad', timeout: 60_000 },
  async () => {
    let compared = 0;
    for (const xml of randomFiles(1, 400)) {
      const { ticks, problems } = await runImport(xml, 8);
      // The model's keys start at 0, and a skip of the whole tree changes only its answer.
      if (problems.some((problem) => !/^Until "|whole tree was skipped/.test(problem))) continue;
      const isSkippable = problems.some((problem) => problem.includes('whole tree was skipped'));
      const expected = runModel(xml, 8).map((tick, index) =>
        isSkippable ? tick.replace(/K$/, ticks[index].endsWith('F') ? 'F' : 'S') : tick,
      );
      expect({ xml, ticks }).toEqual({ xml, ticks: expected });
      compared++;
    }
    expect(compared).toBeGreaterThan(200);
  },
);
