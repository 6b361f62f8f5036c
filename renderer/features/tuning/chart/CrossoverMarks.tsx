import clsx from 'clsx';
import { Pin } from 'lucide-react';
import type { KeyboardEvent, PointerEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import { niceStep, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { DRAG_THRESHOLD } from '../../../ui/drag.js';
import { CrossoverMove, useOpenMove } from '../crossovers/move.js';
import { pinOf } from '../crossovers/pins.js';
import { useSelectedCrossover } from '../crossovers/use-crossovers.js';
import { describePair } from '../situation/wording.js';
import { CHARACTER_WIDTH, type MarkProps } from './plot.js';
import { spread } from './spread.js';

const PILL = { width: 48, height: 19, gap: 3 };
const LEAST_MARK_GAP = 14;
const PIN_SIZE = 11;

/** Dragged crossovers land on round values, a hundredth of the shown stretch apart. */
function snapping({ tuning: { axis }, model: { span } }: MarkProps): {
  step: number;
  snap: (at: number) => number;
} {
  const step = axis.isInteger ? 1 : niceStep((span[1] - span[0]) / 100);
  const offset = axis.isInteger ? 0.5 : 0;
  const margin = step - offset;
  return {
    step,
    snap: (at) =>
      significant(
        clamp(
          Math.round((at - offset) / step) * step + offset,
          axis.range[0] + margin,
          axis.range[1] - margin,
        ),
        12,
      ),
  };
}

interface MarkerProps extends MarkProps {
  crossover: Crossover & { score: number };
  pill: { centre: number; width: number } | undefined;
  isSelected: boolean;
  isPinned: boolean;
}

function Marker(props: MarkerProps): ReactElement {
  const editor = useEditor();
  const { tuning, plot, pill, isSelected, isPinned } = props;
  const { score, ...crossover } = props.crossover;
  const { axis, decision, lookOf } = tuning;
  const { step, snap } = snapping(props);
  const [x, text] = [plot.x(crossover.at), axis.formatSwitch(crossover.at)];
  const pillTop = plot.top - PILL.height - 9;
  const choose = (): void => editor.view.select({ kind: 'crossover', decision, ...crossover });

  function onPointerDown(down: PointerEvent): void {
    let move: CrossoverMove | undefined;
    let at: number | undefined;
    const onMove = ({ clientX }: globalThis.PointerEvent): void => {
      const next = snap(crossover.at + (clientX - down.clientX) * plot.inputPerPixel);
      if (next === at || (!move && Math.abs(clientX - down.clientX) < DRAG_THRESHOLD)) return;
      (move ??= new CrossoverMove(editor, tuning, crossover)).to((at = next), true);
    };
    const onCancel = (): void => {
      move?.cancel();
      at = undefined;
    };
    plot.drag(editor, down, onMove, { onCancel, onEnd: () => at !== undefined && move?.to(at) });
    choose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const sign = own({ ArrowLeft: -1, ArrowRight: 1 }, event.key);
    const startsNumber = /^[\d.,-]$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (sign === undefined && event.key !== 'Enter' && !startsNumber) return;
    // A digit is left to land in the field.
    if (startsNumber) event.stopPropagation();
    else event.preventDefault();
    flushSync(choose);
    if (sign === undefined) focusInspector(editor);
    else new CrossoverMove(editor, tuning, crossover).to(snap(crossover.at + sign * step));
  }

  return (
    <g
      role="listitem"
      aria-label={`${lookOf(crossover.below).title} below ${text}, ${lookOf(crossover.above).title} above`}
    >
      <g
        className={clsx('crossover', { selected: isSelected, pinned: isPinned })}
        role="slider"
        aria-label={describePair(tuning, crossover)}
        aria-valuenow={crossover.at}
        aria-readonly={isPinned || undefined}
        tabIndex={0}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
        onDoubleClick={() => focusInspector(editor)}
      >
        <polyline
          points={`${pill?.centre ?? x},${pillTop + PILL.height} ${x},${plot.top} ${x},${plot.bottom}`}
        />
        <path d={`M${x} ${Math.min(plot.y(score), plot.bottom) - 7}l7 7l-7 7l-7 -7z`} />
        {pill && (
          <>
            <rect
              x={pill.centre - pill.width / 2}
              y={pillTop}
              width={pill.width}
              height={PILL.height}
              rx={PILL.height / 2}
            />
            {isPinned && (
              <Pin
                size={PIN_SIZE}
                x={pill.centre - pill.width / 2 + 5}
                y={pillTop + (PILL.height - PIN_SIZE) / 2}
              />
            )}
            <text x={pill.centre + (isPinned ? PIN_SIZE / 2 : 0)} y={pillTop + PILL.height / 2}>
              {text}
            </text>
          </>
        )}
      </g>
    </g>
  );
}

/** Follows the pointer at once, while the solver catches up or refuses. */
function GoalLine({ plot }: MarkProps): ReactElement | null {
  const { goal, isDragging, refusal } = useOpenMove();
  if (!goal || !isDragging) return null;
  return (
    <line
      className={clsx('goal', { refused: refusal })}
      x1={plot.x(goal.at)}
      x2={plot.x(goal.at)}
      y1={plot.top}
      y2={plot.bottom}
    />
  );
}

export function CrossoverMarks(props: MarkProps): ReactElement {
  const {
    tuning: { axis, decision },
    model: { crossovers, allCrossovers },
    plot,
  } = props;
  const selected = useSelectedCrossover(decision, allCrossovers);
  const longest = Math.max(0, ...crossovers.map(({ at }) => axis.formatSwitch(at).length));
  const project = useProject();
  const pinned = crossovers.filter((each) => pinOf(project, props.tuning, each) !== undefined);
  const width =
    Math.max(PILL.width, longest * CHARACTER_WIDTH + 14) + (pinned.length > 0 ? PIN_SIZE : 0);
  const room = Math.max(plot.right - plot.left, 1);
  // With more crossovers than there is room for, every second or third one is labelled.
  const stride = Math.ceil((crossovers.length * (width + PILL.gap)) / room);
  const labelled = crossovers.filter((_, index) => index % stride === 0);
  const centres = spread(
    labelled.map(({ at }) => plot.x(at)),
    width + PILL.gap,
    plot.left,
    plot.right,
  );
  return (
    <>
      <GoalLine {...props} />
      <g role="list" aria-label="Crossovers">
        {(crossovers.length > room / LEAST_MARK_GAP ? labelled : crossovers).map(
          (crossover, index) => {
            const centre = centres[labelled.indexOf(crossover)];
            return (
              <Marker
                key={index}
                {...props}
                crossover={crossover}
                pill={centre === undefined ? undefined : { centre, width }}
                isPinned={pinned.includes(crossover)}
                isSelected={crossover.at === selected?.at}
              />
            );
          },
        )}
      </g>
    </>
  );
}
