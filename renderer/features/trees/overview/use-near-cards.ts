import { useViewportStore, type ViewportStore } from '@xyflow/react';
import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { overlaps, type Box } from '../../../ui/geometry.js';
import { cardBox } from '../layout/geometry.js';
import type { TreeLayout } from '../layout/index.js';

/** The page keeps up with this many cards. Any more are painted as blocks. */
const MOST_CARDS = 100;
/** Below this, the text on a card cannot be read. */
const LEAST_CARD_ZOOM = 0.45;
/** The view is rounded out to this, so that panning changes the cards only now and then. */
const TILE = 200;

export function isLarge({ cards }: TreeLayout): boolean {
  return cards.size > MOST_CARDS;
}

function tilesInView({
  transform: [left, top, zoom],
  width,
  height,
}: ViewportStore): Box | undefined {
  if (zoom < LEAST_CARD_ZOOM) return undefined;
  const down = (pixels: number): number => Math.floor(pixels / zoom / TILE) * TILE;
  const [x, y] = [down(-left), down(-top)];
  return { x, y, width: down(width - left) + TILE - x, height: down(height - top) + TILE - y };
}

/**
 * The nodes that get cards: all of a small tree, and those of a large one that can be read now.
 * `pointed` and `focus` always do, so that they can be clicked, dragged and read out at any zoom.
 */
export function useNearCards(
  layout: TreeLayout,
  pointed?: string,
  focus?: string,
): ReadonlySet<string> {
  const view = useViewportStore(
    useShallow((state) => (isLarge(layout) ? tilesInView(state) : undefined)),
  );
  return useMemo(() => {
    const { cards } = layout;
    if (!isLarge(layout)) return new Set(cards.keys());
    const always = [pointed, focus];
    // In the tree's order, since a card that moved on the page would lose the pointer.
    const within = (box: Box | undefined): Set<string> => {
      const ids = new Set<string>();
      for (const [id, corner] of cards)
        if (always.includes(id) || (box && overlaps(box, cardBox(corner)))) ids.add(id);
      return ids;
    };
    const near = within(view);
    return near.size > MOST_CARDS ? within(undefined) : near;
  }, [layout, view, pointed, focus]);
}
