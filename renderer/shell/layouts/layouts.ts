/** The layouts, and where each has its panels until the designer moves them. */
import { ChartLine, LayoutGrid, Map, Network, type LucideIcon } from 'lucide-react';
import type { PanelId } from '../../core/editor/panels.js';
import { split, type Group, type Part } from './arrangement.js';

export const LAYOUT_IDS = ['overview', 'build', 'tune', 'play'] as const;
export type LayoutId = (typeof LAYOUT_IDS)[number];

/** Every project has these tabs. The others come and go. */
export const FIXED_PANELS: PanelId[] = [
  'project',
  'palette',
  'tree',
  'scores',
  'sandbox',
  'why',
  'problems',
  'inspector',
];

export const LEAST_WIDTHS: Partial<Record<PanelId, number>> = { project: 170, inspector: 250 };

interface Layout {
  title: string;
  icon: LucideIcon;
  /** What it is there to show. */
  chief: PanelId;
  /** The timeline starts folded. */
  hidesLanes: boolean;
  /** Has a place for every panel. */
  arrange: (width: number) => Part;
}

const LISTS: PanelId[] = ['project', 'palette'];
const FORMS: PanelId[] = ['inspector', 'debugger'];
export const BESIDE_SCORES: PanelId[] = ['map', 'table', 'variants', 'plots'];
/** Tables and text, which need the largest room there is. */
const SHEETS: PanelId[] = ['conflicts', 'bindings', 'batch', 'changes', 'json'];

const tabs = (size: number, ...ids: PanelId[]): Group => ({ size, tabs: ids });
const row = (...parts: Part[]): Part => split('row', 1, parts);
const column = (width: number, ...parts: Part[]): Part => split('column', width, parts);

/** For a side column with a small tree or scene in it. */
const sideWidth = (width: number): number => Math.max(300, width * 0.23);

export const LAYOUTS: Record<LayoutId, Layout> = {
  overview: {
    title: 'Overview',
    icon: LayoutGrid,
    chief: 'tree',
    hidesLanes: false,
    arrange: (width) =>
      row(
        tabs(184, ...LISTS),
        column(
          (width - 448) * 0.63,
          tabs(1, 'tree', ...SHEETS),
          tabs(1, 'scores', ...BESIDE_SCORES),
        ),
        column((width - 448) * 0.37, tabs(62, 'sandbox', 'link'), tabs(38, 'why', 'problems')),
        tabs(264, ...FORMS),
      ),
  },
  build: {
    title: 'Build',
    icon: Network,
    chief: 'tree',
    hidesLanes: true,
    arrange: (width) =>
      row(
        tabs(184, ...LISTS),
        tabs(width - 464, 'tree', 'scores', 'sandbox', ...BESIDE_SCORES, ...SHEETS, 'link'),
        column(280, tabs(70, ...FORMS), tabs(30, 'problems', 'why')),
      ),
  },
  tune: {
    title: 'Tune',
    icon: ChartLine,
    chief: 'scores',
    hidesLanes: true,
    arrange: (width) =>
      row(
        column(
          sideWidth(width),
          tabs(1, ...LISTS, 'why', 'problems'),
          tabs(1, 'tree', 'sandbox', 'link'),
        ),
        tabs(width * 0.77 - sideWidth(width), 'scores', ...BESIDE_SCORES, ...SHEETS),
        tabs(width * 0.23, ...FORMS),
      ),
  },
  play: {
    title: 'Play',
    icon: Map,
    chief: 'sandbox',
    hidesLanes: false,
    arrange: (width) =>
      row(
        column(sideWidth(width), tabs(1, 'tree'), tabs(1, 'why', ...LISTS, 'problems')),
        tabs(width - sideWidth(width) - 264, 'sandbox', 'scores', ...BESIDE_SCORES, ...SHEETS),
        tabs(264, ...FORMS, 'link'),
      ),
  },
};
