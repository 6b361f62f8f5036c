import type { KeyboardEvent, ReactElement } from 'react';
import type { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import type { Picks } from '../../../../runtime/design-time/analysis/tree-picks.js';
import { useDerived } from '../../../core/editor/hooks.js';
import { describeStretch, formatAmong } from '../chart/edge-wording.js';
import { fitted, type Plot } from '../chart/plot.js';
import { lookOfPick } from './pick-look.js';

/** So that a sliver or a single value can be seen and pointed at. */
const LEAST_WIDTH = 5;

interface PickStripProps {
  picks: Picks;
  axis: InputAxis;
  plot: Plot;
  top: number;
  height: number;
  label: string;
  /** Without it, it is a thin strip. */
  onSelect?: (node: string) => void;
}

export function PickStrip({
  picks,
  axis,
  plot,
  top,
  height,
  label,
  onSelect,
}: PickStripProps): ReactElement {
  const derived = useDerived();
  const format = formatAmong(
    axis,
    picks.edges.map(({ at }) => at),
  );
  const cells = picks.regions.map((region) => {
    const wanted = plot.x(region.to) - plot.x(region.from) - 1;
    const width = Math.max(wanted, LEAST_WIDTH);
    const centre = plot.x((region.from + region.to) / 2);
    const { title, color } = lookOfPick(region, derived);
    const text = `${title} ${describeStretch(region, axis, format)}`;
    return {
      region,
      isThin: wanted < width,
      x: centre - width / 2,
      centre,
      width,
      title,
      color,
      text,
    };
  });
  return (
    <g role="list" aria-label={label} className={onSelect ? 'strip picks' : 'strip thin'}>
      {cells.map(({ region, x, centre, width, title, color, text }, index) => {
        const node = region.unknown ?? region.running.at(-1)?.id;
        const select = (): void => (node === undefined ? undefined : onSelect?.(node));
        const onKeyDown = ({ key }: KeyboardEvent): void =>
          key === 'Enter' ? select() : undefined;
        const asButton = onSelect &&
          node !== undefined && {
            role: 'button',
            tabIndex: 0,
            'aria-label': `Select ${text}`,
            onKeyDown,
          };
        return (
          <g key={index} role="listitem" aria-label={text}>
            <g {...asButton} onClick={select}>
              <title>{text}</title>
              <rect {...{ x, width, height }} y={top} rx={4} fill={color} />
              <text x={centre} y={top + height / 2}>
                {fitted(title, width)}
              </text>
            </g>
          </g>
        );
      })}
      {cells.map(
        ({ isThin, x, width, color }, index) =>
          // Drawn again, over its neighbours.
          isThin && (
            <rect
              key={index}
              className="sliver"
              {...{ x, width, height }}
              y={top}
              rx={2}
              fill={color}
            />
          ),
      )}
    </g>
  );
}
