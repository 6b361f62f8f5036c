import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import type { CurveEnd } from '../../runtime/analysis/curve-ends.js';
import { rounded } from '../../runtime/analysis/rounding.js';
import { optionsOf } from '../document/edits/options.js';
import { edit } from '../document/store.js';
import { startDrag } from '../ui/drag.js';

const KEY_STEPS: Record<string, number> = {
  ArrowUp: 0.02,
  ArrowDown: -0.02,
  PageUp: 0.1,
  PageDown: -0.1,
};

interface EndHandleProps {
  label: string;
  decision: string;
  option: string;
  end: CurveEnd;
  color: string;
  /** Its place in the SVG, in pixels. */
  x: number;
  y: number;
  /** The score or curve value that it stands at, and how much of that one pixel is. */
  height: number;
  perPixel: number;
  onGrab?: () => void;
}

/** The end of a line, which sets its curve's `from` or `to` by drag or by arrow key. */
export function EndHandle({
  label,
  decision,
  option,
  end,
  color,
  x,
  y,
  height,
  perPixel,
  onGrab,
}: EndHandleProps): ReactElement {
  function moveTo(wanted: number): void {
    edit((draft) => {
      const { considerations } = optionsOf(draft, decision).find(({ id }) => id === option) ?? {};
      const consideration = considerations?.find(({ id }) => id === end.consideration);
      if (consideration)
        (consideration.curve ??= { type: 'linear' })[end.parameter] = rounded(
          end.valueFor(wanted),
          2,
        );
    });
  }

  function onPointerDown(down: PointerEvent): void {
    startDrag(down, ({ clientY }) => moveTo(height + (down.clientY - clientY) * perPixel));
    onGrab?.();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    moveTo(height + step);
  }

  return (
    <g
      className="end-handle"
      transform={`translate(${x} ${y})`}
      role="slider"
      aria-label={label}
      aria-orientation="vertical"
      aria-valuenow={rounded(height, 3)}
      tabIndex={0}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    >
      <title>{`${label}: ${rounded(height, 2)}. Drag up or down.`}</title>
      <circle r={9} fill="transparent" />
      <circle r={4.5} stroke={color} />
    </g>
  );
}
