import { InputAxis } from '../../runtime/analysis/axis.js';
import { findCrossovers, type Crossover, type Region } from '../../runtime/analysis/crossovers.js';
import { scoreEndAt, type CurveEnd } from '../../runtime/analysis/curve-ends.js';
import { Sweep, type Situation } from '../../runtime/analysis/sweep.js';
import { clamp, lerp } from '../../runtime/brain/math.js';
import type { Option } from '../../runtime/brain/scoring/option.js';
import type { Derived } from '../document/derived.js';
import { optionLook, type OptionLook } from './option-look.js';

const SAMPLES = 200;
/** A line is also sampled this near to each side of a crossover, so that a jump stands upright. */
const BESIDE = 1e-8;

export interface ChartPoint {
  x: number;
  y: number;
}

export interface ChartLine extends OptionLook {
  id: string;
  points: ChartPoint[];
  /** Its gate is shut along the whole axis, so `points` are what it would score otherwise. */
  isShut: boolean;
  /** The ends that can be dragged. */
  handles: (ChartPoint & CurveEnd)[];
}

export interface ChartModel {
  decision: string;
  input: string;
  axis: InputAxis;
  /** The most that any option could score, and at least 1. It holds still while a curve is dragged. */
  top: number;
  lines: ChartLine[];
  /** `points` is the winner's line within the region. */
  regions: (Region & OptionLook & { points: ChartPoint[] })[];
  crossovers: (Crossover & { score: number })[];
  neverWins: string[];
}

function samplePositions(
  { range: [low, high], isInteger }: Sweep,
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

/** All that the score chart draws. The lines are sampled; the crossovers are exact. */
export function buildChart(
  { project, program }: Derived,
  decision: string,
  input: string,
  situation: Situation,
): ChartModel {
  const sweep = new Sweep(program, decision, input, situation);
  const { options } = sweep.decision;
  const { regions, crossovers, neverWins } = findCrossovers(sweep);
  const samples = samplePositions(sweep, crossovers).map((x) => ({ x, scores: sweep.scoresAt(x) }));

  const lines = options.map((option, index): ChartLine => {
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
      const end = (isShut || isOpenAt(point)) && scoreEndAt(sweep, option, point.x);
      return end ? { ...point, ...end } : [];
    });
    const look = optionLook(project, decision, option.id);
    return { id: option.id, ...look, points, isShut, handles };
  });
  const drawnRegions = regions.map((region) => ({
    ...region,
    ...optionLook(project, decision, region.winner),
    points:
      lines
        .find(({ id }) => id === region.winner)
        ?.points.filter(({ x }) => x >= region.from && x <= region.to) ?? [],
  }));
  const scoreAtEdge = (index: number): number =>
    Math.max(
      drawnRegions[index]?.points.at(-1)?.y ?? 0,
      drawnRegions[index + 1]?.points[0]?.y ?? 0,
    );

  return {
    decision,
    input,
    axis: new InputAxis(sweep.key.definition),
    top: Math.max(1, ...options.map((option) => option.join(option.considerations.map(() => 1)))),
    lines,
    regions: drawnRegions,
    crossovers: crossovers.map((crossover, index) => ({ ...crossover, score: scoreAtEdge(index) })),
    neverWins,
  };
}
