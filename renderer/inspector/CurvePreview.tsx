import type { ReactElement } from 'react';
import { InputAxis } from '../../runtime/analysis/axis.js';
import { curveEndAt } from '../../runtime/analysis/curve-ends.js';
import type { Consideration } from '../../runtime/brain/scoring/consideration.js';
import { EndHandle } from '../scores/EndHandle.js';
import { useSize } from '../ui/use-size.js';

const HEIGHT = 112;
const PAD = 12;
const SAMPLES = 120;

interface CurvePreviewProps {
  consideration: Consideration;
  decision: string;
  option: string;
  color: string;
}

/** Writes the inputs at a curve's left and right ends. */
export function endLabels({ range }: Consideration): string[] {
  const axis = new InputAxis({ min: Math.min(...range), max: Math.max(...range) });
  return range.map(axis.format);
}

export function CurvePreview({ consideration, ...owner }: CurvePreviewProps): ReactElement {
  const [sizeRef, { width }] = useSize();
  const { curve } = consideration;
  const toX = (x: number): number => PAD + x * (width - 2 * PAD);
  const toY = (value: number): number => HEIGHT - PAD - value * (HEIGHT - 2 * PAD);
  const line = Array.from(
    { length: SAMPLES + 1 },
    (_, step) => `${toX(step / SAMPLES)},${toY(curve.at(step / SAMPLES))}`,
  ).join(' ');
  return (
    <svg ref={sizeRef} className="curve-preview" height={HEIGHT}>
      <polygon
        points={`${toX(0)},${toY(0)} ${line} ${toX(1)},${toY(0)}`}
        fill={owner.color}
        fillOpacity={0.12}
      />
      <polyline
        points={line}
        fill="none"
        stroke={owner.color}
        strokeWidth={2}
        strokeLinejoin="round"
      />
      {endLabels(consideration).map((input, x) => (
        <EndHandle
          key={x}
          {...owner}
          label={`Curve at ${input}`}
          end={curveEndAt(consideration, x)}
          x={toX(x)}
          y={toY(curve.at(x))}
          height={curve.at(x)}
          perPixel={1 / (HEIGHT - 2 * PAD)}
        />
      ))}
    </svg>
  );
}
