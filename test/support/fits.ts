export const ACT = { decision: 'act' };

export const line = (input, from, to) => ({ id: 'c', input, curve: { type: 'linear', from, to } });

/** They cross at half health. */
export const TWO = [
  { id: 'flee', considerations: [line('health', 1, 0)] },
  { id: 'fight', considerations: [line('health', 0, 1)] },
];

export const chooses = (option, values, more) => ({
  type: 'chooses',
  ...ACT,
  option,
  values,
  ...more,
});

export const switches = (below, above, more) => ({
  type: 'crossover',
  ...ACT,
  input: 'health',
  below,
  above,
  ...more,
});

export const projectWith = (options, checks, more) => ({
  format: 'switchpoint-project',
  version: 2,
  blackboard: {
    health: { type: 'number', default: 1, min: 0, max: 1 },
    fear: { type: 'number', min: 0, max: 1 },
    ammo: { type: 'number', min: 0, max: 10, integer: true },
    alone: { type: 'boolean' },
    mood: { type: 'string' },
    foes: { type: 'list', fields: { near: { type: 'number', min: 0, max: 1 } } },
  },
  decisions: { act: { options } },
  checks,
  ...more,
});
