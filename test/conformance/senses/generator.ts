/** Random scenes, with whatever the TypeScript senses do as their expectations. */
import fc from 'fast-check';
import { grazes } from './grazing.js';
import { playProbe, playWorld } from './player.js';

const { array, constant, constantFrom, integer, oneof, record, tuple } = fc;
const TEAMS = ['red', 'blue', 'green'];
const rarely = (arbitrary) => oneof({ arbitrary: constant(undefined), weight: 4 }, arbitrary);
const maybe = (arbitrary) => oneof(constant(undefined), arbitrary);
/** Multiples of a power of two, which 32 bits hold exactly. */
const multiples = (step, min, max) =>
  integer({ min: min / step, max: max / step }).map((count) => count * step);
const few = (arbitrary, maxLength) => array(arbitrary, { minLength: 1, maxLength });

function wallsOf(dimensions, step, span, most) {
  const corner = (count) =>
    tuple(
      ...Array.from({ length: count }, (_, axis) =>
        multiples(step, axis < 2 ? -span : -3, axis < 2 ? span : 3),
      ),
    );
  const spanning = (shape, count) =>
    tuple(corner(count), multiples(0.5, 0.5, 4), multiples(0.5, 0.5, 4), constantFrom(1, -1)).map(
      ([from, width, height, way]) => ({
        shape,
        from,
        to: from.map((value, axis) => value + [width, height * way, 3][axis]),
      }),
    );
  const round = record({ center: corner(dimensions), radius: multiples(0.25, 0.5, 2) });
  const shape = oneof(
    spanning('box', dimensions),
    spanning('segment', 2),
    spanning('ramp', 2),
    round.map((circle) => ({ shape: 'circle', ...circle })),
  );
  const leaks = constantFrom({}, {}, {}, { blocksSight: false }, { blocksSound: false });
  return array(
    tuple(shape, leaks).map(([wall, leak]) => ({ ...wall, ...leak })),
    { minLength: 2, maxLength: most },
  );
}

/** With `isPlain` it holds only what a top-down scene can: no boxes, and nobody leaves. */
function world({
  dimensions = 2,
  count = 5,
  span = 6,
  wallStep = 1 / 64,
  steps = 10,
  isPlain = false,
}) {
  const vector = (flat, deep = flat) => tuple(flat, flat, ...(dimensions === 3 ? [deep] : []));
  const position = vector(multiples(0.25, -span, span), multiples(0.25, -2, 2));
  const facing = vector(multiples(1, -2, 2)).filter((way) => way.some(Boolean));
  const team = constantFrom('red', 'red', ...TEAMS);
  const sight = record({
    range: multiples(1, 3, 10),
    fov: constantFrom(60, 90, 120, 180, 270, 360),
    loseRange: maybe(multiples(1, 10, 13)),
    eye: rarely(vector(multiples(0.25, -1, 1))),
    interval: rarely(constantFrom(0.1, 0.5, 0.75)),
  });
  const senses = record({
    sight: oneof(constant(undefined), { arbitrary: sight, weight: 6 }),
    hearing: maybe(record({ range: multiples(1, 2, 9) })),
    touch: rarely(constant(false)),
    memory: maybe(
      record({ seconds: constantFrom(0, 0.5, 1, 2), predictSeconds: constantFrom(0, 0.5, 3) }),
    ),
  });
  const unlessPlain = (arbitrary) => (isPlain ? constant(undefined) : rarely(arbitrary));
  const body = {
    position,
    facing,
    team: oneof(constant(undefined), { arbitrary: team, weight: 8 }),
    radius: multiples(0.25, 0.25, 1.5),
    size: unlessPlain(vector(multiples(0.5, 0.5, 4))),
  };
  const names = Array.from({ length: count }, (_, index) => `t${index}`);
  // The last only gets sensed, and alone may be removed.
  const [perceivers, last] = [names.slice(0, -1), names.at(-1)];
  const [anyone, perceiver] = [constantFrom(...names), constantFrom(...perceivers)];
  const pair = tuple(perceiver, anyone).filter(([who, whom]) => who !== whom);
  const pairs = few(pair, 3).map((all) =>
    Object.fromEntries(all.map((two) => [two.join(' '), null])),
  );
  const change = record({
    position,
    facing: maybe(facing),
    team: rarely(team),
    isAbsent: unlessPlain(fc.boolean()),
  });
  const audience = oneof(record({ range: multiples(1, 3, 12) }), record({ to: few(anyone, 2) }));
  const step = record({
    set: few(tuple(anyone, change), 3).map(Object.fromEntries),
    configure: rarely(tuple(perceiver, senses).map((entry) => Object.fromEntries([entry]))),
    noises: maybe(
      few(
        record({
          source: anyone,
          position: rarely(position),
          loudness: maybe(multiples(0.5, 0.5, 2)),
        }),
        2,
      ),
    ),
    hits: rarely(
      few(
        pair.map((two) => two.toReversed()),
        2,
      ),
    ),
    shares: maybe(
      few(
        tuple(perceiver, rarely(anyone), audience).map(([teller, about, rest]) => ({
          teller,
          about,
          ...rest,
        })),
        2,
      ),
    ),
    forget: rarely(few(pair, 1)),
    ticks: rarely(integer({ min: 2, max: 6 })),
    events: constant({}),
    sees: constant({}),
    checks: pairs,
    lastKnown: pairs,
    predicted: pairs,
  });
  const rule = record({
    team,
    towards: team,
    attitude: constantFrom('hostile', 'neutral', 'friendly'),
  });
  const parting = { remove: [last], ticks: 3, events: {}, sees: {} };
  return record({
    dimensions: constant(dimensions),
    tickRate: constantFrom(4, 4, 10, 30),
    attitudes: maybe(few(rule, 1)),
    walls: wallsOf(dimensions, wallStep, span, count),
    things: record(
      Object.fromEntries(
        names.map((name) => [name, record(name === last ? body : { ...body, senses })]),
      ),
    ),
    steps: array(step, { minLength: steps, maxLength: steps }).map((all) =>
      isPlain ? all : [...all, parting],
    ),
  });
}

