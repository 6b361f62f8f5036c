import { scaleLinear } from 'd3-scale';
import { memo, useMemo, useState, type ReactElement } from 'react';
import {
  CartesianGrid,
  DefaultZIndexes,
  LineChart,
  usePlotArea,
  XAxis,
  YAxis,
  ZIndexLayer,
} from 'recharts';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { fixedSweepOf } from '../../../../runtime/design-time/analysis/study.js';
import type { Sweep } from '../../../../runtime/design-time/analysis/sweep.js';
import { useEditor, useEditorStore, useSelectedOption } from '../../../core/editor/hooks.js';
import { useSize } from '../../../ui/use-size.js';
import { useStable } from '../../../ui/use-stable.js';
import { useOpenMove } from '../crossovers/move.js';
import { useCrossovers } from '../crossovers/use-crossovers.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describeSolution } from '../situation/wording.js';
import { EdgeNoteView, useEdgeNote } from './EdgeNote.js';
import {
  buildChart,
  LineCache,
  minorCrossings,
  scoreSpan,
  within,
  type ChartLine,
  type ChartModel,
} from './chart-model.js';
import { chartStore, shownSpan, type Span } from './chart-settings.js';
import { CrossoverMarks } from './CrossoverMarks.js';
import { HoverArea } from './HoverArea.js';
import { LevelLineNote } from './LevelLineNote.js';
import { Handles, LineNames, ValueLines } from './LineMarks.js';
import { NAMES_WIDTH, Plot } from './plot.js';
import { STRIP, Strips } from './Strips.js';
import { Takeovers } from './Takeovers.js';
import { useLayers, type Layers } from './use-layers.js';
import { useProposedLines } from './use-proposed-lines.js';

const AXIS = {
  type: 'number',
  axisLine: false,
  tickLine: false,
  interval: 0,
  allowDataOverflow: true,
  tick: { fill: 'var(--muted)' },
} as const;
/** Strips for other cases are added only while the lines keep this much height. */
const LEAST_HEIGHT = 225;
/** With more lines than this, unselected ones are faded. */
const FEW_LINES = 5;

interface DrawingProps {
  tuning: Tuning;
  sweep: Sweep;
  model: ChartModel;
  lines: ChartLine[];
  layers: Layers;
  scores: Span;
  proposed: ChartLine[];
}

/** Plain paths on the axes that recharts lays out, which keeps a dozen lines quick to drag. */
function Drawing({
  tuning,
  sweep,
  model,
  lines,
  layers,
  scores,
  proposed,
}: DrawingProps): ReactElement | null {
  const { decision, lookOf } = tuning;
  const area = usePlotArea();
  const showsMinor = useEditorStore(chartStore, (state) => state.layers.minor);
  const selected = useSelectedOption(decision);
  const place = useStable(area);
  const plot = useMemo(
    () => place && new Plot(place, model.span, scores),
    [place, model.span, scores],
  );
  if (!plot) return null;
  const marks = { tuning, model, plot };
  const column = ({ from, to }: { from: number; to: number }): object => ({
    x: plot.x(from),
    y: plot.top,
    width: plot.x(to) - plot.x(from),
    height: plot.bottom - plot.top,
  });
  const isShown = (id: string | null): boolean => lines.some((line) => line.id === id);
  const isHidden = (id: string): boolean =>
    !isShown(id) && model.lines.some((line) => line.id === id);
  return (
    <>
      <g className="lines">
        {model.regions.map((region, index) => (
          <rect
            key={index}
            {...column(region)}
            fill={lookOf(region.winner).color}
            fillOpacity={0.07}
          />
        ))}
        {within(model.span, layers.bands).map((band, index) => (
          <rect key={index} className="band" {...column(band)} />
        ))}
        {layers.ghosts.map(
          ({ id, points }) =>
            !isHidden(id) && (
              <polyline
                key={id}
                className="ghost"
                role="img"
                aria-label={`${lookOf(id).title} as saved`}
                points={plot.line(points)}
                stroke={lookOf(id).color}
              />
            ),
        )}
        {lines.map(({ id, points, isShut }) => (
          <polyline
            key={id}
            role="img"
            aria-label={`${lookOf(id).title}'s line`}
            points={plot.line(points)}
            stroke={lookOf(id).color}
            strokeWidth={id === selected ? 2 : 1.25}
            strokeOpacity={id === selected ? 1 : lines.length > FEW_LINES ? 0.45 : 0.7}
            strokeDasharray={isShut ? '2 5' : undefined}
          />
        ))}
        {model.regions.map(
          ({ points, winner }, index) =>
            isShown(winner) && (
              <polyline
                key={index}
                points={plot.line(points)}
                stroke={lookOf(winner).color}
                strokeWidth={3.5}
              />
            ),
        )}
        {proposed.map(({ id, points }) => (
          <polyline
            key={id}
            className="proposed"
            role="img"
            aria-label={`${lookOf(id).title} with the fit`}
            points={plot.line(points)}
            stroke={lookOf(id).color}
          />
        ))}
        {showsMinor &&
          minorCrossings(model, lines).map(({ x, y }, index) => (
            <circle
              key={index}
              className="minor"
              role="img"
              aria-label={`Lines cross at ${tuning.axis.format(x)}`}
              cx={plot.x(x)}
              cy={plot.y(y)}
              r={3}
            />
          ))}
      </g>
      <HoverArea key={tuning.topic} {...marks} lines={lines} sweep={sweep} />
      <Strips {...marks} others={layers.strips} />
      <Takeovers {...marks} takeovers={layers.takeovers} />
      <ValueLines {...marks} />
      <LineNames {...marks} lines={lines} selected={selected} />
      <CrossoverMarks {...marks} />
      <Handles {...marks} lines={lines} selected={selected} />
    </>
  );
}

