/** Where the panels are. The arrangement is the user's own, and stays out of the project. */
import type { DockviewApi, SerializedDockview } from 'dockview-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import { PANEL_TITLES, type PanelId } from '../core/editor/panels.js';
import {
  WITH_SCORES,
  SCORES_SHARE,
  WHY_SHARE,
  SANDBOX_SHARE,
  arrangeAsNew,
} from './default-layout.js';

const STORAGE_KEY = 'switchpoint.panels';

const WIDE_SANDBOX_SHARE = 0.6;
const EMPTY_SCORES_HEIGHT = 104;

const useDock = create<{ api: DockviewApi | undefined }>(() => ({ api: undefined }));

/** What each panel is showing, which its tab adds to its title. */
export const usePanelSubjects = create<Partial<Record<PanelId, string>>>(() => ({}));

export function usePanelTitle(id: PanelId, subject: string | undefined): void {
  useEffect(() => usePanelSubjects.setState({ [id]: subject }), [id, subject]);
}

export function showPanel(id: PanelId): void {
  useDock.getState().api?.getPanel(id)?.api.setActive();
}

/** Tab then goes on into the panel, which saves a long way round by keyboard. */
export function focusPanelTab(id: PanelId): void {
  showPanel(id);
  panelElement(id)?.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
}

/** Shows a panel among the others, even if one was enlarged. */
export function revealPanel(id: PanelId): void {
  useDock.getState().api?.exitMaximizedGroup();
  showPanel(id);
}

/** The panel with its tabs, unless it is behind another. */
export function panelElement(id: PanelId): HTMLElement | undefined {
  const panel = useDock.getState().api?.getPanel(id);
  return panel?.api.isVisible ? panel.group.element : undefined;
}

export function toggleMaximized(group = useDock.getState().api?.activeGroup): void {
  if (group?.api.isMaximized()) group.api.exitMaximized();
  else group?.api.maximize();
}

/** Takes room from the tree for building a scene, or gives it back. Unlike enlarging, it keeps the inspector in view. */
export function toggleWideSandbox(): void {
  const { api } = useDock.getState();
  const [tree, sandbox] = ['tree', 'sandbox'].map((id) => api?.getPanel(id)?.group.api);
  if (!api || !tree || !sandbox) return;
  api.exitMaximizedGroup();
  const both = tree.width + sandbox.width;
  const isWide = sandbox.width > tree.width;
  const width = Math.round(both * (isWide ? SANDBOX_SHARE : WIDE_SANDBOX_SHARE));
  tree.setSize({ width: both - width });
  sandbox.setSize({
    width,
    height: Math.round(api.height * (isWide ? 1 - WHY_SHARE : 1 - WHY_SHARE / 2)),
  });
}

/** Gives an empty chart's room to its neighbour, and takes it back once there is one to draw. */
export function fitScoresPanel(hasChart: boolean): void {
  const { api } = useDock.getState();
  const group = api?.getPanel('scores')?.group;
  const isOwnGroup = group?.panels.every(
    ({ id }) => id === 'scores' || WITH_SCORES.includes(id as PanelId),
  );
  if (!api || !group || !isOwnGroup || api.hasMaximizedGroup()) return;
  if (!hasChart) group.api.setSize({ height: EMPTY_SCORES_HEIGHT });
  else if (group.api.height < EMPTY_SCORES_HEIGHT * 2) {
    group.api.setSize({ height: Math.round(api.height * SCORES_SHARE) });
  }
}

export function resetLayout(): void {
  const { api } = useDock.getState();
  if (api) arrangeAsNew(api);
}

export function detachDock(): void {
  useDock.setState({ api: undefined });
}

function restoreLayout(api: DockviewApi): boolean {
  try {
    api.fromJSON(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as SerializedDockview);
    return Object.keys(PANEL_TITLES).every((id) => api.getPanel(id));
  } catch {
    return false;
  }
}

export function attachDock(api: DockviewApi): void {
  useDock.setState({ api });
  if (!restoreLayout(api)) resetLayout();
  showPanel('tree');
  api.onDidLayoutChange(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(api.toJSON())));
}
