/** What the chart shows beside the lines themselves. */
import { useMemo } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { chartedDecision } from '../../../../runtime/design-time/analysis/axes.js';
import type { Hysteresis } from '../../../../runtime/design-time/analysis/inertia.js';
import { sweepOf } from '../../../../runtime/design-time/analysis/study.js';
import type { Takeover } from '../../../../runtime/design-time/analysis/takeovers.js';
import { withLaterNames } from '../../../../schemas/names/rename.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useDocument, useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { formatValue } from '../../../ui/numbers.js';
import { useStable } from '../../../ui/use-stable.js';
import { hold } from '../situation/situation.js';
import { useTakeovers } from '../situation/TakeoverNote.js';
import type { Tuning } from '../situation/WithTuning.js';
import { LineCache, type ChartLine } from './chart-model.js';
import { chartStore, type Span } from './chart-settings.js';
import type { OtherStrip } from './Strips.js';

export interface Layers {
  takeovers: Takeover[];
  bands: Hysteresis['bands'];
  strips: OtherStrip[];
  /** The saved lines of the options that have changed since. */
  ghosts: ChartLine[];
}

function useGhosts(
  { decision, variant, study }: Tuning,
  span: Span,
  isShown: boolean,
): ChartLine[] {
  const asSaved = useDocument((state) => state.saved.project);
  const renames = useDocument((state) => state.renamesSinceSaved);
  const saved = useMemo(() => withLaterNames(asSaved, renames), [asSaved, renames]);
  const before = useMemo(
    () =>
      own(saved.decisions, decision)
        ? chartedDecision(saved, decision, variant).decision
        : undefined,
    [saved, decision, variant],
  );
  const scoring = (option: object | undefined): string =>
    JSON.stringify({ ...option, label: undefined, note: undefined });
  const options = before?.options?.filter(
    (old) =>
      isShown && scoring(old) !== scoring(study.decision.options!.find(({ id }) => id === old.id)),
  );
  const ghostly = useStable(options?.length ? { ...study, decision: { options } } : undefined);
  return useMemo(
    () => (ghostly ? new LineCache().linesOf(ghostly, sweepOf(ghostly), span) : []),
    [ghostly, span],
  );
}

export function useLayers(tuning: Tuning, span: Span): Layers {
  const editor = useEditor();
  const { study, topic } = tuning;
  const layers = useEditorStore(chartStore, (state) => state.layers);

  const onStudy = useMemo((): [typeof study] => [study], [study]);
  const takeovers = useTakeovers(tuning, layers.takeovers);
  const hysteresis = useAnalysis(
    'hysteresis',
    topic,
    layers.inertia && study.decision.inertia ? onStudy : undefined,
  ).latest;
  const flips = useAnalysis('flips', topic, layers.flips ? onStudy : undefined).latest ?? [];
  // With one winner throughout, they would only repeat the strip above.
  const winners = new Set(
    hysteresis && [...hysteresis.rising, ...hysteresis.falling].map(({ winner }) => winner),
  );
  const inertiaStrips =
    hysteresis && winners.size > 1
      ? (['rising', 'falling'] as const).map((way) => ({
          title: way === 'rising' ? 'rising →' : '← falling',
          regions: hysteresis[way],
        }))
      : [];
  // Where room runs out, a flip that leaves nothing to switch between is the first to go.
  const flipStrips = flips
    .toSorted((a, b) => Number(b.regions.length > 1) - Number(a.regions.length > 1))
    .map(({ key, value, regions }) => ({
      title: `${key}: ${formatValue(value)}`,
      regions,
      onClick: () => hold(editor, { [key]: value }),
    }));
  return {
    takeovers,
    bands: hysteresis?.bands ?? [],
    strips: [...inertiaStrips, ...flipStrips],
    ghosts: useGhosts(tuning, span, layers.saved),
  };
}
