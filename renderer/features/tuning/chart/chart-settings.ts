/** How the score chart is shown. None of it is saved with the project. */
import { z } from 'zod';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { holding, refersTo } from '../../../../schemas/format/names.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { tuningStore } from '../situation/situation.js';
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

export const chartStore = editorStore<ChartSettings>(() => ({
  layers: { saved: true, takeovers: true, inertia: true, flips: false, minor: false },
  hidden: {},
}));

const NAMES = z.object({
  hidden: z.record(refersTo('decisions'), z.array(refersTo('options'))),
  zoom: z.object({ decision: refersTo('decisions'), input: holding('chartedKey', z.string()) }),
});

export function followChartRenames(editor: Editor): void {
  editor.document.keepNamesIn(chartStore(editor), NAMES);
}

/** Puts a key on the axis, with nothing zoomed, and holds the other keys at these values. */
export function showOnChart(editor: Editor, input: string | undefined, held: Situation): void {
  tuningStore(editor).setState({ subject: 'decision', input, held });
  chartStore(editor).setState({ zoom: undefined });
  editor.panels.show('scores');
}

export function setHidden(editor: Editor, decision: string, options: string[]): void {
  chartStore(editor).setState(({ hidden }) => ({ hidden: { ...hidden, [decision]: options } }));
}

export function shownSpan(
  editor: Editor,
  { decision, study, axis }: Tuning,
  { zoom } = chartStore(editor).getState(),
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
  editor: Editor,
  { decision, study: { input }, axis }: Tuning,
  start: number,
  wantedWidth: number,
): void {
  const [low, high] = axis.range;
  const width = Math.max(wantedWidth, axis.isInteger ? 2 : (high - low) * CLOSEST_ZOOM);
  const from = clamp(start, low, high - width);
  chartStore(editor).setState({
    zoom:
      width >= high - low
        ? undefined
        : { decision, input, span: [from, Math.min(from + width, high)] },
  });
}

export function zoomBy(editor: Editor, tuning: Tuning, factor: number, about?: number): void {
  const [low, high] = shownSpan(editor, tuning);
  const centre = about ?? (low + high) / 2;
  zoomTo(editor, tuning, centre - (centre - low) / factor, (high - low) / factor);
}
