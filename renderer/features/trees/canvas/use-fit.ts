import { getViewportForBounds, useReactFlow, type OnMove, type Viewport } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { Point } from '../../../../schemas/format/editor.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { perEditor } from '../../../core/editor/state.js';
import type { Box } from '../../../ui/geometry.js';
import type { Size } from '../../../ui/use-size.js';
import { centreOf } from '../layout/geometry.js';

/** Shows a row of as many nodes as a tree may have. */
export const MIN_ZOOM = 0.00002;
/** Only a fit that was asked for goes further out than this. */
const READABLE_ZOOM = 0.5;
/** Below this not even those titles can be read. */
const TITLES_ZOOM = 0.36;
/** Where less of a tree than this could be read at once, a fit is for seeing its shape. */
const LEAST_SHARE = 1 / 3;
const MARGIN = { x: '28px', top: '44px', bottom: '16px' } as const;
/** A growing tree that comes nearer than this to an edge is fitted again. */
const EDGE = 14;

/** Something that was searched for is shown at least this large. */
const CLOSE_ZOOM = 0.8;
const REVEAL_MARGIN = 56;

/** The views that the designer has panned or zoomed, kept for when their tab is shown again. */
const chosenViewsOf = perEditor(({ document }) => {
  const views = new Map<string, Viewport>();
  document.onRename(({ scope, from, to }) => {
    const view = views.get(canvasName(scope, from));
    if (view) views.set(canvasName(scope, to), view);
  });
  return views;
});

export function forgetChosenViews(editor: Editor): void {
  chosenViewsOf(editor).clear();
}

/** After the tree or the state machine that it shows. */
export const canvasName = (scope: Path, name: string): string => JSON.stringify([...scope, name]);

export interface FitSubject {
  /** Tells this canvas from the others. */
  name: string;
  bounds: Box;
  /** What is selected, which is brought into view. */
  focus: Box | undefined;
  /** What to show when nothing is selected and not all fits. */
  anchor?: Box;
}

interface Fitting {
  onMove: OnMove;
  fit: () => void;
  zoomBy: (factor: number) => void;
  centreOn: (point: Point, zoom?: number) => void;
  closeIn: () => void;
}

/** Keeps everything in view as it grows, until the designer pans or zooms, and then the focus. */
export function useFit({ name, bounds, focus, anchor }: FitSubject, size: Size): Fitting {
  const flow = useReactFlow();
  const chosenViews = chosenViewsOf(useEditor());

  function isInView(box: Box, { x, y, zoom }: Viewport, edge = 0): boolean {
    const [left, top] = [x + box.x * zoom, y + box.y * zoom];
    return (
      left >= edge &&
      top >= 30 &&
      left + box.width * zoom <= size.width - edge &&
      top + box.height * zoom <= size.height - edge
    );
  }

  function fitted(leastZoom: number): Viewport {
    return getViewportForBounds(bounds, size.width, size.height, leastZoom, 1, MARGIN);
  }

  /** Pans no further than it must. */
  function showing(box: Box | undefined, view: Viewport): Viewport {
    if (!box || isInView(box, view)) return view;
    const { zoom } = view;
    const pan = (now: number, start: number, length: number, room: number): number =>
      clamp(now, REVEAL_MARGIN - start * zoom, room - REVEAL_MARGIN - (start + length) * zoom);
    return {
      zoom,
      x: pan(view.x, box.x, box.width, size.width),
      y: pan(view.y, box.y, box.height, size.height),
    };
  }

  const follow = useEffectEvent((cause: 'size' | 'bounds' | 'focus') => {
    if (size.width === 0) return;
    const chosen = chosenViews.get(name);
    const now = chosen ?? flow.getViewport();
    // Fits again only when the present view has become poor.
    const isPoor = !isInView(bounds, now, EDGE) || fitted(READABLE_ZOOM).zoom > now.zoom * 1.15;
    const refits = !chosen && (cause === 'size' || (cause === 'bounds' && isPoor));
    const next = refits
      ? showing(focus ?? anchor, fitted(READABLE_ZOOM))
      : showing(cause === 'size' ? undefined : focus, now);
    if (chosen) chosenViews.set(name, next);
    void flow.setViewport(next);
  });
  useEffect(() => follow('focus'), [focus?.x, focus?.y]);
  useEffect(() => follow('bounds'), [bounds.x, bounds.y, bounds.width, bounds.height]);
  useEffect(() => follow('size'), [size]);

  function centreOn({ x, y }: Point, zoom = flow.getZoom()): void {
    void flow.setCenter(x, y, { zoom }).then(() => chosenViews.set(name, flow.getViewport()));
  }

  return {
    // React Flow passes an event only when the designer moved the view.
    onMove: (event, viewport) => event && chosenViews.set(name, viewport),
    fit() {
      const whole = fitted(MIN_ZOOM);
      // A second press shows the whole.
      const stopsShort =
        whole.zoom < TITLES_ZOOM &&
        whole.zoom > TITLES_ZOOM * LEAST_SHARE &&
        flow.getZoom() !== TITLES_ZOOM;
      const view = stopsShort ? showing(focus ?? anchor, fitted(TITLES_ZOOM)) : whole;
      if (view.zoom < READABLE_ZOOM) chosenViews.set(name, view);
      else chosenViews.delete(name);
      void flow.setViewport(view);
    },
    centreOn,
    closeIn() {
      if (focus && flow.getZoom() < CLOSE_ZOOM) centreOn(centreOf(focus), CLOSE_ZOOM);
    },
    zoomBy(factor) {
      void flow
        .zoomTo(flow.getZoom() * factor)
        .then(() => chosenViews.set(name, flow.getViewport()));
    },
  };
}
