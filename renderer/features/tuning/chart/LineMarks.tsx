/** What is drawn on the chart's lines: their names, their handles, and where the NPC is now. */
import type { ReactElement } from 'react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { NEVER } from '../../../../runtime/brain/state/state.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { liveValue, tuningStore } from '../situation/situation.js';
import type { ChartLine } from './chart-model.js';
import { clearHeight } from './clear-height.js';
import { EndHandle } from './EndHandle.js';
import { CHARACTER_WIDTH, fitted, NAMES_WIDTH, type MarkProps } from './plot.js';
import { spread } from './spread.js';

const NAME_HEIGHT = { usual: 14, least: 10.5 };

type LineProps = MarkProps & { lines: ChartLine[]; selected: string | undefined };

export function LineNames({
  tuning: { decision, lookOf },
  lines,
  selected,
  plot,
}: LineProps): ReactElement {
  const editor = useEditor();
  const ends = lines.map(({ points }) => Math.min(plot.y(points.at(-1)!.y), plot.bottom));
  const [top, bottom] = [8, plot.bottom + 12];
  const gap = clamp((bottom - top) / lines.length, NAME_HEIGHT.least, NAME_HEIGHT.usual);
  const heights = spread(ends, gap, top, bottom);
  return (
    <g>
      {lines.map(({ id, isShut }, index) => {
        const { title, color } = lookOf(id);
        const isMoved = Math.abs(heights[index]! - ends[index]!) > 4;
        return (
          <g
            key={id}
            className="line-name"
            onClick={() => editor.view.select({ kind: 'option', decision, option: id })}
          >
            <title>{isShut ? `${title} scores 0 here, as its "Only when" is false` : title}</title>
            {isMoved && (
              <line
                x1={plot.right + 4}
                y1={ends[index]}
                x2={plot.right + 14}
                y2={heights[index]}
                stroke={color}
              />
            )}
            <text
              x={plot.right + 16}
              y={heights[index]}
              fill={color}
              fontWeight={id === selected ? 700 : undefined}
            >
              {fitted(title, (NAMES_WIDTH - 16) * 1.08)}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function Handles({
  tuning: { decision, axis, lookOf },
  lines,
  selected,
  plot,
}: LineProps): ReactElement {
  // Where ends lie on each other, the selected option's is the one that can be grabbed.
  const inOrder = lines.toSorted((a, b) => Number(a.id === selected) - Number(b.id === selected));
  return (
    <g>
      {inOrder.flatMap(({ id, handles }) =>
        handles.map((handle) => (
          <EndHandle
            key={`${id} ${handle.x}`}
            label={`${lookOf(id).title} at ${axis.format(handle.x)}`}
            decision={decision}
            option={id}
            end={handle}
            color={lookOf(id).color}
            plot={plot}
          />
        )),
      )}
    </g>
  );
}

function ValueLine({
  tuning: { axis },
  model: { span, lines },
  plot,
  value,
  kind,
}: MarkProps & { value: unknown; kind: 'now' | 'held' }): ReactElement | null {
  const at = typeof value === 'number' ? clamp(value, ...axis.range) : NaN;
  if (!(at >= span[0] && at <= span[1])) return null;
  const x = plot.x(at);
  const isNearRight = x > plot.right - 80;
  const text = `${kind} ${value === NEVER ? 'never' : axis.format(value as number)}`;
  const width = text.length * CHARACTER_WIDTH;
  const left = isNearRight ? x - 8 - width : x + 8;
  // The two kinds take alternate rows, so that they never cover each other.
  const rows = [0, 2, 4, 6]
    .map((row) => plot.bottom - (row + (kind === 'now' ? 1 : 2)) * NAME_HEIGHT.usual)
    .filter((row, index) => index === 0 || row > plot.top + 2 * NAME_HEIGHT.usual);
  const under = lines.map(({ points }) =>
    points
      .filter((point) => plot.x(point.x) >= left && plot.x(point.x) <= left + width)
      .map((point) => plot.y(point.y)),
  );
  return (
    <g className={`value-line ${kind}`}>
      <line x1={x} x2={x} y1={plot.top} y2={plot.bottom} />
      <text
        x={isNearRight ? x - 8 : x + 8}
        y={clearHeight(rows, under)}
        textAnchor={isNearRight ? 'end' : 'start'}
      >
        {text}
      </text>
    </g>
  );
}

export function ValueLines(props: MarkProps): ReactElement {
  const {
    decision,
    study: { input },
  } = props.tuning;
  return (
    <>
      <ValueLine
        {...props}
        kind="now"
        value={useLive((live) => liveValue(live, decision, input))}
      />
      <ValueLine
        {...props}
        kind="held"
        value={useEditorStore(tuningStore, ({ held }) => own(held, input))}
      />
    </>
  );
}
