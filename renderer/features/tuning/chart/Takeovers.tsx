import { useId, type ReactElement } from 'react';
import type { Takeover } from '../../../../runtime/design-time/analysis/takeovers.js';
import { ifRoleOf, type NodePlace } from '../../../../schemas/format/node-places.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { closeInOnSelection, focusTree } from '../../../core/navigation/tree-canvas.js';
import { nodeSummary, nodeTitle } from '../../../core/wording/nodes.js';
import { EdgeMarks, PILL } from './EdgeMarks.js';
import { selectFromChart } from '../situation/charted-tree.js';
import { describeStretch, formatAmong } from './edge-wording.js';
import { CHARACTER_WIDTH, fitted, type MarkProps } from './plot.js';
import { STRIP } from './Strips.js';

const LEAST_WIDTH = 2;

/** By what runs instead. Where that is not known, by the branch, or by the test that bars the way. */
function describeTakeover(place: NodePlace, instead: NodePlace[], leading: string[]): string {
  const { node, parent } = place;
  const isTest = ['if', 'else if'].includes(ifRoleOf(place) ?? '');
  const bars = isTest || parent?.node.type === 'sequence' || leading.includes(node.id!);
  if (instead.length > 0)
    return `${instead.map((each) => nodeTitle(each.node)).join(' + ')} takes over`;
  return bars ? `Not asked: ${node.label ?? nodeSummary(node)}` : `${nodeTitle(node)} takes over`;
}

/** Hatches the stretches in which the tree never asks this decision. */
export function Takeovers({
  tuning: { axis, treePath },
  model,
  plot,
  takeovers,
}: MarkProps & { takeovers: Takeover[] }): ReactElement {
  const editor = useEditor();
  const { nodes } = useDerived();
  const hatch = useId();
  const height = plot.bottom - plot.top;
  const [low, high] = model.span;
  const edges = [...new Set(takeovers.flatMap((each) => each.edges))];
  const format = formatAmong(
    axis,
    edges.map(({ at }) => at),
  );
  /** The edges' labels have the top of the plot. */
  const free = { top: plot.top + PILL.height + 6, height: height - PILL.height - 6 };
  function show(id: string): void {
    selectFromChart(editor, { kind: 'node', id });
    focusTree(editor);
    closeInOnSelection(editor);
  }
  return (
    <>
      <g role="list" aria-label="Taken over by the tree">
        <pattern
          id={hatch}
          width={7}
          height={7}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width={7} height={7} fill="var(--panel)" fillOpacity={0.62} />
          <rect width={1.2} height={7} fill="var(--muted)" fillOpacity={0.7} />
        </pattern>
        {takeovers.map(({ from, to, node, instead }, index) => {
          const place = nodes.get(node);
          if (!place || to < low || from > high) return null;
          const running = instead.flatMap((id) => nodes.get(id) ?? []);
          const text = describeTakeover(place, running, treePath?.leading ?? []);
          const label = `${text} ${describeStretch({ from, to }, axis, format)}`;
          const x = plot.x(Math.max(from, low));
          const width = Math.max(plot.x(Math.min(to, high)) - x, LEAST_WIDTH);
          const isUpright = text.length * CHARACTER_WIDTH > width && width < free.height;
          // A name wider than its stretch would run into its neighbour's.
          const isCrowded =
            width < 12 &&
            takeovers.some((other, at) => at !== index && Math.abs(plot.x(other.from) - x) < 12);
          return (
            <g key={index} className="takeover" role="listitem" aria-label={label}>
              <rect x={x} y={plot.top} width={width} height={height} fill={`url(#${hatch})`} />
              <rect
                x={x}
                y={plot.bottom + STRIP.below}
                width={width}
                height={STRIP.height}
                opacity={0.45}
                fill={`url(#${hatch})`}
              />
              <text
                transform={`translate(${x + width / 2} ${free.top + (isUpright ? free.height / 2 : 8)}) rotate(${isUpright ? -90 : 0})`}
                onClick={() => show(node)}
              >
                <title>{label}</title>
                {isCrowded ? '' : fitted(text, isUpright ? free.height : width)}
              </text>
            </g>
          );
        })}
      </g>
      {edges.length > 0 && <EdgeMarks {...{ edges, axis, plot }} top={plot.top + 3} />}
    </>
  );
}