function Caption({ tuning, model }: { tuning: Tuning; model: ChartModel }): ReactElement {
  const { move, chosen, changes = chosen && [chosen], refusal, isDragging } = useOpenMove();
  const ofEdge = useEdgeNote();
  if (isDragging && refusal) return <p className="chart-note refused">{refusal}</p>;
  if (isDragging && move && changes?.length)
    return (
      <p className="chart-note">
        {changes.map((each) => describeSolution(move.tuning, each)).join(' · ')}
      </p>
    );
  if (ofEdge) return <EdgeNoteView note={ofEdge} className="chart-note of-edge" />;
  return model.lines.every(({ isShut }) => isShut) ? (
    <p className="chart-note">Dotted lines score 0 here, as their “Only when” is false.</p>
  ) : (
    <LevelLineNote tuning={tuning} />
  );
}

function scoreTicks([low, high]: Span, isShort: boolean): number[] {
  const all =
    low === 0 && high === 1 ? [0, 0.25, 0.5, 0.75, 1] : scaleLinear().domain([low, high]).ticks(4);
  return all.filter((_, index) => !isShort || index % 2 === 0);
}

/** Recharts lays its axes out again whenever these are drawn, so they are kept from each frame. */
const Axes = memo(function Axes({
  inputs,
  scores,
  ticks,
}: {
  inputs: Span;
  scores: Span;
  ticks: { across: [number, string][]; up: number[] };
}): ReactElement {
  const labels = new Map(ticks.across);
  return (
    <>
      <CartesianGrid vertical={false} stroke="var(--grid)" />
      <XAxis
        {...AXIS}
        dataKey="x"
        domain={inputs}
        ticks={[...labels.keys()]}
        tickFormatter={(value: number) => labels.get(value) ?? ''}
        height={26}
      />
      <YAxis {...AXIS} domain={scores} ticks={ticks.up} width={46} tickMargin={6} />
    </>
  );
});

export function ScoreChart({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const { study, axis, decision } = tuning;
  const [sizeRef, size] = useSize();
  const settings = useEditorStore(chartStore);
  const span = useStable(shownSpan(editor, tuning, settings));
  const sweep = useMemo(() => fixedSweepOf(study), [study]);
  const found = useCrossovers('crossovers', tuning, sweep);
  const [cache] = useState(() => new LineCache());
  const model = useMemo(
    () => buildChart(sweep, cache.linesOf(study, sweep, span), found, span),
    [cache, study, sweep, found, span],
  );
  const lines = model.lines.filter(({ id }) => !own(settings.hidden, decision)?.includes(id));
  const fit = useProposedLines(tuning, span);
  const proposed = fit?.lines ?? [];
  // Two kinds of dashed line would be hard to tell apart.
  const all = { ...useLayers(tuning, span), ...(fit && { ghosts: [] }) };
  const isZoomed = span[1] - span[0] < axis.range[1] - axis.range[0];
  const scores = useStable(settings.heldScores ?? scoreSpan([...lines, ...proposed], isZoomed));
  const stripHeight = STRIP.thinHeight + STRIP.gap;
  const strips = all.strips.slice(
    0,
    clamp(
      Math.floor((size.height - LEAST_HEIGHT) / stripHeight),
      all.bands.length > 0 ? 2 : 0,
      Infinity,
    ),
  );
  if (fit) strips.unshift({ title: 'with the fit', regions: fit.regions });
  const margin = useStable({
    top: 32,
    right: NAMES_WIDTH,
    bottom: 26 + strips.length * stripHeight,
    left: 0,
  });
  const ends = useMemo(() => span.map((x) => ({ x })), [span]);
  const ticks = useStable({
    across: axis
      .ticks(span)
      .map((value): [number, string] => [value, axis.formatFinely(value, isZoomed ? 3 : 0)]),
    up: scoreTicks(scores, size.height - margin.bottom < 170),
  });
  return (
    // Recharts would measure the page at each move, for a tooltip that is not used.
    <div ref={sizeRef} className="chart" onMouseMoveCapture={(move) => move.stopPropagation()}>
      {size.width > 0 && (
        <LineChart {...size} data={ends} margin={margin} accessibilityLayer={false}>
          <Axes inputs={span} scores={scores} ticks={ticks} />
          <ZIndexLayer zIndex={DefaultZIndexes.label}>
            <Drawing
              {...{ tuning, sweep, model, lines, scores, proposed }}
              layers={{ ...all, strips }}
            />
          </ZIndexLayer>
        </LineChart>
      )}
      <Caption tuning={tuning} model={model} />
    </div>
  );
}
