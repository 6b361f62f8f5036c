/** Where the panels are. The arrangement is the user's own, and stays out of the project. */
import type { DockviewApi, IDockviewGroupPanel, SerializedDockview } from 'dockview-react';
import { PANEL_IDS, type PanelId, type Panels } from '../core/editor/panels.js';
import {
  arrangeAsNew,
  SANDBOX_SHARE,
  SCORES_SHARE,
  WHY_SHARE,
  WITH_SCORES,
} from './default-layout.js';
import { PANELS } from './features.js';

const STORAGE_KEY = 'switchpoint.panels';

const WIDE_SANDBOX_SHARE = 0.6;
const EMPTY_SCORES_HEIGHT = 104;
const STRIP_SCORES_HEIGHT = 200;

export class Dock implements Panels {
  /** Nothing on the welcome screen. */
  private api: DockviewApi | undefined;
  /** Of the panels that have a tab only while they have items. */
  private readonly counts = new Map<PanelId, number>();

  attach(api: DockviewApi): void {
    this.api = api;
    if (!restoreLayout(api)) this.reset();
    this.show('tree');
    this.counts.forEach((count, id) => this.fitTab(id, count, count > 0));
    api.onDidLayoutChange(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(api.toJSON())));
  }

  detach(): void {
    this.api = undefined;
  }

  reset(): void {
    if (this.api) arrangeAsNew(this.api);
    this.counts.forEach((count, id) => this.fitTab(id, count, false));
  }

  /** `isFresh` says that the items are another project's. */
  setCount(id: PanelId, count: number, isFresh: boolean): void {
    const before = isFresh ? 0 : (this.counts.get(id) ?? 0);
    this.counts.set(id, count);
    this.fitTab(id, count, count > before);
  }

  private fitTab(id: PanelId, count: number, comesForward: boolean): void {
    const panel = this.api?.getPanel(id);
    const { title } = PANELS[id];
    if (count === 0) {
      const wasBesideTree =
        panel?.api.isVisible && panel.group === this.api?.getPanel('tree')?.group;
      panel?.api.close();
      if (wasBesideTree) this.show('tree');
    } else if (!panel)
      this.api?.addPanel({
        id,
        component: id,
        title,
        inactive: true,
        position: { direction: 'within', referencePanel: 'tree', index: 1 },
      });
    if (comesForward) this.reveal(id);
  }

  show(id: PanelId): void {
    this.api?.getPanel(id)?.api.setActive();
  }

  /** Tab then goes on into the panel, which saves a long way round by keyboard. */
  focusTab(id: PanelId): void {
    this.show(id);
    this.element(id)?.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
  }

  reveal(id: PanelId): void {
    this.api?.exitMaximizedGroup();
    this.show(id);
  }

  element(id: PanelId): HTMLElement | undefined {
    const panel = this.api?.getPanel(id);
    return panel?.api.isVisible ? panel.group.element : undefined;
  }

  toggleMaximized(): void {
    toggleMaximized(this.api?.activeGroup);
  }

  toggleWideSandbox(): void {
    const { api } = this;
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

  fitScores(need: Parameters<Panels['fitScores']>[0]): void {
    const { api } = this;
    const group = api?.getPanel('scores')?.group;
    const isOwnGroup = group?.panels.every(
      ({ id }) => id === 'scores' || WITH_SCORES.includes(id as PanelId),
    );
    if (!api || !group || !isOwnGroup || api.hasMaximizedGroup()) return;
    if (need === 'nothing') group.api.setSize({ height: EMPTY_SCORES_HEIGHT });
    else if (need === 'strip') group.api.setSize({ height: STRIP_SCORES_HEIGHT });
    else if (group.api.height < EMPTY_SCORES_HEIGHT * 2) {
      group.api.setSize({ height: Math.round(api.height * SCORES_SHARE) });
    }
  }
}

export function toggleMaximized(group: IDockviewGroupPanel | undefined): void {
  if (group?.api.isMaximized()) group.api.exitMaximized();
  else group?.api.maximize();
}

function restoreLayout(api: DockviewApi): boolean {
  try {
    api.fromJSON(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as SerializedDockview);
    return PANEL_IDS.every((id) => PANELS[id].countItems ?? api.getPanel(id));
  } catch {
    return false;
  }
}
