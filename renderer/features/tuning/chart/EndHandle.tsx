import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { CurveEnd } from '../../../../runtime/design-time/analysis/curve-ends.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { pathOfPlace } from '../../../../schemas/fit/index.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { optionsOf } from '../../../core/edits/options.js';
import { writeNumber } from '../../../core/variants/active.js';
import type { Plot } from './plot.js';

const KEY_STEPS = { ArrowUp: 0.02, ArrowDown: -0.02, PageUp: 0.1, PageDown: -0.1 };

interface EndHandleProps {
  label: string;
  decision: string;
  option: string;
  end: CurveEnd & Point;
  color: string;
  plot: Plot;
}

/** The end of a line, which sets its curve's `from` or `to` by drag or by arrow key. */
export function EndHandle({
  label,
  decision,
  option,
  end,
  color,
  plot,
}: EndHandleProps): ReactElement {
  const editor = useEditor();
  function moveTo(score: number): void {
    const { considerations = [] } =
      optionsOf(editor.project, decision).find(({ id }) => id === option) ?? {};
    const consideration = considerations.findIndex(({ id }) => id === end.consideration);
    const value = rounded(end.valueFor(score), 2);
    if (consideration >= 0)
      writeNumber(
        editor,
        pathOfPlace(editor.project, decision, { option, consideration, name: end.parameter }),
        value,
      );
  }

  function onPointerDown(down: PointerEvent): void {
    plot.drag(editor, down, ({ clientY }) =>
      moveTo(end.y + (down.clientY - clientY) * plot.scorePerPixel),
    );
    editor.view.select({ kind: 'option', decision, option });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = own(KEY_STEPS, event.key);
    if (step === undefined) return;
    event.preventDefault();
    moveTo(end.y + step * (plot.scores[1] - plot.scores[0]));
  }

  return (
    <g
      className="handle vertical"
      transform={`translate(${plot.x(end.x)} ${plot.y(end.y)})`}
      role="slider"
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={rounded(end.y, 3)}
      tabIndex={0}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      <title>{`${label}: ${rounded(end.y, 2)}. Drag up or down.`}</title>
      <circle r={9} fill="transparent" />
      <circle r={4.5} stroke={color} />
    </g>
  );
}
