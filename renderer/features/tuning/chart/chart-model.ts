import { scaleLinear } from 'd3-scale';
import { lerp } from '../../../../runtime/brain/curves/math.js';
import { plainScore, type Option } from '../../../../runtime/brain/scoring/option.js';
import type {
  Crossover,
  Crossovers,
  Region,
} from '../../../../runtime/design-time/analysis/crossovers.js';
import { scoreEndAt, type CurveEnd } from '../../../../runtime/design-time/analysis/curve-ends.js';
import { bisect } from '../../../../runtime/design-time/analysis/sampling.js';
import type { Study } from '../../../../runtime/design-time/analysis/study.js';
import type { Sweep } from '../../../../runtime/design-time/analysis/sweep.js';
import type { Point } from '../../../../schemas/format/editor.js';
import type { Span } from './chart-settings.js';

const SAMPLES = 200;
const LEAST_JUMP = 0.03;
/** A region's own ends are scored this share of its width inside it, clear of any jump. */
const INSIDE = 1e-6;

export interface ChartLine {
  id: string;
  /** At the same even steps on every line. */
  samples: Point[];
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
  /** With those that a zoom leaves out. */
  allCrossovers: Crossover[];
}

/** Where a line leaps between two samples, it gets a point on each side, so that it stands upright. */
function withJumps(samples: Point[], scoreAt: (x: number) => number): Point[] {
  return samples.flatMap((point, index) => {
    const next = samples[index + 1];
    if (!next || Math.abs(next.y - point.y) < LEAST_JUMP) return [point];
    const halfway = (point.y + next.y) / 2;
    return [
      point,
      ...bisect(point.x, next.x, (x) => scoreAt(x) > halfway, 20).map((x) => ({
        x,
        y: scoreAt(x),
      })),
    ];
  });
}

function sampleLine(sweep: Sweep, option: Option, [low, high]: Span): ChartLine {
  const positions = Array.from({ length: SAMPLES + 1 }, (_, step) =>
    step === SAMPLES ? high : lerp(low, high, step / SAMPLES),
  );
  const isOpenAt = (x: number): boolean => {
    sweep.moveTo(x);
    return option.candidates !== undefined || option.when.evaluate(sweep.state);
  };
  const isShut = !positions.some(isOpenAt);
  const scoreAt = (x: number): number => {
    sweep.moveTo(x);
    return isShut
      ? option.join(option.considerations.map((each) => each.value(sweep.state)))
      : plainScore(option, sweep.state);
  };
  const samples = positions.map((x) => ({ x, y: scoreAt(x) }));
  const handles = [samples[0]!, samples.at(-1)!].flatMap((point) => {
    const end =
      sweep.range.includes(point.x) &&
      (isShut || isOpenAt(point.x)) &&
      scoreEndAt(sweep, option, point.x);
    return end ? { ...point, ...end } : [];
  });
  return { id: option.id, samples, points: withJumps(samples, scoreAt), isShut, handles };
}

/** Samples each option's line anew only when that option, or what it is seen in, has changed. */
export class LineCache {
  private lines = new Map<string, ChartLine>();

  linesOf({ decision, ...setting }: Study, sweep: Sweep, span: Span): ChartLine[] {
    const shared = JSON.stringify([setting, span]);
    const entries = sweep.decision.options.map((option, index): [string, ChartLine] => {
      const key = shared + JSON.stringify(decision.options![index]);
      return [key, this.lines.get(key) ?? sampleLine(sweep, option, span)];
    });
    this.lines = new Map(entries);
    return entries.map(([, line]) => line);
  }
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

export function buildChart(
  sweep: Sweep,
  lines: ChartLine[],
  found: Crossovers,
  span: Span,
): ChartModel {
  const crossovers = found.crossovers.filter(({ at }) => at > span[0] && at < span[1]);
  const regions = within(span, found.regions).map((region) => {
    const { from, to, winner } = region;
    const index = lines.findIndex(({ id }) => id === winner);
    if (index < 0) return { ...region, points: [] };
    const end = (share: number): Point => {
      const x = lerp(from, to, share);
      sweep.moveTo(x);
      return { x, y: plainScore(sweep.decision.options[index]!, sweep.state) };
    };
    const [first, last] = [end(INSIDE), end(1 - INSIDE)];
    return {
      ...region,
      points: [first, ...lines[index]!.points.filter(({ x }) => x > first.x && x < last.x), last],
    };
  });
  const scoreAtEdge = (index: number): number =>
    Math.max(regions[index]?.points.at(-1)?.y ?? 0, regions[index + 1]?.points[0]?.y ?? 0);
  return {
    span,
    lines,
    regions,
    allCrossovers: found.crossovers,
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
  return scaleLinear().domain([least, most]).nice(4).domain() as Span;
}

/** Where two lines cross below the winner's. They are read off the samples, so only for drawing. */
export function minorCrossings({ lines, regions }: ChartModel, shown: ChartLine[]): Point[] {
  const open = lines.filter((line) => !line.isShut && shown.includes(line));
  return open.flatMap((a, place) =>
    open.slice(place + 1).flatMap((b) =>
      a.samples.flatMap((point, index): Point[] => {
        const next = a.samples[index + 1];
        const [lead, nextLead] = [
          point.y - b.samples[index]!.y,
          next ? next.y - b.samples[index + 1]!.y : 0,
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
