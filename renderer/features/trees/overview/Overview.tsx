import { useViewportStore } from '@xyflow/react';
import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { selectedIds } from '../../../core/document/selection.js';
import { useEditorStore, useView } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import type { LiveState } from '../../../core/run/live.js';
import { wiped } from '../../../ui/canvas.js';
import { usePreferences } from '../../../ui/preferences.js';
import { coverageStore, shareOf, tintStore } from '../../debugging/index.js';
import { dragStore } from '../view/drag-state.js';
import { OverviewPainter, type OverviewScene } from './paint.js';

function runningIds({ statuses }: LiveState): string[] {
  const ids: string[] = [];
  for (const [id, status] of statuses) if (status === 'running') ids.push(id);
  return ids;
}

/** Lies under the cards of a large tree, and shows all the rest of it. */
export function Overview({
  layout,
  blocks,
  cards,
  carried,
}: Pick<OverviewScene, 'layout' | 'blocks' | 'cards' | 'carried'>): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const {
    transform: [x, y, zoom],
    width,
    height,
  } = useViewportStore();
  const theme = usePreferences((state) => state.theme);
  const running = useLive(useShallow(runningIds));
  const selection = useView((state) => state.selection);
  const [onCard, onWire] = useEditorStore(
    dragStore,
    useShallow((state) => [state.onCard, state.onWire]),
  );
  const { measure } = useEditorStore(tintStore);
  const { coverage } = useEditorStore(coverageStore);
  const scene = useMemo(
    (): OverviewScene => ({
      layout,
      blocks,
      cards,
      carried,
      running: new Set(running),
      marked: new Set([...selectedIds(selection), ...(onCard === undefined ? [] : [onCard])]),
      markedWire: onWire,
      shareOf: coverage && measure && ((id) => shareOf(id, coverage, measure)),
    }),
    [layout, blocks, cards, carried, running, selection, onCard, onWire, coverage, measure],
  );
  // Before the frame is shown, so that the wires never trail behind the cards.
  useLayoutEffect(() => {
    const context = wiped(canvas.current, { width, height });
    if (context) new OverviewPainter(context, { x, y, zoom, width, height }, scene).paint();
  }, [x, y, zoom, width, height, scene, theme]);
  return <canvas ref={canvas} className="overview" aria-hidden />;
}
