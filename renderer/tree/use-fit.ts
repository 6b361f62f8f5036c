import { getViewportForBounds, useReactFlow } from '@xyflow/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { create } from 'zustand';
import type { Size } from '../ui/use-size.js';
import { NODE_HEIGHT, NODE_WIDTH, type Positions } from './layout.js';

export const MIN_ZOOM = 0.1;
const MARGIN = { x: '20px', top: '48px', bottom: '20px' } as const;

const useFitRequests = create(() => 0);

export function fitTree(): void {
  useFitRequests.setState((count) => count + 1, true);
}

/**
 * Keeps the whole tree in view as it grows, until the designer pans or zooms; from then on only
 * the selected node is brought into view. Gives the handler for React Flow's `onMove`.
 */
export function useFit(
  positions: Positions,
  size: Size,
  selectedId: string | undefined,
): (event: unknown) => void {
  const flow = useReactFlow();
  const requests = useFitRequests();
  const freedAt = useRef<number>(undefined);
  const corners = [...positions.values()];
  const [left, right] = extent(corners.map(({ x }) => x));
  const [top, bottom] = extent(corners.map(({ y }) => y));

  useEffect(() => {
    if (freedAt.current === requests || size.width === 0) return;
    const bounds = {
      x: left,
      y: top,
      width: right - left + NODE_WIDTH,
      height: bottom - top + NODE_HEIGHT,
    };
    void flow.setViewport(
      getViewportForBounds(bounds, size.width, size.height, MIN_ZOOM, 1, MARGIN),
    );
  }, [flow, requests, size, left, right, top, bottom]);

  const reveal = useEffectEvent((id: string) => {
    const corner = positions.get(id);
    if (!corner || freedAt.current !== requests) return;
    const { x, y, zoom } = flow.getViewport();
    const centre = { x: corner.x + NODE_WIDTH / 2, y: corner.y + NODE_HEIGHT / 2 };
    const isWithin = (at: number, room: number): boolean =>
      at > -NODE_WIDTH * zoom * 0.5 && at < room + NODE_HEIGHT * zoom * 0.5;
    if (!isWithin(x + centre.x * zoom, size.width) || !isWithin(y + centre.y * zoom, size.height)) {
      void flow.setCenter(centre.x, centre.y, { zoom });
    }
  });
  useEffect(() => {
    if (selectedId !== undefined) reveal(selectedId);
  }, [selectedId]);

  // React Flow passes an event only when the designer moved the view.
  return (event) => {
    if (event) freedAt.current = requests;
  };
}

function extent(values: number[]): [number, number] {
  const [first = 0] = values;
  return values.reduce(
    ([low, high], value) => [Math.min(low, value), Math.max(high, value)],
    [first, first],
  );
}
