import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  attitudeOf,
  distance,
  exactLineOfSight,
  Senses,
  Sight,
  touches,
} from '../../../runtime/senses/index.js';
import { castRay } from '../../../runtime/senses/ray-cast.js';
import { box, halves, point, walls } from '../../support/scenes.js';

const EYES = { sight: { range: 12, fov: 90, loseRange: 15 } };

function setUp(settings, options?) {
  const events = [];
  const senses = new Senses({
    onEvent: ({ type, percept }) => events.push(`${type} ${percept.sense}`),
    ...options,
  });
  const guard = { position: [0, 0], facing: [1, 0], team: 'guards' };
  const thief = { position: [-50, 0], team: 'thieves' };
  senses.add(thief);
  return { senses, events, guard, thief, memory: senses.addPerceiver(guard, settings).memory };
}

describe('sight', () => {
  test('keeps a seen thing at 14, and does not notice a new one there', () => {
    const { senses, thief, memory } = setUp(EYES);
    const sees = [14, 12, 14, 15.1, 14].map((x) => {
      thief.position = [x, 0];
      senses.update(0.1);
      return memory.isActive(thief, 'sight');
    });
    expect(sees).toEqual([false, true, true, false, false]);
  });

  test.each([
    [3, undefined, false],
    [3, [0, 0, 2], true],
    [2, [0, 0, 2], true],
  ])('in %d dimensions with the eye at %j, over a low wall: %s', (dimensions, eye, expected) => {
    const isVisible =
      dimensions === 3
        ? exactLineOfSight([{ shape: 'box', from: [1, -1, 0], to: [2, 1, 1] }])
        : undefined;
    const { senses, thief, memory } = setUp(
      { sight: { range: 10, fov: 90, eye } },
      { dimensions, isVisible },
    );
    thief.position = [8, 0, dimensions === 2 ? 500 : 1];
    senses.update(0.1);
    expect(memory.isActive(thief, 'sight')).toBe(expected);
  });

  test('each looks once an interval, at its own moment', () => {
    const looks = [];
    const senses = new Senses({ isVisible: ([x]) => (looks.at(-1).push(x), false) });
    senses.add({ position: [0, 5] });
    for (let index = 0; index < 20; index++)
      senses.addPerceiver(
        { position: [index / 100, 0], facing: [0, 1] },
        { sight: { range: 10, fov: 30, interval: 1 } },
      );
    for (let tick = 0; tick < 20; tick++) {
      looks.push([]);
      senses.update(0.1);
    }
    const second = looks.slice(10);
    expect([second.flat().length, new Set(second.flat()).size]).toEqual([20, 20]);
    expect(Math.max(...second.map(({ length }) => length))).toBeLessThanOrEqual(3);
  });
});

describe('hearing and touch', () => {
  test.each([
    [[4, 0], 0.5, true],
    [[4.01, 0], 0.5, false],
    [[-8, 0], undefined, true],
    [[0, 3], 1, false],
  ])('hearing 8, a noise at %j with loudness %s: %s', (position, loudness, expected) => {
    const isAudible = exactLineOfSight([box(-1, 1, 1, 2)]);
    const { senses, thief, memory } = setUp({ hearing: { range: 8 } }, { isAudible });
    senses.makeNoise({ source: thief, position, loudness });
    senses.update(0.1);
    expect(memory.trace(thief, 'hearing')).toEqual(expected ? { time: 0.1, position } : undefined);
  });

  test('nobody hears their own noise', () => {
    const { senses, guard, memory } = setUp({ hearing: { range: 8 } });
    senses.makeNoise({ source: guard });
    senses.update(0.1);
    expect(memory.percepts).toEqual([]);
  });

  test('a hit tells where the attacker is, and a contact is active while it lasts', () => {
    const { senses, guard, thief, memory, events } = setUp({});
    senses.hit(thief, guard);
    senses.update(0.1);
    expect(memory.lastKnown(thief).position).toEqual([-50, 0]);
    for (const x of [0.4, 0.3, 0.5]) {
      Object.assign(thief, { position: [x, 0], radius: 0.5 });
      senses.update(0.1);
    }
    expect(events).toEqual(['noticed touch', 'noticed touch', 'lost touch']);
  });
});

describe('memory', () => {
  test('a repeated footstep changes only the trace', () => {
    const { senses, thief, memory, events } = setUp({ hearing: { range: 8 } });
    const lists = [1, 2].map((x) => {
      senses.makeNoise({ source: thief, position: [x, 0] });
      senses.update(1);
      return memory.percepts;
    });
    expect(lists[1]).toBe(lists[0]);
    expect(lists[0]).toEqual([
      { thing: thief, sense: 'hearing', attitude: 'hostile', isActive: false },
    ]);
    expect([events, memory.trace(thief, 'hearing')]).toEqual([
      ['noticed hearing'],
      { time: 2, position: [2, 0] },
    ]);
  });

  test('what is active never fades, and what is lost does', () => {
    const { senses, thief, memory, events } = setUp({
      sight: { ...EYES.sight, interval: 10 },
      memory: { seconds: 2 },
    });
    thief.position = [5, 0];
    for (let second = 1; second < 10; second++) senses.update(1);
    expect(events).toEqual(['noticed sight']);
    senses.update(1);
    senses.remove(thief);
    senses.update(10);
    expect([events, memory.percepts]).toEqual([
      ['noticed sight', 'lost sight', 'forgotten sight'],
      [],
    ]);
  });

  test('100 and then 106 predict 109, up to a cap', () => {
    const { senses, thief, memory } = setUp({
      sight: { range: 200, fov: 90 },
      memory: { predictSeconds: 0.5 },
    });
    for (const x of [100, 106]) {
      thief.position = [x, 0];
      senses.update(0.1);
    }
    expect([0.05, 9].map((ahead) => memory.predict(thief, senses.time + ahead))).toEqual(
      [109, 136].map((x) => [expect.closeTo(x, 9), 0]),
    );
  });
});

