import { useId, type ReactElement } from 'react';
import type { Takeover } from '../../../../runtime/design-time/analysis/takeovers.js';
import { branchOf, type NodePlace } from '../../../../schemas/format/node-places.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { goTo } from '../../../core/navigation/places.js';
import { nodeSummary, nodeTitle } from '../../../core/wording/nodes.js';
import { within } from './chart-model.js';
import { CHARACTER_WIDTH, fitted, type MarkProps } from './plot.js';
import { STRIP } from './Strips.js';

/** A branch that has no label goes by what it does. */
function describeTakeover({ node, parent }: NodePlace, leading: string[]): string {
  const bars = parent?.node.type === 'sequence' || leading.includes(node.id!);
  if (bars) return `Not asked: ${node.label ?? nodeSummary(node)}`;
  const action = branchOf(node).find(({ type }) => type === 'action');
  return `${nodeTitle(node.label === undefined && action ? action : node)} takes over`;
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
  return (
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
      {within(model.span, takeovers).map(({ from, to, node }) => {
        const place = nodes.get(node);
        if (!place) return null;
        const text = describeTakeover(place, treePath?.leading ?? []);
        const [x, width] = [plot.x(from), plot.x(to) - plot.x(from)];
        const isUpright = text.length * CHARACTER_WIDTH > width && width < height;
        return (
          <g
            key={from}
            className="takeover"
            role="listitem"
            aria-label={`${text} from ${axis.formatStretch(from, to)}`}
          >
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
              transform={`translate(${x + width / 2} ${plot.top + (isUpright ? height / 2 : 12)}) rotate(${isUpright ? -90 : 0})`}
              onClick={() => goTo(editor, { kind: 'node', id: node })}
            >
              <title>{`${text} from ${axis.formatStretch(from, to)}`}</title>
              {fitted(text, isUpright ? height : width)}
            </text>
          </g>
        );
      })}
    </g>
  );
}
