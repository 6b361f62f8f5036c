import { memo, type ReactElement } from 'react';
import {
  CartesianGrid,
  DefaultZIndexes,
  Line,
  LineChart,
  ReferenceArea,
  XAxis,
  YAxis,
  ZIndexLayer,
} from 'recharts';
import { rounded } from '../../runtime/analysis/rounding.js';
import { useSize } from '../ui/use-size.js';
import type { ChartModel } from './chart-model.js';
import { CHART_MARGIN, ChartMarks } from './ChartMarks.js';

const AXIS = {
  type: 'number',
  axisLine: false,
  tickLine: false,
  interval: 0,
  allowDataOverflow: false,
  tick: { fill: 'var(--muted)' },
} as const;
const LINE = { dataKey: 'y', dot: false, activeDot: false, isAnimationActive: false } as const;

/** Beyond this they are slivers that take long to draw, and the strip alone shows them. */
const MOST_TINTED_REGIONS = 40;

export const ScoreChart = memo(function ScoreChart({
  model,
  selected,
}: {
  model: ChartModel;
  selected: string | undefined;
}): ReactElement {
  const [sizeRef, size] = useSize();
  const { axis, top, lines } = model;
  const regions = model.regions.length > MOST_TINTED_REGIONS ? [] : model.regions;
  const scoreTicks = (size.height < 190 ? [0, 0.5, 1] : [0, 0.25, 0.5, 0.75, 1]).map(
    (part) => part * top,
  );
  return (
    <div ref={sizeRef} className="chart">
      {size.width > 0 && (
        <LineChart {...size} margin={CHART_MARGIN} accessibilityLayer={false}>
          <CartesianGrid vertical={false} stroke="var(--grid)" />
          <XAxis
            {...AXIS}
            dataKey="x"
            domain={axis.range}
            ticks={axis.ticks()}
            tickFormatter={axis.format}
            height={26}
          />
          <YAxis
            {...AXIS}
            domain={[0, top]}
            ticks={scoreTicks}
            tickFormatter={(score: number) => String(rounded(score, 2))}
            width={46}
            tickMargin={6}
          />
          {regions.map(({ from, to, color }, index) => (
            <ReferenceArea key={index} x1={from} x2={to} fill={color} fillOpacity={0.07} />
          ))}
          {lines.map(({ id, points, color, isShut }) => (
            <Line
              key={id}
              {...LINE}
              data={points}
              stroke={color}
              strokeWidth={id === selected ? 2 : 1.25}
              strokeOpacity={id === selected ? 1 : 0.7}
              strokeDasharray={isShut ? '2 5' : undefined}
            />
          ))}
          {regions.map(({ points, color }, index) => (
            <Line key={index} {...LINE} data={points} stroke={color} strokeWidth={3.5} />
          ))}
          <ZIndexLayer zIndex={DefaultZIndexes.label}>
            <ChartMarks model={model} selected={selected} />
          </ZIndexLayer>
        </LineChart>
      )}
      {lines.every(({ isShut }) => isShut) && (
        <p className="chart-note">Dotted lines score 0 here, as their “Only when” is false.</p>
      )}
    </div>
  );
});
