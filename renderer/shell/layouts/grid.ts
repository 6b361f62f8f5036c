/** Between an arrangement and the grid that Dockview reads and writes. */
import { Orientation, type SerializedDockview } from 'dockview-react';
import { z } from 'zod';
import { PANEL_IDS, type PanelId } from '../../core/editor/panels.js';
import { frontOf, keeping, panelsOf, sizeOfAll, split, type Part } from './arrangement.js';

type Grid = SerializedDockview['grid'];

const size = z.number().nonnegative();
const nodeSchema = z.union([
  z.object({
    size,
    data: z.object({ views: z.array(z.string()), activeView: z.string().optional() }),
  }),
  z.object({
    size,
    get data() {
      return z.array(nodeSchema);
    },
  }),
]);
const layoutSchema = z.object({
  grid: z.object({ root: nodeSchema, orientation: z.enum(Orientation) }),
});

function partOf({ size: length, data }: z.infer<typeof nodeSchema>, isRow: boolean): Part {
  const share = Math.max(length, 1);
  if (!Array.isArray(data))
    return { size: share, tabs: data.views as PanelId[], front: data.activeView as PanelId };
  const parts = data.map((node) => partOf(node, !isRow));
  return split(isRow ? 'row' : 'column', share, parts);
}

/** Leaves out panels that it does not know. Nothing for what is no layout. */
export function fromGrid(layout: unknown): Part | undefined {
  const grid = layoutSchema.safeParse(layout).data?.grid;
  const part =
    grid &&
    keeping(partOf(grid.root, grid.orientation === Orientation.HORIZONTAL), (id) =>
      PANEL_IDS.includes(id),
    );
  return part && new Set(panelsOf(part)).size === panelsOf(part).length ? part : undefined;
}

function nodesOf(parts: Part[], along: number, across: number): Grid['root'][] {
  return parts.map((part) => {
    const length = Math.round((part.size / sizeOfAll(parts)) * along);
    if ('parts' in part)
      return { type: 'branch', size: length, data: nodesOf(part.parts, across, length) };
    const data = { id: `with-${part.tabs[0]}`, views: part.tabs, activeView: frontOf(part) };
    return { type: 'leaf', size: length, data };
  });
}

export function toGrid(whole: Part, width: number, height: number): Grid {
  const isRow = 'parts' in whole && whole.direction === 'row';
  const data = nodesOf(isRow ? whole.parts : [whole], width, height);
  return {
    root: { type: 'branch', size: height, data },
    width,
    height,
    orientation: Orientation.HORIZONTAL,
  };
}
