// Hides a random decision, draws examples from it, and disturbs its numbers. It uses none of the fit's code.

const KEYS = {
  health: { type: 'number', min: 0, max: 1, default: 1 },
  distance: { type: 'number', min: 0, max: 30, default: 10 },
  ammo: { type: 'number', min: 0, max: 12, integer: true, default: 6 },
  threat: { type: 'number', min: 0, max: 100, default: 0 },
  stamina: { type: 'number', min: 0, max: 1, default: 1 },
};
const EXAMPLES = 30;

function diceOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  for (let count = 0; count < 8; count++) next();
  return {
    between: (low, high) => Math.round(100 * (low + (high - low) * next())) / 100,
    oneOf: (items) => items[Math.floor(next() * items.length)],
    chance: (share) => next() < share,
    next,
  };
}

/** For each number, where it is drawn from, and where a disturbed one may lie. */
const LIMITS = {
  exponent: [1.3, 5],
  start: [0, 0.4],
  end: [0.6, 1],
  steepness: [4, 20],
  midpoint: [0.2, 0.8],
  center: [0.1, 0.9],
  width: [0.12, 0.45],
  frequency: [0.5, 1.5],
  phase: [0, 1],
  threshold: [0.2, 0.8],
  x1: [0, 1],
  y1: [0, 1],
  x2: [0, 1],
  y2: [0, 1],
  foot: [0, 0.4],
  top: [0.6, 1],
  weight: [0.5, 1.6],
};
const KINDS = {
  linear: [],
  easeIn: ['exponent'],
  easeOut: ['exponent'],
  smoothstep: ['start', 'end'],
  logistic: ['steepness', 'midpoint'],
  logit: ['steepness', 'midpoint'],
  bell: ['center', 'width'],
  sine: ['frequency', 'phase'],
  step: ['threshold'],
  bezier: ['x1', 'y1', 'x2', 'y2'],
  points: [],
};

function curveOf(dice) {
  const type = dice.oneOf(Object.keys(KINDS));
  const foot = dice.chance(0.4) ? 0 : dice.between(...LIMITS.foot);
  const top = dice.chance(0.5) ? 1 : dice.between(...LIMITS.top);
  const curve = { type, ...(dice.chance(0.5) ? { from: foot, to: top } : { from: top, to: foot }) };
  for (const name of KINDS[type]) curve[name] = dice.between(...LIMITS[name]);
  if (type === 'points')
    curve.keys = [0, dice.between(0.2, 0.4), dice.between(0.6, 0.8), 1].map((x, index) => ({
      x,
      y: dice.between(index / 4, index / 4 + 0.2),
      mode: dice.oneOf(['linear', 'linear', 'smooth', 'constant']),
    }));
  return curve;
}

function optionOf(dice, index) {
  const inputs = Object.keys(KEYS)
    .map((name) => [dice.next(), name])
    .sort(([a], [b]) => a - b);
  return {
    id: `option${index + 1}`,
    weight: dice.between(...LIMITS.weight),
    combine: dice.oneOf(['product', 'product', 'product', 'product', 'min', 'mean']),
    ...(dice.chance(0.15) && { when: dice.oneOf(['ammo > 2', 'distance < 20', 'health < 0.7']) }),
    considerations: inputs
      .slice(0, 3)
      .map(([, input], place) => ({ id: `c${place + 1}`, input, curve: curveOf(dice) })),
  };
}

/** Every number moves, by up to 35% of the span that it was drawn from. Curves keep their direction. */
function disturbed(options, dice) {
  const shaken = (value, [low, high]) => {
    const moved = value + (high - low) * dice.between(-0.35, 0.35);
    return Math.round(100 * Math.min(Math.max(moved, low), high)) / 100;
  };
  const copy = structuredClone(options);
  for (const option of copy) {
    option.weight = shaken(option.weight, LIMITS.weight);
    for (const { curve } of option.considerations) {
      for (const end of ['from', 'to'])
        curve[end] = shaken(curve[end], curve[end] < 0.5 ? LIMITS.foot : LIMITS.top);
      for (const name of KINDS[curve.type]) curve[name] = shaken(curve[name], LIMITS[name]);
      curve.keys?.forEach((key, index) => {
        key.y = shaken(key.y, [index / 4, index / 4 + 0.2]);
        if (index === 1 || index === 2)
          key.x = shaken(key.x, index === 1 ? [0.2, 0.4] : [0.6, 0.8]);
      });
    }
  }
  return copy;
}

function situationOf(dice) {
  return Object.fromEntries(
    Object.entries(KEYS).map(([name, { min, max, integer }]) => [
      name,
      integer ? Math.floor(dice.next() * (max + 1)) : dice.between(min, max),
    ]),
  );
}

const brainOf = (options) => ({
  format: 'switchpoint-brain',
  version: 2,
  blackboard: KEYS,
  decisions: { act: { options } },
});

/** What the shipped runtime chooses with these options. */
export function chooserOf(loadBrain, options) {
  const brain = loadBrain(brainOf(options));
  return (situation) => {
    const agent = brain.createAgent();
    for (const [name, value] of Object.entries(situation)) agent.set(name, value);
    return agent.decide('act') ?? undefined;
  };
}

/** Half of the cases have 8 options, and the rest 3 to 7. At least one example fails in each. */
export function hiddenCase(loadBrain, seed, { optionCount, exampleCount = EXAMPLES } = {}) {
  const dice = diceOf(seed);
  for (;;) {
    const length = optionCount ?? (seed % 2 === 0 ? 8 : dice.oneOf([3, 4, 5, 6, 7]));
    const hidden = Array.from({ length }, (_, index) => optionOf(dice, index));
    const options = disturbed(hidden, dice);
    const [truth, before] = [hidden, options].map((each) => chooserOf(loadBrain, each));
    const examples = Array.from({ length: exampleCount }, () => situationOf(dice)).map(
      (values) => ({
        type: 'chooses',
        decision: 'act',
        ...(truth(values) && { option: truth(values) }),
        values,
      }),
    );
    const failing = examples.filter(({ values, option }) => before(values) !== option).length;
    if (failing === 0) continue;
    const checks = Object.fromEntries(examples.map((each, index) => [`example${index + 1}`, each]));
    return {
      project: { ...brainOf(options), format: 'switchpoint-project', checks },
      hidden,
      examples,
      failing,
      truth,
      before,
      fresh: (count) => Array.from({ length: count }, () => situationOf(dice)),
    };
  }
}
