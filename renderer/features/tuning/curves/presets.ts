import type { CurveDefinition } from '../../../../runtime/brain/format/definition.js';

const falling = { from: 1, to: 0 };

/** Common shapes, named for what they do. */
export const PRESETS: Record<string, CurveDefinition> = {
  Rising: { type: 'linear', from: 0, to: 1 },
  Falling: { type: 'linear', ...falling },
  'Mild boost': { type: 'linear', from: 0.6, to: 1 },
  'Mild penalty': { type: 'linear', from: 1, to: 0.6 },
  'Late rise': { type: 'easeIn', exponent: 3 },
  'Early rise': { type: 'easeOut', exponent: 3 },
  'Late drop': { type: 'easeIn', exponent: 3, ...falling },
  'Early drop': { type: 'easeOut', exponent: 3, ...falling },
  'Soft switch on': { type: 'logistic', steepness: 14 },
  'Soft switch off': { type: 'logistic', steepness: 14, ...falling },
  'Only when high': { type: 'step', threshold: 0.75 },
  'Only when low': { type: 'step', threshold: 0.25, ...falling },
  'Sweet spot': { type: 'bell' },
  'Avoid the middle': { type: 'bell', ...falling },
  'Day and night': { type: 'sine', phase: 0.75 },
  'Comfort zone': {
    type: 'points',
    keys: [
      { x: 0.1, y: 0, mode: 'smooth' },
      { x: 0.35, y: 1 },
      { x: 0.65, y: 1, mode: 'smooth' },
      { x: 0.9, y: 0 },
    ],
  },
};
