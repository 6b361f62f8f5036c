import { z } from 'zod';
import type { CurveKind } from '../../runtime/brain/curves/curve-kind.js';
import { CURVE_KINDS } from '../../runtime/brain/curves/index.js';
import type { CurveFields, CurveKey, CurveType } from '../../runtime/brain/format/definition.js';
import {
  choice,
  custom,
  idField,
  kindsOf,
  number,
  objectOf,
  reference,
  required,
  type Described,
  type Field,
  type Fields,
  type UnitName,
} from './field.js';

const AS_SHARE = "Stored as a share of the input's range.";

function position(label: string, help: string): [string, string, UnitName] {
  return [label, `${help} ${AS_SHARE}`, 'curvePosition'];
}

/** Takes each parameter's default and limits from the runtime. */
function parameters<Name extends string>(
  { defaults, rules }: CurveKind<Name>,
  wording: Record<Name, [label: string, help: string, unit?: UnitName]>,
): Record<Name, Field> {
  const fields = (Object.keys(wording) as Name[]).map((name) => {
    const [label, help, unit] = wording[name];
    return [name, number(label, help, { default: defaults[name], rule: rules?.[name], unit })];
  });
  return Object.fromEntries(fields) as Record<Name, Field>;
}

export const CURVE_END_FIELDS: Fields<{ from: number; to: number }> = {
  from: number('From', 'The value where the shape is at its foot: for most, at the lowest input.', {
    default: 0,
    unit: 'score',
  }),
  to: number('To', 'The value where the shape is at its top: for most, at the highest input.', {
    default: 1,
    unit: 'score',
  }),
};

export const CURVE_KEY_FIELDS: Fields<CurveKey> = {
  id: idField('keys'),
  x: number('Across', `The input at this point. ${AS_SHARE}`, {
    required: true,
    unit: 'curvePosition',
  }),
  y: number('Height', 'The shape there, from 0 to 1.', { required: true, unit: 'score' }),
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
      start: position('Start', 'Where the climb starts.'),
      end: position('End', 'Where the climb ends.'),
    }),
  },
  logistic: {
    title: 'S-curve',
    help: 'A soft threshold.',
    fields: parameters(CURVE_KINDS.logistic, {
      steepness: ['Steepness', 'Higher makes the threshold sharper.'],
      midpoint: position('Midpoint', 'Where it is halfway up.'),
    }),
  },
  logit: {
    title: 'Plateau',
    help: 'Steep at both ends and nearly level between.',
    fields: parameters(CURVE_KINDS.logit, {
      steepness: ['Flatness', 'Higher makes the middle more level.'],
      midpoint: ['Level', 'The height of the middle, from 0 to 1.', 'score'],
    }),
  },
  bell: {
    title: 'Bell',
    help: 'Highest at one input, and falling to both sides.',
    fields: parameters(CURVE_KINDS.bell, {
      center: position('Centre', 'Where it peaks.'),
      width: [
        'Width',
        `How far from the centre it has fallen to about 0.6. ${AS_SHARE}`,
        'curveWidth',
      ],
    }),
  },
  sine: {
    title: 'Wave',
    help: 'Rises and falls by turns.',
    fields: parameters(CURVE_KINDS.sine, {
      frequency: ['Waves', 'How many waves fit in the range.'],
      phase: ['Phase', 'How far into a wave it starts, from 0 to 1.', 'score'],
    }),
  },
  step: {
    title: 'Step',
    help: 'Jumps at a threshold.',
    fields: parameters(CURVE_KINDS.step, {
      threshold: position('Threshold', 'Where it jumps.'),
    }),
  },
  bezier: {
    title: 'Bézier',
    help: 'Shaped by two control points, like a CSS easing.',
    fields: parameters(CURVE_KINDS.bezier, {
      x1: position('First across', 'The input at the first control point.'),
      y1: ['First height', "The first control point's height.", 'score'],
      x2: position('Second across', 'The input at the second control point.'),
      y2: ['Second height', "The second control point's height.", 'score'],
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

export const CURVE_USE_FIELDS: Fields<{ use: string }> = {
  use: reference('Named curve', 'One of the curves that the project names.', 'curves', required),
};

/** Only in a project. */
export const curveOrUseSchema = z.union([curveSchema, objectOf(CURVE_USE_FIELDS)]);
