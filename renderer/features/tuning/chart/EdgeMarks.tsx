import clsx from 'clsx';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import { niceStep, significant } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Edge } from '../../../../runtime/design-time/analysis/tree-sweep.js';
import type { Selection } from '../../../core/document/selection.js';
import { useDerived, useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { DRAG_THRESHOLD } from '../../../ui/drag.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { CHARACTER_WIDTH, type Plot } from './plot.js';
import { spread } from './spread.js';
import { EdgeMove, edgeMoveStore } from './edge-move.js';
import { selectFromChart } from '../situation/charted-tree.js';
import { describeEdge, edgeLabel, formatAmong } from './edge-wording.js';

export const PILL = { width: 48, height: 19, gap: 3 };
const FIELD = { width: 72, height: 26 };

interface EdgeMarksProps {
  edges: Edge[];
  axis: InputAxis;
  plot: Plot;
  /** Of the labels. */
  top: number;
  /** The charted tree, unless this is a decision's chart. */
  tree?: string;
}

function selectionOf({ node, test }: Edge): Selection | undefined {
  if (node === undefined) return undefined;
  const [field, index] = test?.field ?? [];
  return field === 'transitions'
    ? { kind: 'transition', machine: node, index: Number(index) }
    : { kind: 'node', id: node };
}

function Marker(
  props: EdgeMarksProps & { edge: Edge; text: string; centre: number; width: number },
): ReactElement {
  const { edge, axis, plot, top, tree, text, centre, width } = props;
  const [editor, derived] = [useEditor(), useDerived()];
  /** While the field is open. Its arrows make several goals, all from where the edge began. */
  const [typed, setTyped] = useState<EdgeMove>();
  const slider = useRef<SVGGElement>(null);
  /** Presses in a row are one move, since the next may come before the chart has caught up. */
  const last = useRef<{ goal: number; move: EdgeMove }>(undefined);
  const step = axis.isInteger ? 1 : niceStep((plot.inputs[1] - plot.inputs[0]) / 100);
  const offset = axis.isInteger ? 0.5 : 0;
  const [low, high] = [axis.range[0] + step - offset, axis.range[1] - step + offset];
  const snap = (at: number): number =>
    significant(clamp(Math.round((at - offset) / step) * step + offset, low, high), 12);
  const name = describeEdge(edge, derived);

  const startTyping = (): void => setTyped(new EdgeMove(editor, edge, axis));

  function select(): void {
    const selection = selectionOf(edge);
    if (selection) selectFromChart(editor, selection, tree);
  }

  function onPointerDown(down: PointerEvent): void {
    let move: EdgeMove | undefined;
    let at: number | undefined;
    const onMove = ({ clientX }: globalThis.PointerEvent): void => {
      const next = snap(edge.at + (clientX - down.clientX) * plot.inputPerPixel);
      if (next === at || (!move && Math.abs(clientX - down.clientX) < DRAG_THRESHOLD)) return;
      (move ??= new EdgeMove(editor, edge, axis)).to((at = next), true);
    };
    plot.drag(editor, down, onMove, {
      onCancel: () => move?.cancel(),
      onEnd: () => (move ? edgeMoveStore(editor).setState({ goal: undefined }) : select()),
    });
  }

  function nudge(sign: number): void {
    const pending = last.current?.move.isOpen ? last.current : undefined;
    const goal = snap((pending?.goal ?? edge.at) + sign * step);
    const move = pending?.move ?? new EdgeMove(editor, edge, axis);
    last.current = move.to(goal) ? { goal, move } : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const sign = own({ ArrowLeft: -1, ArrowRight: 1 }, event.key);
    const startsNumber = /^[\d.,-]$/.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (sign === undefined && !['Enter', ' '].includes(event.key) && !startsNumber) return;
    event.stopPropagation();
    // A digit is left to land in the field.
    if (!startsNumber) event.preventDefault();
    if (sign !== undefined) nudge(sign);
    else if (event.key === ' ') select();
    else flushSync(startTyping);
  }

  const x = plot.x(edge.at);
  return (
    <g role="listitem" aria-label={`${name}, at ${text}`}>
      <g
        ref={slider}
        className="crossover"
        role="slider"
        aria-label={name}
        aria-valuenow={edge.at}
        aria-valuemin={axis.range[0]}
        aria-valuemax={axis.range[1]}
        aria-valuetext={text}
        tabIndex={0}
        {...{ onPointerDown, onKeyDown }}
        onBlur={() => (last.current = undefined)}
        onDoubleClick={startTyping}
      >
        <title>{`${name}. Drag it, or type where it should be.`}</title>
        <polyline
          points={`${centre},${top + PILL.height} ${x},${top + PILL.height + 7} ${x},${plot.bottom}`}
        />
        <rect
          x={centre - width / 2}
          y={top}
          width={width}
          height={PILL.height}
          rx={PILL.height / 2}
        />
        <text x={centre} y={top + PILL.height / 2}>
          {text}
        </text>
      </g>
      {typed && (
        <foreignObject className="edge-field" x={centre - FIELD.width / 2} y={top - 3} {...FIELD}>
          <NumberInput
            takesFocus
            isRequired
            label={`Move ${name} to`}
            value={axis.isInteger ? Math.ceil(edge.at) : edge.at}
            unit={{
              percentOf: axis.range,
              isPercentage: axis.isPercentage,
              isWhole: axis.isInteger,
              limits: [axis.range[0] + 2 * offset, axis.range[1]],
            }}
            onChange={(at) => typed.to(axis.isInteger ? Math.ceil(at!) - offset : at!)}
            onDone={(byKey) => {
              setTyped(undefined);
              if (byKey) slider.current?.focus();
            }}
          />
        </foreignObject>
      )}
    </g>
  );
}

/** Keeps a marker, and so the focus, with its test while edges come and go. */
function keysOf(edges: Edge[]): string[] {
  const counts = new Map<string, number>();
  return edges.map(({ node, test }) => {
    const key = JSON.stringify([node, test?.field]);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return key + counts.get(key)!;
  });
}

export function EdgeMarks(props: EdgeMarksProps): ReactElement {
  const { axis, plot, top } = props;
  const { goal, note } = useEditorStore(edgeMoveStore);
  const all = props.edges.filter(({ at }) => at >= plot.inputs[0] && at <= plot.inputs[1]);
  const format = formatAmong(
    axis,
    all.map(({ at }) => at),
  );
  const longest = all.reduce(
    (most, edge) => Math.max(most, edgeLabel(edge, axis, format).length),
    0,
  );
  const width = Math.max(PILL.width, longest * CHARACTER_WIDTH + 14);
  const [first, end] = [Math.max(plot.left, width / 2), plot.right];
  // With more edges than there is room for, every second or third one is labelled.
  const stride = Math.ceil(
    all.length / (1 + Math.floor(Math.max(end - first, 0) / (width + PILL.gap))),
  );
  const edges = all.filter((_, index) => index % stride === 0);
  const centres = spread(
    edges.map(({ at }) => plot.x(at)),
    width + PILL.gap,
    first,
    end,
  );
  const keys = keysOf(edges);
  return (
    <>
      {goal !== undefined && (
        <line
          className={clsx('goal', { refused: note?.isRefusal })}
          x1={plot.x(goal)}
          x2={plot.x(goal)}
          y1={top + PILL.height}
          y2={plot.bottom}
        />
      )}
      <g role="list" aria-label="Edges">
        {edges.map((edge, index) => (
          <Marker
            key={keys[index]}
            {...props}
            {...{ edge, width }}
            text={edgeLabel(edge, axis, format)}
            centre={centres[index]!}
          />
        ))}
      </g>
    </>
  );
}