describe('sharing', () => {
  const join = (senses, x, team = 'guards', settings = {}) =>
    senses.addPerceiver({ position: [x, 0], team }, settings);

  test('reaches allies in range, or listed things anywhere, who apply their own attitude', () => {
    const { senses, guard, thief } = setUp(EYES);
    const others = [
      join(senses, -5),
      join(senses, -5.1),
      join(senses, -2, 'thieves'),
      join(senses, -900, 'thieves'),
    ];
    thief.position = [5, 0];
    senses.share({ teller: guard, range: 5, about: thief });
    senses.share({ teller: guard, to: [others[3].thing] });
    senses.update(0.1);
    expect(others.map(({ memory }) => memory.percepts.map(({ attitude }) => attitude))).toEqual([
      ['hostile'],
      [],
      [],
      ['friendly'],
    ]);
  });

  test('what is seen goes as it is now, and what is remembered keeps its time and place', () => {
    const { senses, guard, thief } = setUp({ sight: { ...EYES.sight, interval: 10 } });
    const [first, second] = [join(senses, -1), join(senses, -2)];
    const tell = (listener, x, dt) => {
      thief.position = [x, 0];
      senses.share({ teller: guard, to: [listener.thing] });
      senses.update(dt);
      return listener.memory.lastKnown(thief);
    };
    tell(first, 5, 1);
    expect(tell(first, 6, 1)).toEqual({ time: 2, position: [6, 0], told: { by: guard, time: 2 } });
    expect(tell(second, 99, 8)).toEqual({
      time: 1,
      position: [5, 0],
      told: { by: guard, time: 10 },
    });
    expect(tell(first, 99, 1)).toMatchObject({ time: 2, position: [6, 0] });
  });
});

test('teams set the attitude, and a rule holds one way', () => {
  const rules = [{ team: 'a', towards: 'b', attitude: 'neutral' }];
  const pairs = [
    ['a', 'a'],
    ['a', 'b'],
    ['b', 'a'],
    ['a', undefined],
  ];
  expect(pairs.map(([of, towards]) => attitudeOf(of, towards, rules))).toEqual([
    'friendly',
    'neutral',
    'hostile',
    'neutral',
  ]);
});

test('a rule that lacks its attitude changes nothing', () => {
  expect(attitudeOf('a', 'b', [{ team: 'a', towards: 'b' }])).toBe('hostile');
});

test('impossible settings are refused by name', () => {
  expect(() => setUp({ sight: { range: 5, fov: 90, loseRange: 4 } })).toThrow('loseRange');
  expect(() => setUp({ memory: { seconds: -1 } })).toThrow('seconds must be 0 or more');
  expect(() => setUp({}).senses.update(NaN)).toThrow('dt');
});

test('the indexed senses agree with trying every pair', { tags: 'broad' }, () => {
  const thing = fc.record({
    position: fc.oneof(point, fc.tuple(halves(-15, 15), halves(-15, 15), halves(-6, 6))),
    facing: fc.constantFrom([1, 0], [-1, 1], [0, -1, 1]),
    radius: halves(0, 2),
    sight: fc.record({
      range: halves(0, 6),
      fov: fc.constantFrom(90, 180, 360),
      eye: fc.constantFrom([0, 0], [0, 2]),
    }),
    hearing: fc.record({ range: halves(0, 5) }),
    loudness: halves(0, 2),
  });
  let sensed = 0;
  fc.assert(
    fc.property(fc.array(thing, { minLength: 30, maxLength: 70 }), walls(12), (things, shapes) => {
      const isOpen = (from, to) => shapes.every((shape) => castRay(shape, from, to) === undefined);
      const senses = new Senses({
        isVisible: exactLineOfSight(shapes),
        isAudible: exactLineOfSight(shapes),
      });
      const perceivers = things.map((each) => senses.addPerceiver(each, each));
      for (const source of things) senses.makeNoise({ source, loudness: source.loudness });
      senses.update(0.1);
      for (const { thing: self, memory } of perceivers) {
        const expected = things.flatMap((other, index) => {
          const reach = self.hearing.range * other.loudness;
          const found = {
            sight: new Sight(self.sight).look(self, other.position, isOpen) === 'seen',
            hearing:
              reach > 0 &&
              distance(self.position, other.position) <= reach &&
              isOpen(other.position, self.position),
            touch: touches(self, other),
          };
          return Object.keys(found).flatMap((sense) =>
            other !== self && found[sense] ? `${index} ${sense}` : [],
          );
        });
        sensed += expected.length;
        expect(
          memory.percepts.map((each) => `${things.indexOf(each.thing)} ${each.sense}`).sort(),
        ).toEqual(expected.sort());
      }
    }),
    { numRuns: 40 },
  );
  expect(sensed).toBeGreaterThan(1000);
});
