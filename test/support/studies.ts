import { chartedDecision } from '../../runtime/design-time/analysis/axes.js';
import { example } from './examples.js';

export const fighterStudy = (changes = {}, situation = {}) => {
  const { blackboard, decision } = chartedDecision(example('fighter'), 'combat');
  return { blackboard, decision: { ...decision, ...changes }, input: 'health', situation };
};

/** Along x, with y and the yes-or-no key p beside it. */
export const studyOf = (decision, x = {}) => ({
  blackboard: {
    x: { type: 'number', ...x },
    y: { type: 'number', default: 0.5 },
    p: { type: 'boolean' },
  },
  decision,
  input: 'x',
  situation: {},
});

export const curved = (id, curve, more = {}) => ({
  id,
  considerations: [{ input: 'x', curve }],
  ...more,
});
export const straight = (id, from, to, more) => curved(id, { type: 'linear', from, to }, more);
