import { POSITIVE } from '../format/reader.js';
import type { CurveKind } from './curve-kind.js';

export const bell: CurveKind<'center' | 'width'> = {
  defaults: { center: 0.5, width: 0.15 },
  rules: { width: POSITIVE },
  shape: ({ center, width }) => ({
    at: (x) => Math.exp(-(((x - center) / width) ** 2) / 2),
    turns: [center],
  }),
};
