import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LabelLayout } from '../../renderer/features/preview/drawing/label-layout.js';
import { add, atAngle, distance, scale } from '../../runtime/senses/vector.js';

const SIZE = { width: 320, height: 200 };
const request = (id, anchor, way = [0, 1]) => ({ id, anchor, way, gap: 10, width: 70, height: 22 });
const covers = (a, b) =>
  Math.abs(a.centre[0] - b.centre[0]) < (a.width + b.width) / 2 &&
  Math.abs(a.centre[1] - b.centre[1]) < (a.height + b.height) / 2;

test('six round a seventh all get a label, in view and over nothing, wherever they stand', () => {
  const middle = fc.tuple(fc.integer({ min: 60, max: 260 }), fc.integer({ min: 50, max: 150 }));
  fc.assert(
    fc.property(middle, fc.integer({ min: 0, max: 59 }), (middle, turn) => {
      const ways = [0, 1, 2, 3, 4, 5].map((place) => atAngle(turn / 57 + (place * Math.PI) / 3));
      const anchors = [...ways.map((way) => add(middle, scale(way, 13))), middle];
      const bodies = anchors.map((centre) => ({ centre, width: 10, height: 10 }));
      const layout = new LabelLayout(SIZE);
      for (const body of bodies) layout.reserve(body);
      const labels = anchors.map((at, index) => layout.place(request(`${index}`, at, ways[index])));
      expect(labels).not.toContain(undefined);
      for (const label of labels) {
        expect([...bodies, ...labels].filter((other) => covers(label, other))).toEqual([label]);
        expect(Math.abs(label.centre[0] - 160)).toBeLessThanOrEqual(160 - 35);
        expect(Math.abs(label.centre[1] - 100)).toBeLessThanOrEqual(100 - 11);
      }
    }),
  );
});

test('a label that was moved aside stays there until its own place is well clear', () => {
  let before;
  const placed = (obstacleTop) => {
    const layout = new LabelLayout(SIZE, before);
    layout.reserve({ centre: [160, obstacleTop + 5], width: 10, height: 10 });
    const { centre } = layout.place(request('a', [160, 100]));
    before = layout.movedAside;
    return centre;
  };
  const [home, aside, barelyClear, clear] = [134, 131, 134, 140].map(placed);
  expect(distance(home, [160, 121])).toBeCloseTo(0);
  expect(distance(aside, home)).toBeGreaterThan(10);
  expect([barelyClear, clear]).toEqual([aside, home]);
});

test('a label that was pushed far off comes nearer when there is room, though not at home', () => {
  const layout = new LabelLayout(SIZE, new Map([['a', { further: 84, turn: Math.PI / 2 }]]));
  layout.reserve({ centre: [160, 125], width: 10, height: 10 });
  expect(distance(layout.place(request('a', [160, 100])).centre, [160, 100])).toBeLessThan(60);
});

test('a label with little leeway is left out where another would stand far off', () => {
  const placed = (leeway) => {
    const layout = new LabelLayout(SIZE, new Map([['a', { further: 62, turn: 0 }]]));
    layout.reserve({ centre: [160, 100], width: 90, height: 90 });
    return layout.place({ ...request('a', [160, 100]), leeway });
  };
  expect(distance(placed(undefined).centre, [160, 100])).toBeGreaterThan(45);
  expect(placed(14)).toBeUndefined();
});

test('what is out of view has no label', () => {
  expect(new LabelLayout(SIZE).place(request('a', [-1, 50]))).toBeUndefined();
});
