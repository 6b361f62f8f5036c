import { expect, test } from 'vitest';
import { marksOf } from '../../renderer/features/debugging/timeline/marks.js';

const came = (tick, event) => ({ tick, event: { kind: 'arrived', event } });

test('a mark with no room of its own is told by the one in its way', () => {
  const events = [came(10, 'alarm'), came(11, 'hit'), came(40, 'calm')];
  expect(marksOf(events, 5)).toMatchObject([
    { tick: 10, hasMore: true, title: 'Tick 10: alarm came\nTick 11: hit came' },
    { tick: 40, hasMore: false, title: 'Tick 40: calm came' },
  ]);
  expect(marksOf(events, 1).map(({ hasMore }) => hasMore)).toEqual([false, false, false]);
});

test('a mark that stands for very many counts the rest', () => {
  const events = Array.from({ length: 50 }, (_, tick) => came(tick, 'hit'));
  expect(marksOf(events, 100)[0].title.split('\n').slice(15)).toEqual([
    'Tick 15: hit came',
    'And 34 more',
  ]);
});
