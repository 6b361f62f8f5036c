import { useState, type PointerEvent, type ReactElement, type WheelEvent } from 'react';
import { createPortal } from 'react-dom';
import { breakDown } from '../../../../runtime/link/breakdown.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Sweep } from '../../../../runtime/design-time/analysis/sweep.js';
import { OPTION_FIELDS } from '../../../../schemas/format/decisions.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { DRAG_THRESHOLD, startDrag } from '../../../ui/drag.js';
import { formatReading } from '../../../ui/numbers.js';
import type { Tuning } from '../situation/WithTuning.js';
import type { ChartLine } from './chart-model.js';
import { zoomBy, zoomTo } from './chart-settings.js';
import type { MarkProps } from './plot.js';

const ZOOM_PER_WHEEL_PIXEL = 1.002;
const TOOLTIP_WIDTH = 250;

function Breakdown({
  tuning,
  sweep,
  id,
  at,
}: {
  tuning: Tuning;
  sweep: Sweep;
  id: string;
  at: number;
}): ReactElement {
  const { study, axis, lookOf } = tuning;
  const index = sweep.decision.options.findIndex((each) => each.id === id);
  const option = sweep.decision.options[index]!;
  const { when, considerations = [] } = study.decision.options![index]!;
  sweep.moveTo(at);
  const { isOpen, curves, total } = breakDown(option, sweep.state);
  const { combine } = OPTION_FIELDS;
  const joining =
    curves.length > 1 &&
    combine.kind === 'choice' &&
    combine.choices[option.combine] + (option.compensate ? ', compensated' : '');
  const line = (name: string, value: string): ReactElement => (
    <tr>
      <th colSpan={3}>{name}</th>
      <td>{value}</td>
    </tr>
  );
  return (
    <table>
      <caption style={{ color: lookOf(id).color }}>
        {lookOf(id).title} at {study.input} {axis.format(sweep.inputAt(at))}
      </caption>
      <tbody>
        {curves.length > 0 && (
          <tr className="muted">
            <th>input</th>
            <td>raw</td>
            <td>x</td>
            <td>curve</td>
          </tr>
        )}
        {curves.map(({ raw, x, value }, place) => (
          <tr key={place}>
            <th>{considerations[place]!.input}</th>
            <td>{formatReading(considerations[place]!.input ?? '', raw)}</td>
            <td>{x.toFixed(2)}</td>
            <td>{value.toFixed(3)}</td>
          </tr>
        ))}
        {joining && (
          <tr className="muted">
            <th colSpan={4}>{joining}</th>
          </tr>
        )}
        {line('weight', `× ${rounded(option.weight, 3)}`)}
        {!isOpen && line(`${when} is false`, '× 0')}
        {option.rank !== 0 && line('rank', String(option.rank))}
      </tbody>
      <tfoot>{line('total', total.toFixed(3))}</tfoot>
    </table>
  );
}

/** The plot's own surface: it breaks down the nearest line, selects it, zooms and pans. */
export function HoverArea({
  tuning,
  model,
  plot,
  lines,
  sweep,
}: MarkProps & { lines: ChartLine[]; sweep: Sweep }): ReactElement {
  const editor = useEditor();
  const [hover, setHover] = useState<{ screen: Point; at: number; score: number }>();

  function valuesAt({ clientX, clientY, currentTarget }: PointerEvent | WheelEvent): {
    at: number;
    score: number;
  } {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    return {
      at: model.span[0] + (clientX - left) * plot.inputPerPixel,
      score: plot.scores[0] + (bottom - clientY) * plot.scorePerPixel,
    };
  }

  function nearestTo({
    at,
    score,
  }: {
    at: number;
    score: number;
  }): { id: string; y: number } | undefined {
    const heights = lines.map(({ id, points }) => ({
      id,
      y: (points.find(({ x }) => x >= at) ?? points.at(-1)!).y,
    }));
    return heights.sort((a, b) => Math.abs(a.y - score) - Math.abs(b.y - score))[0];
  }

  function onPointerDown(down: PointerEvent): void {
    const [low, high] = model.span;
    const clicked = nearestTo(valuesAt(down));
    let hasPanned = false;
    const pan = ({ clientX }: globalThis.PointerEvent): void => {
      hasPanned ||= Math.abs(clientX - down.clientX) >= DRAG_THRESHOLD;
      zoomTo(editor, tuning, low - (clientX - down.clientX) * plot.inputPerPixel, high - low);
    };
    startDrag(editor.document, down, pan, {
      onEnd: () =>
        !hasPanned &&
        clicked &&
        editor.view.select({ kind: 'option', decision: tuning.decision, option: clicked.id }),
    });
  }

  const nearest = hover && nearestTo(hover);
  return (
    <g className="hover-area">
      <rect
        x={plot.left}
        y={plot.top}
        width={plot.right - plot.left}
        height={plot.bottom - plot.top}
        fill="transparent"
        onPointerMove={(event) =>
          setHover(
            event.buttons
              ? undefined
              : { screen: { x: event.clientX, y: event.clientY }, ...valuesAt(event) },
          )
        }
        onPointerLeave={() => setHover(undefined)}
        onPointerDown={onPointerDown}
        onWheel={(event) =>
          zoomBy(editor, tuning, ZOOM_PER_WHEEL_PIXEL ** -event.deltaY, valuesAt(event).at)
        }
      />
      {hover && nearest && (
        <>
          <circle
            cx={plot.x(hover.at)}
            cy={plot.y(nearest.y)}
            r={4}
            fill={tuning.lookOf(nearest.id).color}
            pointerEvents="none"
          />
          {createPortal(
            <div
              className="breakdown"
              role="tooltip"
              style={{
                left: Math.min(hover.screen.x + 16, innerWidth - TOOLTIP_WIDTH - 8),
                bottom: innerHeight - hover.screen.y + 12,
                maxWidth: TOOLTIP_WIDTH,
              }}
            >
              <Breakdown tuning={tuning} sweep={sweep} id={nearest.id} at={hover.at} />
            </div>,
            document.body,
          )}
        </>
      )}
    </g>
  );
}
