/** The rows under the chart that name the winner of each region. */
import type { ReactElement } from 'react';
import type { Region } from '../../../../runtime/design-time/analysis/crossovers.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { shortened } from '../../../ui/wrap-text.js';
import { within } from './chart-model.js';
import { CHARACTER_WIDTH, fitted, NAMES_WIDTH, type MarkProps } from './plot.js';

export const STRIP = { below: 25, height: 20, thinHeight: 15, gap: 3 };
const THIN_CHARACTER_WIDTH = 5.4;

/** The winners as they would be in some other case. */
export interface OtherStrip {
  title: string;
  regions: Region[];
  onClick?: () => void;
}

function Strip({
  tuning,
  plot,
  model,
  top,
  other,
}: MarkProps & { top: number; other?: OtherStrip }): ReactElement {
  const editor = useEditor();
  const { axis, decision, lookOf } = tuning;
  const height = other ? STRIP.thinHeight : STRIP.height;
  const regions = other ? within(model.span, other.regions) : model.regions;
  const letter = other ? THIN_CHARACTER_WIDTH : CHARACTER_WIDTH / 1.08;
  const cells = regions.map(({ from, to, winner }, index) => {
    const width = plot.x(to) - plot.x(from);
    // A thin strip has no markers above it, so it writes its own switch points.
    const edge = other && index < regions.length - 1 ? axis.formatSwitch(to) : '';
    const edgeWidth = edge === '' ? 0 : edge.length * CHARACTER_WIDTH + 4;
    return {
      width,
      edge,
      edgeWidth,
      spare: width - edgeWidth - lookOf(winner).title.length * letter,
    };
  });
  /** A switch point that would cut a name short is written past the switch, if there is room. */
  const isPassedOn = (index: number): boolean =>
    index >= 0 &&
    cells[index]!.spare < 0 &&
    (cells[index + 1]?.spare ?? -1) >= cells[index]!.edgeWidth;
  return (
    <g
      role="list"
      aria-label={other?.title ?? 'Winners'}
      className={other ? 'strip thin' : 'strip'}
      onClick={other?.onClick}
    >
      {regions.map(({ from, to, winner }, index) => {
        const { title, color } = lookOf(winner);
        const { width, edge, edgeWidth } = cells[index]!;
        const label = `${title} from ${axis.formatStretch(from, to)}`;
        const showsEdge = edge !== '' && !isPassedOn(index) && edgeWidth <= width + 4;
        const before = isPassedOn(index - 1) ? cells[index - 1] : undefined;
        const indent = before?.edgeWidth ?? 0;
        const room = width - indent - (showsEdge ? edgeWidth : 0);
        return (
          <g
            key={index}
            role="listitem"
            aria-label={label}
            onClick={() =>
              !other?.onClick &&
              winner !== null &&
              editor.view.select({ kind: 'option', decision, option: winner })
            }
          >
            <title>{label}</title>
            <rect
              x={plot.x(from) + 0.5}
              y={top}
              width={Math.max(width - 1, 1)}
              height={height}
              rx={4}
              fill={color}
            />
            {before && (
              <text className="edge passed-on" x={plot.x(from) + 3} y={top + height / 2}>
                {before.edge}
              </text>
            )}
            <text x={plot.x(from) + indent + room / 2} y={top + height / 2}>
              {shortened(title, Math.floor(room / letter))}
            </text>
            {showsEdge && (
              <text className="edge" x={plot.x(to) - 3} y={top + height / 2}>
                {edge}
              </text>
            )}
          </g>
        );
      })}
      {other && (
        <text className="strip-title" x={plot.right + 8} y={top + height / 2}>
          <title>{other.title}</title>
          {other.title.replace(/^[^:]+/, (name) =>
            fitted(
              name,
              NAMES_WIDTH * 1.15 - 10 - (other.title.length - name.length) * CHARACTER_WIDTH,
            ),
          )}
        </text>
      )}
    </g>
  );
}

export function Strips({ others, ...props }: MarkProps & { others: OtherStrip[] }): ReactElement {
  const top = props.plot.bottom + STRIP.below;
  return (
    <>
      <Strip {...props} top={top} />
      {others.map((other, index) => (
        <Strip
          key={other.title}
          {...props}
          other={other}
          top={top + STRIP.height + STRIP.gap + index * (STRIP.thinHeight + STRIP.gap)}
        />
      ))}
    </>
  );
}
