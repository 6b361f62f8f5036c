import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { curveFormula } from '../../renderer/features/tuning/curves/formula.js';
import { handlesOf } from '../../renderer/features/tuning/curves/handles.js';
import { PRESETS } from '../../renderer/features/tuning/curves/presets.js';
import { CURVE_TYPES } from '../../runtime/brain/curves/index.js';
import { numbersOf } from '../../runtime/design-time/analysis/parameters.js';
import { programOf, STUDIED } from '../../runtime/design-time/analysis/study.js';
import { setAt } from '../../schemas/format/paths.js';
import { studyOf } from '../support/studies.js';

function compile(curve, range) {
  const program = programOf(
    studyOf({ options: [{ id: 'a', considerations: [{ input: 'x', range, curve }] }] }),
  );
  expect(program.problems).toEqual([]);
  return program.decision(STUDIED).options[0].considerations[0];
}

const curveOf = (type) => ({
  ...(type === 'points' ? structuredClone(PRESETS['Comfort zone']) : { type }),
  from: 0.1,
  to: 0.9,
});

test.each(CURVE_TYPES)('the handles of a %s curve stay valid wherever they are dragged', (type) => {
  const reach = fc.double({ min: -1, max: 2, noNaN: true });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(), reach, reach), { minLength: 1, maxLength: 4 }),
      (drags) => {
        const curve = curveOf(type);
        for (const [pick, x, y] of drags) {
          const handles = handlesOf(curve, compile(curve));
          expect(
            handles
              .flatMap((handle) => [handle.x, handle.y])
              .filter((value) => !Number.isFinite(value)),
          ).toEqual([]);
          for (const [path, value] of handles[pick % handles.length].moveTo({ x, y }))
            setAt(curve, path, Number(value.toFixed(2)));
        }
        compile(curve);
      },
    ),
    { numRuns: 40 },
  );
});

test.each(CURVE_TYPES)(
  'the handles of a %s curve follow the pointer, and reach each of its numbers',
  (type) => {
    const reached = new Set();
    for (const [index, handle] of handlesOf(curveOf(type), compile(curveOf(type))).entries()) {
      const curve = curveOf(type);
      const to = { x: handle.x + (handle.x < 1 ? 0.03 : -0.03), y: handle.y - 0.02 };
      for (const [path, value] of handle.moveTo(to)) {
        setAt(curve, path, value);
        reached.add(path.at(-1));
      }
      const moved = handlesOf(curve, compile(curve))[index];
      // A tangent keeps its length, so only its direction follows.
      const direction = ({ x, y }) => (y - handle.stem.y) / (x - handle.stem.x);
      const measures = handle.label.includes('slope')
        ? [direction]
        : {
            horizontal: [({ x }) => x],
            vertical: [({ y }) => y],
            freely: [({ x }) => x, ({ y }) => y],
          }[handle.moves];
      expect(measures.map((measure) => measure(moved))).toEqual(
        measures.map((measure) => expect.closeTo(measure(to), 2)),
      );
    }
    expect(reached).toEqual(
      new Set(type === 'points' ? ['x', 'y', 'in', 'out'] : Object.keys(numbersOf(curveOf(type)))),
    );
  },
);

/** Reads a formula as JavaScript. */
function evaluate(formula, x) {
  const [outer, t = '0'] = formula.replace(' held to 0…1', '').split(', where t is ');
  const code = `t = Math.min(Math.max(${t}, 0), 1), ${outer.replace(/(.*) if (.*), else (.*)/, '$2 ? $1 : $3')}`;
  const signs = { '×': '*', '−': '-', '^': '**', '≥': '>=', '≤': '<=', '2π': '2 * Math.PI' };
  return runInNewContext(
    code.replace(/[×−^≥≤]|2π/g, (sign) => signs[sign]),
    { x, e: Math.E, ln: Math.log, sin: Math.sin },
  );
}

test.each(CURVE_TYPES.filter((type) => type !== 'bezier' && type !== 'points'))(
  "a %s curve's formula gives what the runtime gives",
  (type) => {
    for (const range of [
      [0, 1],
      [0, 100],
      [-20, 60],
      [50, 10],
    ]) {
      for (const curve of [{ type }, { type, from: 0.9, to: 0.2 }]) {
        const compiled = compile(curve, range);
        for (const share of [0.1, 0.45, 0.8]) {
          const x = range[0] + share * (range[1] - range[0]);
          expect(evaluate(curveFormula(curve, 'x', range), x)).toBeCloseTo(
            compiled.curve.at(share),
            3,
          );
        }
      }
    }
  },
);

test("formulas are in the input's own units", () => {
  expect(curveFormula({ type: 'linear', from: 0.9, to: 0.3 }, 'health', [0, 100])).toBe(
    '0.9 − 0.006 × health',
  );
  expect(curveFormula({ type: 'logistic', midpoint: 0.25 }, 'health', [0, 100])).toBe(
    '1 / (1 + e^(−0.1 × (health − 25)))',
  );
  expect(curveFormula({ type: 'points', keys: [{ x: 0.5, y: 1 }] }, 'ammo', [0, 30])).toBe(
    'through 1 at 15',
  );
});

test('every preset is a valid curve that rises or falls somewhere', () => {
  for (const curve of Object.values(PRESETS))
    expect(new Set([0.1, 0.5, 0.9].map(compile(curve).curve.at)).size).toBeGreaterThan(1);
});
