import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceDot,
  ReferenceLine,
  XAxis,
  YAxis,
  type DotItemDotProps,
} from 'recharts';
import {
  describeEstimate,
  estimate,
  quantile,
  readingOf,
  showReading,
} from '../../../../runtime/design-time/batch/estimate.js';
import type { Answer } from '../../../../runtime/design-time/batch/search.js';
import { useSize } from '../../../ui/use-size.js';
import { limitOf } from '../batch/batch.js';
import type { Aim, Swept } from './sweep.js';

interface SweepChartProps {
  swept: Swept;
  aim: Aim;
  answer: Answer | undefined;
  present: number | undefined;
  show: (value: number) => string;
}

const AXIS = {
  type: 'number',
  tickLine: false,
  stroke: 'var(--line)',
  tick: { fill: 'var(--muted)', fontSize: 11 },
  allowDataOverflow: false,
} as const;
const BAND = { stroke: 'none', fill: 'var(--accent)', isAnimationActive: false, activeDot: false };
const LABEL = { fill: 'var(--soft)', fontSize: 11 };

/** The dark band is the 95% interval of the line. The pale one holds eight runs in ten. */
export function SweepChart({ swept, aim, answer, present, show }: SweepChartProps): ReactElement {
  const [sizeRef, size] = useSize();
  const { measure, wanted } = aim;
  const limit = limitOf(swept);
  const steps = swept.steps.map(({ value, outcomes }) => ({
    x: value,
    found: estimate(aim, outcomes),
    readings: outcomes.map((each) => readingOf(aim, each)).sort((a, b) => a - b),
  }));
  const highest = Math.max(1, wanted ?? 0, ...steps.map(({ readings }) => readings.at(-1)!));
  const isCut = measure === 'seconds' && highest >= limit;
  const top = isCut ? limit : scaleLinear([0, highest], [0, 1]).nice(4).domain()[1]!;
  const held = (value: number): number => Math.min(value, top);
  const data = steps.map(({ x, found, readings }) => ({
    x,
    found,
    y: held(found.value),
    interval: [found.low, found.high].map(held),
    runs: [0.1, 0.9].map((share) => held(quantile(readings, share))),
  }));
  const span = [swept.values[0]!, swept.values.at(-1)!] as const;

  function dot({ cx, cy, index, payload }: DotItemDotProps): ReactElement {
    const { x, found } = payload as (typeof data)[number];
    return (
      <circle
        key={index}
        {...{ cx, cy }}
        r={3.5}
        role="img"
        className={found.undecided > found.runs / 2 ? 'step undecided' : 'step'}
      >
        <title>{`At ${show(x)}, ${describeEstimate(aim, found, limit)}`}</title>
      </circle>
    );
  }

  return (
    <div ref={sizeRef} className="sweep-chart">
      {size.width > 0 && (
        <ComposedChart
          {...size}
          data={data}
          margin={{ top: 16, right: 44, bottom: 0, left: 0 }}
          accessibilityLayer={false}
        >
          <CartesianGrid vertical={false} stroke="var(--grid)" />
          <XAxis
            {...AXIS}
            dataKey="x"
            domain={span}
            ticks={scaleLinear(span, [0, 1]).ticks(6)}
            tickFormatter={show}
            height={20}
          />
          <YAxis
            {...AXIS}
            domain={[0, top]}
            ticks={[0, top / 2, top]}
            interval={0}
            width={48}
            tickFormatter={(value: number) =>
              showReading(measure, value, limit) + (isCut && value === top ? '+' : '')
            }
          />
          {measure !== 'wins' && <Area {...BAND} dataKey="runs" fillOpacity={0.12} />}
          <Area {...BAND} dataKey="interval" fillOpacity={0.25} />
          {wanted !== undefined && (
            <ReferenceLine
              y={wanted}
              stroke="var(--success)"
              strokeDasharray="4 3"
              label={{ ...LABEL, value: 'target', position: 'right' }}
            />
          )}
          {present !== undefined && (
            <ReferenceLine
              x={present}
              stroke="var(--wire)"
              label={{ ...LABEL, value: `now ${show(present)}`, position: 'top' }}
            />
          )}
          <Line
            dataKey="y"
            stroke="var(--accent)"
            strokeWidth={2}
            isAnimationActive={false}
            activeDot={false}
            dot={dot}
          />
          {answer && (
            <ReferenceDot
              x={answer.value}
              y={held(answer.estimate.value)}
              r={5}
              stroke="var(--text)"
              fill={answer.verdict === 'found' ? 'var(--success)' : 'var(--running)'}
            />
          )}
        </ComposedChart>
      )}
    </div>
  );
}
