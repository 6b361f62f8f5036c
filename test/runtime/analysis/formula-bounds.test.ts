import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { findCrossovers } from '../../../runtime/design-time/analysis/crossovers.js';
import { boundExpression } from '../../../runtime/design-time/analysis/formula-bounds.js';
import { partsIn, syntaxOf, textOf } from '../../../runtime/link/terms.js';
import { programOf, sweepOf } from '../../../runtime/design-time/analysis/study.js';
import { HEADER } from '../../support/brains.js';

const blackboard = {
  x: { type: 'number' },
  here: { type: 'vector', default: [0.3, -0.4] },
  there: { type: 'vector', default: [-1, 0.5, 2] },
  nowhere: { type: 'vector' },
  mood: { type: 'string', default: '0' },
  foes: {
    type: 'list',
    fields: { d: { type: 'number' } },
    default: [{ d: 0.15 }, { d: 0.55 }, { d: 0.85 }],
  },
  none: { type: 'list', fields: { d: { type: 'number' } } },
};
const studyOf = (options) => ({ blackboard, decision: { options }, input: 'x', situation: {} });
const reading = (id, input, range = [-1, 2]) => ({ id, considerations: [{ input, range }] });

const form = (text, ...parts) =>
  fc.tuple(...parts).map((all) => text.replace(/#(\d)/g, (_, place) => all[place]));
const constant = fc.constantFrom('0', '0.37', '0.5', '1', '2', '3', '-1', '-0.63');

const { number: anyNumber } = fc.letrec((tie) => {
  const [n, v, t] = [tie('number'), tie('vector'), tie('test')];
  const among = (...all) => fc.oneof({ maxDepth: 3, depthIdentifier: 'formula' }, ...all);
  return {
    number: among(
      fc.oneof(fc.constantFrom('x', '(x - 0.41)', '(x * 3)'), constant),
      ...['+', '-', '*', '/'].map((sign) => form(`(#0 ${sign} #1)`, n, n)),
      ...['floor', 'round', 'sqrt', 'abs'].map((name) => form(`${name}(#0)`, n)),
      form('pow(#0, #1)', n, n),
      form('pow(#0, #1)', n, constant),
      form('if(#0, #1, #2)', t, n, n),
      ...['length(#0)', '#0.x', '#0.z'].map((text) => form(text, v)),
      ...['dot', 'distance'].map((name) => form(`${name}(#0, #1)`, v, v)),
      form('count(foes, it.d < #0)', fc.constantFrom('x', 'sqrt(x - 0.2)', '1 - x * x')),
      form('count(if(#0, foes, none))', t),
    ),
    vector: among(
      fc.constantFrom('here', 'there', 'nowhere', '(here * x)', '(x * there + here)'),
      ...['(#0 + #1)', '(#0 - #1)'].map((text) => form(text, v, v)),
      ...['(#0 * #1)', '(#0 / #1)'].map((text) => form(text, v, n)),
      ...['normalize(#0)', '(-#0)'].map((text) => form(text, v)),
      form('if(#0, #1, #2)', t, v, v),
    ),
    test: among(
      fc.constantFrom('x < 0.43', 'x > 0.71'),
      ...['<', '>=', '!='].map((sign) => form(`#0 ${sign} #1`, n, n)),
      form('has(#0)', v),
      form('if(#0, "", "0") == mood', t),
      form('(not #0 or #1)', t, t),
    ),
  };
});

const boundsOf = (sweep, from, to) =>
  boundExpression(sweep.decision.options[0].considerations[0].input, {
    state: sweep.state,
    varies: sweep.varies,
    intervalOf: () => [from, to],
  });

test(
  'bounds enclose every value of a formula with choices, roots, powers, vectors and counts',
  { tags: 'broad' },
  () => {
    const fraction = fc.integer({ min: 0, max: 1000 }).map((n) => n / 1000);
    let finite = 0;
    fc.assert(
      fc.property(anyNumber, fraction, fraction, (formula, a, b) => {
        const study = studyOf([reading('a', formula)]);
        fc.pre(programOf(study).problems.length === 0);
        const sweep = sweepOf(study);
        const [from, to] = [Math.min(a, b), Math.max(a, b)];
        const [low, high] = boundsOf(sweep, from, to);
        if (low === -Infinity && high === Infinity) return;
        finite++;
        for (let step = 0; step <= 40; step++) {
          sweep.moveTo(Math.min(to, from + ((to - from) * step) / 40));
          const value = sweep.decision.options[0].considerations[0].input.evaluate(sweep.state);
          const slack = Number.isFinite(value) ? 1e-9 * Math.max(1, Math.abs(value)) : 0;
          const isInside = Number.isNaN(low)
            ? Number.isNaN(value)
            : value >= low - slack && value <= high + slack;
          expect(isInside, `${value} in ${low} to ${high}`).toBe(true);
        }
      }),
      { numRuns: 3000 },
    );
    expect(finite).toBeGreaterThan(1500);
  },
);

test(
  "crossovers of such formulas agree with a dense scan of a game's agent",
  { tags: 'broad' },
  () => {
    let total = 0;
    fc.assert(
      fc.property(anyNumber, (formula) => {
        const study = studyOf([reading('a', formula), { id: 'b', weight: 0.4817 }]);
        fc.pre(programOf(study).problems.length === 0);
        const sweep = sweepOf(study);
        // A stretch without bounds is probed up to a million times, which is too slow for so many.
        fc.pre(
          [0.1, 0.3, 0.5, 0.7, 0.9].every((x) => boundsOf(sweep, x, x + 1e-4)[0] !== -Infinity),
        );
        const { regions, crossovers } = findCrossovers(sweep);
        const file = { ...HEADER, blackboard, decisions: { d: study.decision } };
        const agent = loadBrain(file, { onProblem: () => undefined }).createAgent();
        const wrong = Array.from(
          { length: 1000 },
          (_, step) => (step + Math.SQRT1_2) / 1000,
        ).filter(
          (x) =>
            (agent.set('x', x), agent.decide('d')) !== regions.find(({ to }) => x <= to).winner,
        );
        expect(wrong).toEqual([]);
        total += crossovers.length;
      }),
      { numRuns: 300 },
    );
    expect(total).toBeGreaterThan(50);
  },
);

test.each([
  ['if(x > 0.5, 1 / x, 1 / (x - 0.6))', 0.55, 0.65, [1 / 0.65, 1 / 0.55]],
  ['pow(x - 0.5, 2)', 0.25, 1, [0, 0.25]],
  ['pow(x, 0.5)', 0, 0.25, [0, 0.5]],
  ['sqrt(x - 0.5)', 0, 0.25, [NaN, NaN]],
  ['length(here * x)', 0.5, 1, [0.25, 0.5]],
  ['normalize(here * x).y', 0, 1, [-1, 0]],
  ['count(foes, it.d < x)', 0.2, 0.6, [1, 2]],
  ['round(x * 4) + floor(x)', 0.2, 0.4, [1, 2]],
])('%s from %d to %d has sharp bounds', (formula, from, to, bounds) =>
  expect(boundsOf(sweepOf(studyOf([reading('a', formula)])), from, to)).toEqual(bounds),
);

test.each([
  ['if(abs(x - 0.3) < 0.00001, 1, 0)', [0.29999, 0.30001]],
  ['1 - 50000 * length(here * (x - 0.3)) * 2', [0.29999, 0.30001]],
  ['count(foes, abs(it.d - x) < 0.00001 and it.d < 0.2)', [0.14999, 0.15001]],
  ['sqrt(x - 0.5) + 1 / (x - x) * 0', []],
])('the thin regions of %s are found', (formula, places) => {
  const study = studyOf([reading('a', formula, [0, 1]), { id: 'b', weight: 0.5 }]);
  expect(findCrossovers(sweepOf(study)).crossovers.map(({ at }) => at)).toEqual(
    places.map((at) => expect.closeTo(at, 9)),
  );
});

test("a formula's one spelling means what the formula does", () => {
  const shapeOf = (text) =>
    JSON.stringify(syntaxOf(text), (name, part) => (name === 'start' ? 0 : part));
  fc.assert(
    fc.property(anyNumber, (formula) => {
      expect(shapeOf(textOf(syntaxOf(formula)))).toBe(shapeOf(formula));
    }),
    { numRuns: 1000 },
  );
});

test("the link spells a formula's terms as the chart does", () => {
  const formula = 'count(foes,it.hp>-.50&&!alert)>count(foes) or if(p, a, b).x < since( hit )';
  expect(partsIn(formula)).toEqual([
    'count(foes, it.hp > -0.5 and not alert)',
    'foes',
    'p',
    'a',
    'b',
    'since(hit)',
  ]);
});
