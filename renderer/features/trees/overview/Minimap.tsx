import { useViewportStore } from '@xyflow/react';
import { useEffect, useRef, type PointerEvent, type ReactElement } from 'react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { canvasHandle } from '../../../core/navigation/tree-canvas.js';
import { wiped } from '../../../ui/canvas.js';
import { resolveColors } from '../../../ui/colors.js';
import type { Box } from '../../../ui/geometry.js';
import { usePreferences } from '../../../ui/preferences.js';
import { boxInView, cardBox } from '../layout/geometry.js';
import { thinned, type Block } from './blocks.js';

const SIZE = { width: 132, height: 64 };
const MARGIN = 6;
const LEAST_WINDOW = 5;

/** The tree is stretched to fill it, since a large one is far wider than it is tall. */
function onMap(box: Box, bounds: Box): Box {
  const across = (SIZE.width - 2 * MARGIN) / bounds.width;
  const down = (SIZE.height - 2 * MARGIN) / bounds.height;
  return {
    x: MARGIN + (box.x - bounds.x) * across,
    y: MARGIN + (box.y - bounds.y) * down,
    width: box.width * across,
    height: box.height * down,
  };
}

/** The part of the tree that is in view. */
function Window({ bounds }: { bounds: Box }): ReactElement {
  const {
    transform: [x, y, zoom],
    width,
    height,
  } = useViewportStore();
  const box = onMap(boxInView({ x, y, width, height, zoom }), bounds);
  const left = clamp(box.x, 0, SIZE.width - LEAST_WINDOW);
  const top = clamp(box.y, 0, SIZE.height - LEAST_WINDOW);
  const right = clamp(box.x + box.width, left + LEAST_WINDOW, SIZE.width);
  const bottom = clamp(box.y + box.height, top + LEAST_WINDOW, SIZE.height);
  return <i style={{ left, top, width: right - left, height: bottom - top }} />;
}

export function Minimap({ blocks, bounds }: { blocks: Block[]; bounds: Box }): ReactElement {
  const editor = useEditor();
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = usePreferences((state) => state.theme);

  useEffect(() => {
    const context = wiped(canvas.current, SIZE);
    if (!context) return;
    context.globalAlpha = 0.65;
    const pixel = { width: bounds.width / SIZE.width / 2, height: bounds.height / SIZE.height / 2 };
    for (const block of thinned(blocks, pixel)) {
      const { x, y, width, height } = onMap(cardBox(block), bounds);
      context.fillStyle = resolveColors(block.color);
      context.fillRect(x, y, Math.max(width, 0.5), Math.max(height, 0.5));
    }
  }, [blocks, bounds, theme]);

  function goThere({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = canvas.current!.getBoundingClientRect();
    const share = (pixels: number, side: number): number =>
      clamp((pixels - MARGIN) / (side - 2 * MARGIN), 0, 1);
    canvasHandle(editor).current?.centreOn({
      x: bounds.x + share(clientX - left, SIZE.width) * bounds.width,
      y: bounds.y + share(clientY - top, SIZE.height) * bounds.height,
    });
  }

  return (
    <div
      className="minimap"
      style={SIZE}
      title="Minimap"
      aria-hidden
      onPointerDown={(down) => {
        if (down.button === 0) down.currentTarget.setPointerCapture(down.pointerId);
        goThere(down);
      }}
      onPointerMove={goThere}
      onWheel={({ deltaY }) => canvasHandle(editor).current?.zoomBy(2 ** (-deltaY / 500))}
    >
      <canvas ref={canvas} />
      <Window bounds={bounds} />
    </div>
  );
}
