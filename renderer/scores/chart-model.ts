import type { Crossover, Crossovers, Region } from '../../runtime/analysis/crossovers.js';
import { scoreEndAt, type CurveEnd } from '../../runtime/analysis/curve-ends.js';
import { niceStep } from '../../runtime/analysis/rounding.js';
import type { Sweep } from '../../runtime/analysis/sweep.js';
import { clamp, lerp } from '../../runtime/brain/math.js';
import type { Option } from '../../runtime/brain/scoring/option.js';
import type { Point } from '../../schemas/format/editor.js';
import type { Span } from './chart-settings.js';

const SAMPLES = 200;
/** A line is also sampled this near to each side of a crossover, so that a jump stands upright. */
const BESIDE = 1e-8;

export interface ChartLine {
  id: string;
  points: Point[];
  /** Its gate is shut along the whole axis, so `points` are what it would score otherwise. */
  isShut: boolean;
  /** The ends that can be dragged. */
  handles: (Point & CurveEnd)[];
}

/** All that the chart draws of a decision, within the stretch that is shown. */
export interface ChartModel {
  span: Span;
  lines: ChartLine[];
  /** `points` is the winner's line within the region. */
  regions: (Region & { points: Point[] })[];
  crossovers: (Crossover & { score: number })[];
}

function samplePositions(
  { isInteger }: Sweep,
  [low, high]: Span,
  crossovers: Crossover[],
): number[] {
  const even = Array.from({ length: SAMPLES + 1 }, (_, step) => lerp(low, high, step / SAMPLES));
  const steps = isInteger && high - low < SAMPLES ? even.map((x) => Math.floor(x) + 0.5) : [];
  const beside = [...crossovers.map(({ at }) => at), ...steps].flatMap((x) =>
    [-BESIDE, BESIDE].map((by) => x + by * (high - low)),
  );
  return [...new Set([...even, ...beside].map((x) => clamp(x, low, high)))].sort((a, b) => a - b);
}

function ungatedScore(sweep: Sweep, option: Option, x: number): number {
  sweep.moveTo(x);
  return option.join(option.considerations.map((each) => each.value(sweep.state)));
}

export function sampleLines(sweep: Sweep, span: Span, crossovers: Crossover[] = []): ChartLine[] {
  const samples = samplePositions(sweep, span, crossovers).map((x) => ({
    x,
    scores: sweep.scoresAt(x),
  }));
  return sweep.decision.options.map((option, index): ChartLine => {
    const isOpenAt = ({ x }: { x: number }): boolean => {
      sweep.moveTo(x);
      return option.candidates !== undefined || option.when.evaluate(sweep.state);
    };
    const isShut = !samples.some(isOpenAt);
    const points = samples.map(({ x, scores }) => ({
      x,
      y: isShut ? ungatedScore(sweep, option, x) : scores[index]!,
    }));
    const handles = [points[0]!, points.at(-1)!].flatMap((point) => {
      const end =
        sweep.range.includes(point.x) &&
        (isShut || isOpenAt(point)) &&
        scoreEndAt(sweep, option, point.x);
      return end ? { ...point, ...end } : [];
    });
    return { id: option.id, points, isShut, handles };
  });
}

export function within<T extends { from: number; to: number }>(
  [low, high]: Span,
  stretches: T[],
): T[] {
  return stretches.flatMap((each) =>
    each.to > low && each.from < high
      ? { ...each, from: Math.max(each.from, low), to: Math.min(each.to, high) }
      : [],
  );
}

export function buildChart(sweep: Sweep, found: Crossovers, span: Span): ChartModel {
  const crossovers = found.crossovers.filter(({ at }) => at > span[0] && at < span[1]);
  const lines = sampleLines(sweep, span, crossovers);
  const regions = within(span, found.regions).map((region) => ({
    ...region,
    points:
      lines
        .find(({ id }) => id === region.winner)
        ?.points.filter(({ x }) => x >= region.from && x <= region.to) ?? [],
  }));
  const scoreAtEdge = (index: number): number =>
    Math.max(regions[index]?.points.at(-1)?.y ?? 0, regions[index + 1]?.points[0]?.y ?? 0);
  return {
    span,
    lines,
    regions,
    crossovers: crossovers.map((crossover, index) => ({ ...crossover, score: scoreAtEdge(index) })),
  };
}

/** From 0 to 1, unless the lines go higher, keep very low, or are seen close up. */
export function scoreSpan(lines: ChartLine[], isZoomed: boolean): Span {
  const scores = lines.flatMap(({ points }) => points.map(({ y }) => y));
  const most = scores.reduce((a, b) => Math.max(a, b), 0);
  const least = isZoomed ? scores.reduce((a, b) => Math.min(a, b), most) : 0;
  if (most - least < 1e-9 || (!isZoomed && most > 0.65 && most <= 1))
    return [0, Math.max(1, Math.ceil(most))];
  const step = niceStep((most - least) / 3);
  return [Math.floor(least / step) * step, Math.ceil(most / step) * step];
}

/** Where two lines cross below the winner's. They are read off the samples, so only for drawing. */
export function minorCrossings({ lines, regions }: ChartModel, shown: ChartLine[]): Point[] {
  const open = lines.filter((line) => !line.isShut && shown.includes(line));
  return open.flatMap((a, place) =>
    open.slice(place + 1).flatMap((b) =>
      a.points.flatMap((point, index): Point[] => {
        const next = a.points[index + 1];
        const [lead, nextLead] = [
          point.y - b.points[index]!.y,
          next ? next.y - b.points[index + 1]!.y : 0,
        ];
        if (!next || lead === 0 || lead * nextLead > 0) return [];
        const share = lead / (lead - nextLead);
        const [x, y] = [lerp(point.x, next.x, share), lerp(point.y, next.y, share)];
        const isAtTop = regions.some(
          ({ from, to, winner }) =>
            from <= next.x && to >= point.x && (winner === a.id || winner === b.id),
        );
        return isAtTop || y === 0 ? [] : [{ x, y }];
      }),
    ),
  );
}
