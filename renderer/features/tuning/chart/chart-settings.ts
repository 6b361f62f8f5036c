/** How the score chart is shown. None of it is saved with the project. */
import { create } from 'zustand';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { useDocument } from '../../../core/document/document.js';
import { onRename } from '../../../core/document/view.js';
import type { Tuning } from '../situation/WithTuning.js';

export const LAYERS = {
  saved: 'Saved lines, where they differ',
  takeovers: 'Where the tree takes over',
  inertia: 'Inertia',
  flips: 'With each yes/no flipped',
  minor: 'Crossings that change no winner',
};
export type Layer = keyof typeof LAYERS;
export type Span = [low: number, high: number];

const CLOSEST_ZOOM = 1e-4;

interface ChartSettings {
  layers: Record<Layer, boolean>;
  /** The options whose lines are hidden, by decision. They still compete. */
  hidden: Record<string, string[]>;
  zoom?: { decision: string; input: string; span: Span };
  /** The score axis, held still while something is dragged. */
  heldScores?: Span;
}

export const useChartSettings = create<ChartSettings>(() => ({
  layers: { saved: true, takeovers: true, inertia: true, flips: true, minor: false },
  hidden: {},
}));

useDocument.subscribe(({ opening }, before) => {
  if (opening !== before.opening) useChartSettings.setState({ hidden: {}, zoom: undefined });
});

onRename('decisions', (from, to) =>
  setHidden(to, own(useChartSettings.getState().hidden, from) ?? []),
);

export function setHidden(decision: string, options: string[]): void {
  useChartSettings.setState(({ hidden }) => ({ hidden: { ...hidden, [decision]: options } }));
}

export function followOptionRename(decision: string, from: string, to: string): void {
  const hidden = own(useChartSettings.getState().hidden, decision) ?? [];
  const others = hidden.filter((id) => id !== to);
  // The old name stays too, for when the renaming is undone.
  setHidden(decision, hidden.includes(from) ? [...others, to] : others);
}

export function shownSpan(
  { decision, study, axis }: Tuning,
  { zoom } = useChartSettings.getState(),
): Span {
  const [low, high] = axis.range;
  const fits =
    zoom?.decision === decision &&
    zoom.input === study.input &&
    zoom.span[0] >= low &&
    zoom.span[1] <= high;
  return fits ? zoom.span : axis.range;
}

/** Shows a stretch of this width from here, as far as the key's range allows. */
export function zoomTo(
  { decision, study: { input }, axis }: Tuning,
  start: number,
  wantedWidth: number,
): void {
  const [low, high] = axis.range;
  const width = Math.max(wantedWidth, axis.isInteger ? 2 : (high - low) * CLOSEST_ZOOM);
  const from = clamp(start, low, high - width);
  useChartSettings.setState({
    zoom:
      width >= high - low
        ? undefined
        : { decision, input, span: [from, Math.min(from + width, high)] },
  });
}

export function zoomBy(tuning: Tuning, factor: number, about?: number): void {
  const [low, high] = shownSpan(tuning);
  const centre = about ?? (low + high) / 2;
  zoomTo(tuning, centre - (centre - low) / factor, (high - low) / factor);
}
