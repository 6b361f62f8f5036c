/** What is drawn over the chart's lines: crossovers, the strip of winners, names and handles. */
import type { ReactElement } from 'react';
import { usePlotArea } from 'recharts';
import { own } from '../../runtime/brain/json.js';
import { clamp } from '../../runtime/brain/math.js';
import { select } from '../document/view.js';
import { useLive } from '../sandbox/live.js';
import { shortened } from '../ui/wrap-text.js';
import type { ChartModel } from './chart-model.js';
import { EndHandle } from './EndHandle.js';
import { spread } from './spread.js';

export const CHART_MARGIN = { top: 32, right: 92, bottom: 30, left: 0 };
const PILL = { width: 52, height: 19, gap: 4 };
const STRIP = { below: 27, height: 20, crowding: 1.08 };
const NAME_HEIGHT = 14;
const LEAST_MARK_GAP = 14;
const CHARACTER_WIDTH = 6.4;

interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: (input: number) => number;
  y: (score: number) => number;
}

interface MarkProps {
  model: ChartModel;
  plot: Plot;
}

function fitted(text: string, pixels: number): string {
  return shortened(text, Math.floor(pixels / CHARACTER_WIDTH));
}

function CrossoverMarks({ model: { crossovers, axis, regions }, plot }: MarkProps): ReactElement {
  const longest = Math.max(0, ...crossovers.map(({ at }) => axis.formatSwitch(at).length));
  const width = Math.max(PILL.width, longest * CHARACTER_WIDTH + 14);
  // With more crossovers than there is room for, every second or third one is labelled.
  const stride = Math.ceil(
    (crossovers.length * (width + PILL.gap)) / Math.max(plot.right - plot.left, 1),
  );
  const labelled = crossovers.filter((_, index) => index % stride === 0);
  const centres = spread(
    labelled.map(({ at }) => plot.x(at)),
    width + PILL.gap,
    plot.left,
    plot.right,
  );
  const pillTop = plot.top - PILL.height - 9;
  const isCrowded = crossovers.length > (plot.right - plot.left) / LEAST_MARK_GAP;
  return (
    <g role="list" aria-label="Crossovers">
      {crossovers.map((crossover, index) => {
        const x = plot.x(crossover.at);
        const text = axis.formatSwitch(crossover.at);
        const centre = centres[labelled.indexOf(crossover)];
        if (isCrowded && centre === undefined) return null;
        return (
          <g
            key={index}
            className="crossover"
            role="listitem"
            aria-label={`${regions[index]!.title} below ${text}, ${regions[index + 1]!.title} above`}
          >
            <polyline
              points={`${centre ?? x},${pillTop + PILL.height} ${x},${plot.top} ${x},${plot.bottom}`}
            />
            <path d={`M${x} ${plot.y(crossover.score) - 7}l7 7l-7 7l-7 -7z`} />
            {centre !== undefined && (
              <>
                <rect
                  x={centre - width / 2}
                  y={pillTop}
                  width={width}
                  height={PILL.height}
                  rx={PILL.height / 2}
                />
                <text x={centre} y={pillTop + PILL.height / 2}>
                  {text}
                </text>
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}

function WinnerStrip({ model: { regions, axis, decision }, plot }: MarkProps): ReactElement {
  const y = plot.bottom + STRIP.below;
  return (
    <g role="list" aria-label="Winners">
      {regions.map(({ from, to, title, color, winner }, index) => {
        const width = plot.x(to) - plot.x(from);
        const label = `${title} from ${axis.formatStretch(from, to)}`;
        return (
          <g
            key={index}
            className="winner"
            role="listitem"
            aria-label={label}
            onClick={() => winner !== null && select({ kind: 'option', decision, option: winner })}
          >
            <title>{label}</title>
            <rect
              x={plot.x(from) + 0.5}
              y={y}
              width={Math.max(width - 1, 1)}
              height={STRIP.height}
              rx={4}
              fill={color}
            />
            <text x={plot.x(from) + width / 2} y={y + STRIP.height / 2}>
              {fitted(title, width * STRIP.crowding)}
            </text>
          </g>
        );
      })}
    </g>
  );
}

function LineNames({ model: { lines, decision, neverWins }, plot }: MarkProps): ReactElement {
  const heights = spread(
    lines.map(({ points }) => plot.y(points.at(-1)!.y)),
    NAME_HEIGHT,
    plot.top - NAME_HEIGHT,
    plot.bottom,
  );
  return (
    <g>
      {lines.map(({ id, title, color, isShut }, index) => (
        <text
          key={id}
          className="line-name"
          x={plot.right + 11}
          y={heights[index]}
          fill={color}
          onClick={() => select({ kind: 'option', decision, option: id })}
        >
          <title>
            {title}
            {isShut
              ? ' scores 0 here, as its "Only when" is false'
              : neverWins.includes(id) && ' never wins in this situation'}
          </title>
          {fitted(title, CHART_MARGIN.right - 12)}
        </text>
      ))}
    </g>
  );
}

function NowMarker({ model: { input, axis }, plot }: MarkProps): ReactElement | null {
  const value = useLive(({ blackboard }) => own(blackboard, input));
  if (typeof value !== 'number' || Number.isNaN(value)) return null;
  const x = plot.x(clamp(value, ...axis.range));
  const isNearRight = x > plot.right - 80;
  return (
    <g className="now">
      <line x1={x} x2={x} y1={plot.top} y2={plot.bottom} />
      <text
        x={isNearRight ? x - 8 : x + 8}
        y={plot.bottom - 14}
        textAnchor={isNearRight ? 'end' : 'start'}
      >
        now {axis.format(value)}
      </text>
    </g>
  );
}

function Handles({
  model: { lines, decision, axis, top },
  plot,
  selected,
}: MarkProps & { selected: string | undefined }): ReactElement {
  // Where ends lie on each other, the selected option's is the one that can be grabbed.
  const inOrder = [...lines].sort((a, b) => Number(a.id === selected) - Number(b.id === selected));
  return (
    <g>
      {inOrder.flatMap(({ id, title, color, handles }) =>
        handles.map((handle) => (
          <EndHandle
            key={`${id} ${handle.x}`}
            label={`${title} at ${axis.format(handle.x)}`}
            decision={decision}
            option={id}
            end={handle}
            color={color}
            x={plot.x(handle.x)}
            y={plot.y(handle.y)}
            height={handle.y}
            perPixel={top / (plot.bottom - plot.top)}
            onGrab={() => select({ kind: 'option', decision, option: id })}
          />
        )),
      )}
    </g>
  );
}

export function ChartMarks({
  model,
  selected,
}: {
  model: ChartModel;
  selected: string | undefined;
}): ReactElement | null {
  const area = usePlotArea();
  if (!area) return null;
  const [low, high] = model.axis.range;
  const plot: Plot = {
    left: area.x,
    right: area.x + area.width,
    top: area.y,
    bottom: area.y + area.height,
    x: (input) => area.x + (area.width * (input - low)) / (high - low),
    y: (score) => area.y + area.height * (1 - score / model.top),
  };
  return (
    <>
      <NowMarker model={model} plot={plot} />
      <CrossoverMarks model={model} plot={plot} />
      <WinnerStrip model={model} plot={plot} />
      <LineNames model={model} plot={plot} />
      <Handles model={model} plot={plot} selected={selected} />
    </>
  );
}
