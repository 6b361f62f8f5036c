import type { Option } from '../brain/scoring/option.js';
import type { AgentState } from '../brain/state/state.js';

/** How an option comes by its score. */
export interface Breakdown {
  isOpen: boolean;
  curves: { raw: number | boolean; x: number; value: number }[];
  total: number;
}

/** For an option with `each`, that of its best record. */
export function breakDown(option: Option, state: AgentState): Breakdown {
  const breakdowns = (option.candidates?.(state) ?? [undefined]).map((record): Breakdown => {
    state.record = record;
    const curves = option.considerations.map((each) => {
      const raw = each.input.evaluate(state);
      // Scoring a NaN would report it once more.
      const value = Number.isNaN(raw) ? 0 : each.value(state);
      return { raw, x: each.normalize(Number(raw)), value };
    });
    const isOpen = option.when.evaluate(state);
    return { isOpen, curves, total: isOpen ? option.join(curves.map(({ value }) => value)) : 0 };
  });
  state.record = undefined;
  return breakdowns.sort((a, b) => b.total - a.total)[0] ?? { isOpen: true, curves: [], total: 0 };
}
