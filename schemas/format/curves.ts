import { z } from 'zod';
import type { CurveKind } from '../../runtime/brain/curves/curve-kind.js';
import { CURVE_KINDS } from '../../runtime/brain/curves/index.js';
import type { CurveFields, CurveKey, CurveType } from '../../runtime/brain/definition.js';
import {
  choice,
  custom,
  id,
  kindsOf,
  number,
  objectOf,
  type Described,
  type Field,
  type Fields,
} from './field.js';

/** Takes each parameter's default and limits from the runtime. */
function parameters<Name extends string>(
  { defaults, rules }: CurveKind<Name>,
  wording: Record<Name, [label: string, help: string]>,
): Record<Name, Field> {
  const fields = (Object.keys(wording) as Name[]).map((name) => [
    name,
    number(wording[name][0], wording[name][1], { default: defaults[name], rule: rules?.[name] }),
  ]);
  return Object.fromEntries(fields) as Record<Name, Field>;
}

export const CURVE_END_FIELDS: Fields<{ from: number; to: number }> = {
  from: number('From', 'The value where the shape is at its foot: for most, at the lowest input.', {
    default: 0,
  }),
  to: number('To', 'The value where the shape is at its top: for most, at the highest input.', {
    default: 1,
  }),
};

export const CURVE_KEY_FIELDS: Fields<CurveKey> = {
  id,
  x: number('Across', "Its place in the input's range, from 0 to 1.", { required: true }),
  y: number('Height', 'The shape there, from 0 to 1.', { required: true }),
  in: number('Slope in', 'The slope at which a smooth span arrives.', { default: 0 }),
  out: number('Slope out', 'The slope at which a smooth span leaves.', { default: 0 }),
  mode: choice('Then', 'The span after this point.', {
    linear: 'Straight',
    smooth: 'Smooth',
    constant: 'Level',
  }),
};

const exponent = parameters(CURVE_KINDS.easeIn, {
  exponent: ['Exponent', 'Higher bends it more.'],
});

export const CURVES: { [T in CurveType]: Described<CurveFields[T]> } = {
  linear: { title: 'Linear', help: 'A straight line.', fields: {} },
  easeIn: { title: 'Ease in', help: 'Slow at first, then fast.', fields: exponent },
  easeOut: { title: 'Ease out', help: 'Fast at first, then slow.', fields: exponent },
  smoothstep: {
    title: 'Smooth step',
    help: 'Level, then a gentle climb, then level.',
    fields: parameters(CURVE_KINDS.smoothstep, {
      start: ['Start', 'Where the climb starts, from 0 to 1.'],
      end: ['End', 'Where the climb ends, from 0 to 1.'],
    }),
  },
  logistic: {
    title: 'S-curve',
    help: 'A soft threshold.',
    fields: parameters(CURVE_KINDS.logistic, {
      steepness: ['Steepness', 'Higher makes the threshold sharper.'],
      midpoint: ['Midpoint', 'Where it is halfway up, from 0 to 1.'],
    }),
  },
  logit: {
    title: 'Plateau',
    help: 'Steep at both ends and nearly level between.',
    fields: parameters(CURVE_KINDS.logit, {
      steepness: ['Flatness', 'Higher makes the middle more level.'],
      midpoint: ['Level', 'The height of the middle, from 0 to 1.'],
    }),
  },
  bell: {
    title: 'Bell',
    help: 'Highest at one input, and falling to both sides.',
    fields: parameters(CURVE_KINDS.bell, {
      center: ['Centre', 'Where it peaks, from 0 to 1.'],
      width: ['Width', 'How far from the centre it has fallen to about 0.6.'],
    }),
  },
  sine: {
    title: 'Wave',
    help: 'Rises and falls by turns.',
    fields: parameters(CURVE_KINDS.sine, {
      frequency: ['Waves', 'How many waves fit in the range.'],
      phase: ['Phase', 'How far into a wave it starts, from 0 to 1.'],
    }),
  },
  step: {
    title: 'Step',
    help: 'Jumps at a threshold.',
    fields: parameters(CURVE_KINDS.step, {
      threshold: ['Threshold', 'Where it jumps, from 0 to 1.'],
    }),
  },
  bezier: {
    title: 'Bézier',
    help: 'Shaped by two control points, like a CSS easing.',
    fields: parameters(CURVE_KINDS.bezier, {
      x1: ['First across', 'The first control point, from 0 to 1.'],
      y1: ['First height', "The first control point's height."],
      x2: ['Second across', 'The second control point, from 0 to 1.'],
      y2: ['Second height', "The second control point's height."],
    }),
  },
  points: {
    title: 'Points',
    help: 'Passes through points of your own, and is level beyond the outer ones.',
    fields: {
      keys: custom(
        'Points',
        'The points that it passes through.',
        z.array(objectOf(CURVE_KEY_FIELDS)),
      ),
    },
  },
};

export const curveSchema = kindsOf('type', CURVES, (type, own) => ({
  ...type,
  ...CURVE_END_FIELDS,
  ...own,
}));
