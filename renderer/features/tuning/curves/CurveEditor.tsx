import type { KeyboardEvent, MouseEvent, PointerEvent, ReactElement } from 'react';
import { clamp, clamp01 } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { rounded, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Point } from '../../../../schemas/format/editor.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { DocumentState } from '../../../core/document/document.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { deleteAt } from '../../../core/losses/ask.js';
import { endsOf } from '../../../../schemas/format/curve-ends.js';
import { startDrag } from '../../../ui/drag.js';
import { useSize } from '../../../ui/use-size.js';
import { addPoint, setCurveNumbers, type EditedCurve } from './actions.js';
import { handlesOf, type CurveHandle } from './handles.js';
import { useEditedCurve } from './use-edited-curve.js';

const HEIGHT = 132;
const PAD = { side: 12, top: 12, bottom: 24 };
const SAMPLES = 160;
const KEY_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -0.02, y: 0 },
  ArrowRight: { x: 0.02, y: 0 },
  ArrowUp: { x: 0, y: 0.02 },
  ArrowDown: { x: 0, y: -0.02 },
};

export function curveLine(at: (x: number) => number, place: (point: Point) => Point): string {
  return Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const { x, y } = place({ x: step / SAMPLES, y: at(step / SAMPLES) });
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  }).join(' ');
}

/** The lowest input is on the left, also where the range runs backwards. */
function Drawing({ edited, color }: { edited: EditedCurve; color: string }): ReactElement {
  const editor = useEditor();
  const { stored, curve, compiled } = edited;
  const [sizeRef, { width }] = useSize();
  const sign = compiled.range[0] > compiled.range[1] ? -1 : 1;
  const scale = { x: sign * (width - 2 * PAD.side), y: PAD.top + PAD.bottom - HEIGHT };
  const origin = { x: sign > 0 ? PAD.side : width - PAD.side, y: HEIGHT - PAD.bottom };
  const place = ({ x, y }: Point): Point => ({
    x: clamp(origin.x + x * scale.x, 4, width - 4),
    y: clamp(origin.y + y * scale.y, 4, HEIGHT - 4),
  });
  const line = curveLine(compiled.curve.at, place);

  function move(handle: CurveHandle, by: Point): void {
    const numbers = handle.moveTo({ x: handle.x + by.x, y: handle.y + by.y });
    setCurveNumbers(
      editor,
      edited,
      numbers.map(([at, value]) => [
        at,
        Math.abs(value) < 10 ? rounded(value, 2) : significant(value, 3),
      ]),
    );
  }

  function onPointerDown(down: PointerEvent, handle: CurveHandle): void {
    startDrag(editor.document, down, ({ clientX, clientY }) =>
      move(handle, {
        x: (clientX - down.clientX) / scale.x,
        y: (clientY - down.clientY) / scale.y,
      }),
    );
  }

  function onKeyDown(event: KeyboardEvent, handle: CurveHandle): void {
    const step = own(KEY_STEPS, event.key);
    if (step) move(handle, { x: sign * step.x, y: step.y });
    else if (handle.point !== undefined && ['Delete', 'Backspace'].includes(event.key))
      deleteAt(editor, [...stored, 'keys', handle.point], `point ${handle.point + 1}`);
    else return;
    event.preventDefault();
  }

  function onDoubleClick({ clientX, currentTarget }: MouseEvent): void {
    if (curve.type === 'points')
      addPoint(
        editor,
        edited,
        clamp01((clientX - currentTarget.getBoundingClientRect().left - origin.x) / scale.x),
      );
  }

  return (
    <svg
      ref={sizeRef}
      className="curve-editor"
      height={HEIGHT}
      role="group"
      aria-label="Curve"
      onDoubleClick={onDoubleClick}
    >
      {width > 0 && (
        <>
          <polygon
            points={`${origin.x},${origin.y} ${line} ${origin.x + scale.x},${origin.y}`}
            fill={color}
            fillOpacity={0.12}
          />
          <polyline
            points={line}
            fill="none"
            stroke={color}
            strokeWidth={2}
            strokeLinejoin="round"
          />
          {endsOf(compiled.range).map((text, end) => {
            const isLeft = (end === 0) === sign > 0;
            return (
              <text
                key={end}
                x={isLeft ? 6 : width - 6}
                y={HEIGHT - 6}
                textAnchor={isLeft ? 'start' : 'end'}
              >
                {text}
              </text>
            );
          })}
          {handlesOf(curve, compiled).map((handle) => {
            const [at, stem] = [place(handle), handle.stem && place(handle.stem)];
            return (
              <g key={handle.label}>
                {stem && <line className="stem" x1={stem.x} y1={stem.y} x2={at.x} y2={at.y} />}
                <g
                  className={`handle ${handle.moves}`}
                  transform={`translate(${at.x} ${at.y})`}
                  role="slider"
                  aria-label={handle.label}
                  aria-valuenow={rounded(handle.moves === 'horizontal' ? handle.x : handle.y, 3)}
                  tabIndex={0}
                  onPointerDown={(event) => onPointerDown(event, handle)}
                  onKeyDown={(event) => onKeyDown(event, handle)}
                >
                  <title>{handle.label}</title>
                  <circle r={8} fill="transparent" />
                  <circle r={stem ? 3.5 : 4.5} stroke={stem ? 'var(--soft)' : color} />
                </g>
              </g>
            );
          })}
        </>
      )}
    </svg>
  );
}

const instantProject = ({ history }: DocumentState): Project => history.present;

export function CurveEditor({
  path,
  color,
}: {
  path: Path;
  color: string;
}): ReactElement | undefined {
  const edited = useEditedCurve(path, instantProject);
  return edited && <Drawing edited={edited} color={color} />;
}