/** Stretches of flat ground and slopes, with steps and gaps between, and a walker at many places. */
const ground = record({
  probe: record({
    width: constantFrom(0.5, 0.8, 1),
    height: constantFrom(1.6, 2, 3),
    lookAhead: constantFrom(0, 0.25, 0.5),
    steepest: constantFrom(0, 0.3, 0.5, 0.7),
    maxDrop: maybe(constantFrom(0.3, 0.8, 1.3)),
  }),
  stretches: array(
    record({
      gap: constantFrom(0, 0, 0, 0.25, 2),
      step: constantFrom(0, 0, 0, 0.5, -0.5, -2, 2),
      slope: constantFrom(0, 0, 0.25, -0.25, 1, -1),
      share: integer({ min: 1, max: 96 }).map((part) => part / 97),
    }),
    { minLength: 8, maxLength: 8 },
  ),
}).map(({ probe, stretches }) => {
  const [walls, readings] = [[], []];
  let [x, y] = [0, 0];
  for (const { gap, step, slope, share } of stretches) {
    const from = [x + gap, y + step];
    [x, y] = [from[0] + 2, from[1] + 2 * slope];
    walls.push({ shape: 'box', from: [from[0], -40], to: [x, Math.min(y, from[1])] });
    if (slope) walls.push({ shape: 'ramp', from, to: [x, y] });
    const feet = from[1] + 2 * share * slope + (Math.abs(slope) * probe.width) / 2;
    const centre = [from[0] + 2 * share, feet + probe.height / 2];
    for (const heading of [1, -1]) readings.push({ centre, heading });
  }
  return { walls, probe, readings };
});

const SUITES = {
  scenes: [world({ isPlain: true }), 16],
  flat: [world({}), 12],
  deep: [world({ dimensions: 3 }), 12],
  tiles: [world({ wallStep: 1, isPlain: true }), 4],
  crowds: [world({ count: 60, span: 40, steps: 4, isPlain: true }), 2],
  'deep-crowds': [world({ dimensions: 3, count: 60, span: 40, steps: 4 }), 1],
  ground: [ground, 16],
};

function withExpectations(each) {
  if (each.probe) {
    const footings = playProbe(each);
    return {
      readings: each.readings.map((reading, at) => ({ ...reading, footing: footings[at] })),
    };
  }
  const found = playWorld(each);
  const filled = (step, at) =>
    Object.fromEntries(Object.keys(step).map((name) => [name, found[at][name] ?? step[name]]));
  return { steps: each.steps.map(filled) };
}

export function generateSuites(seed, scale) {
  return Object.entries(SUITES).map(([name, [arbitrary, count]], order) => ({
    name,
    cases: fc
      .sample(fc.noBias(arbitrary), { seed: seed * 100 + order, numRuns: count * scale })
      // Fields that are undefined go, as they will in the file.
      .map((inputs) => JSON.parse(JSON.stringify(inputs)))
      .map((each, index) => ({
        name: `${name} ${index + 1} of seed ${seed}`,
        ...(grazes(each) && { grazes: true }),
        ...each,
        ...withExpectations(each),
      })),
  }));
}
