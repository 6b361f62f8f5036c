/** Shows the project's open panels where the present layout has them. */
import type { DockviewApi, IDockviewGroupPanel } from 'dockview-react';
import { availabilityStore } from '../../core/commands/availability.js';
import type { Editor } from '../../core/editor/editor.js';
import { PANEL_IDS, type Panel, type PanelId, type Panels } from '../../core/editor/panels.js';
import { usePreferences } from '../../ui/preferences.js';
import {
  completed,
  frontOf,
  groupOf,
  groupsOf,
  heightShare,
  keeping,
  panelsOf,
  withFront,
  withHeightShare,
  type Part,
} from './arrangement.js';
import { fromGrid, toGrid } from './grid.js';
import { keepingPlace } from './keep-place.js';
import { BESIDE_SCORES, LAYOUT_IDS, LAYOUTS, LEAST_WIDTHS, type LayoutId } from './layouts.js';
import { OpenTabs } from './open-tabs.js';
import { loadArrangement, storeArrangement } from './stored.js';

type ScoresNeed = Parameters<Panels['fitScores']>[0];
const SCORES_HEIGHTS: Partial<Record<ScoresNeed, number>> = { nothing: 104, strip: 200 };
/** In less, no line can be seen. */
const LEAST_CHART_HEIGHT = 130;

export class Dock implements Panels {
  /** Nothing on the welcome screen. */
  private api: DockviewApi | undefined;
  private editor!: Editor;
  private tabs!: OpenTabs;
  /** Of the layouts that this project has been seen in. */
  private readonly arrangements = new Map<LayoutId, Part>();
  private scoresNeed: ScoresNeed = 'lines';
  /** The share of its column that an empty chart was left with. */
  private squeezed: number | undefined;

  constructor(private readonly panels: Record<PanelId, Panel>) {}

  get layout(): LayoutId {
    return LAYOUT_IDS.find((id) => id === usePreferences.getState().layout) ?? 'overview';
  }

  /** The layout's own panel is in front when a project is first seen in it. */
  private get arrangement(): Part {
    const { layout } = this;
    if (!this.arrangements.has(layout))
      this.arrangement = withFront(loadArrangement(layout, innerWidth), LAYOUTS[layout].chief);
    return this.arrangements.get(layout)!;
  }

  private set arrangement(whole: Part) {
    this.arrangements.set(this.layout, whole);
  }

  follow(editor: Editor): void {
    this.editor = editor;
    this.tabs = new OpenTabs(editor, this.panels);
    this.arrangements.clear();
    if (editor.origin === 'example' || editor.origin === 'starter') this.enter('overview');
    if (!editor.hasProject) return;
    const urgent = PANEL_IDS.filter((id) => this.panels[id].countItems && this.tabs.has(id));
    this.arrangement = urgent.reduce(withFront, this.arrangement);
    this.draw();
    availabilityStore(editor).subscribe(() => {
      const gained = this.tabs.count();
      this.fitTabs();
      for (const id of gained) this.reveal(id);
    });
  }

  attach(api: DockviewApi): void {
    this.api = api;
    this.draw();
    api.onDidLayoutChange(() => this.api === api && this.remember());
  }

  detach(): void {
    this.api = undefined;
  }

  /** Asked for the present layout, it brings back that layout's own panel. */
  switchTo(layout: LayoutId): void {
    if (layout === this.layout) return this.revealChief();
    this.remember();
    this.enter(layout);
    this.redraw();
  }

  reset(): void {
    const { arrange, hidesLanes } = LAYOUTS[this.layout];
    this.arrangement = arrange(innerWidth);
    usePreferences.setState({ hidesLanes });
    this.redraw();
  }

  show(id: PanelId): void {
    this.tabs.choose(id, true);
    this.fitTabs();
    if (this.api) this.api.getPanel(id)!.api.setActive();
    else this.arrangement = withFront(this.arrangement, id);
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

  revealChief(): void {
    this.reveal(LAYOUTS[this.layout].chief);
  }

  /** Gives the panel that is then in front there, or else the one in use. */
  close(id: PanelId): PanelId {
    const group = this.api?.getPanel(id)?.group;
    const isAlone = group?.size === 1;
    this.tabs.choose(id, false);
    this.fitTabs();
    return (isAlone ? this.api : group)?.activePanel?.id as PanelId;
  }

  element(id: PanelId): HTMLElement | undefined {
    const panel = this.api?.getPanel(id);
    return panel?.api.isVisible ? panel.group.element : undefined;
  }

  toggleMaximized(): void {
    toggleMaximized(this.api?.activeGroup);
  }

  fitScores(need: ScoresNeed): void {
    if (need === this.scoresNeed) return;
    this.remember();
    this.scoresNeed = need;
    const { api } = this;
    if (api && !api.hasMaximizedGroup()) this.sizeScores(api);
  }

  private enter(layout: LayoutId): void {
    if (layout === this.layout) return;
    usePreferences.setState(({ hidesLanes = false, hidesLanesIn }) => ({
      layout,
      hidesLanes: hidesLanesIn[layout] ?? LAYOUTS[layout].hidesLanes,
      hidesLanesIn: { ...hidesLanesIn, [this.layout]: hidesLanes },
    }));
  }

  private redraw(): void {
    for (const id of PANEL_IDS) this.panels[id].refit?.(this.editor);
    this.draw();
  }

  private draw(): void {
    const { api } = this;
    if (!api) return;
    const shown = keeping(this.arrangement, this.tabs.has)!;
    const panels = panelsOf(shown).map((id) => [
      id,
      { id, contentComponent: id, title: this.panels[id].title, minimumWidth: LEAST_WIDTHS[id] },
    ]);
    const grid = toGrid(shown, api.width, api.height);
    keepingPlace(groupsOf(shown).map(frontOf), () => {
      api.fromJSON({ grid, panels: Object.fromEntries(panels) }, { reuseExistingPanels: true });
      api.getPanel(LAYOUTS[this.layout].chief)!.group.api.setActive();
    });
    this.squeezed = undefined;
    this.sizeScores(api);
  }

  /** A tab comes and goes within its group, so that a drag or an open list is not disturbed. */
  private fitTabs(): void {
    const { api, tabs } = this;
    for (const id of PANEL_IDS) {
      const panel = api?.getPanel(id);
      if (!api || tabs.has(id) === (panel !== undefined)) continue;
      this.remember();
      const group = groupOf(this.arrangement, id)!.tabs.filter(
        (each) => each === id || api.getPanel(each),
      );
      const neighbour = group.find((each) => each !== id);
      if (!neighbour) return this.draw();
      if (panel) {
        if (panel.api.isVisible) api.getPanel(neighbour)!.api.setActive();
        panel.api.close();
      } else
        api.addPanel({
          id,
          component: id,
          title: this.panels[id].title,
          inactive: true,
          position: { referencePanel: neighbour, index: group.indexOf(id) },
        });
    }
  }

  /** Only the overview has the chart where the tree could use its room. */
  private sizeScores(api: DockviewApi): void {
    const { group } = api.getPanel('scores')!;
    const share = heightShare(keeping(this.arrangement, this.tabs.has)!, 'scores');
    const isOwnGroup = group.panels.every(
      ({ id }) => id === 'scores' || BESIDE_SCORES.includes(id as PanelId),
    );
    if (this.layout !== 'overview' || !isOwnGroup || share === undefined) return;
    const height = SCORES_HEIGHTS[this.scoresNeed];
    const shareNow = (): number => heightShare(fromGrid(api.toJSON())!, 'scores')!;
    const column = group.api.height / shareNow();
    const own = column * (column * share < LEAST_CHART_HEIGHT ? 0.5 : share);
    group.api.setSize({ height: height ?? Math.round(own) });
    this.squeezed = height && shareNow();
  }

  private remember(): void {
    const shown = this.api && fromGrid(this.api.toJSON());
    if (!shown) return;
    const before = this.arrangement;
    const share = heightShare(
      keeping(before, (id) => groupOf(shown, id) !== undefined)!,
      'scores',
    );
    // The room that an empty chart gave up is still its own, unless the designer has sized it since.
    const isSqueezed = Math.abs(heightShare(shown, 'scores')! - this.squeezed!) < 0.01;
    const own = isSqueezed && share ? withHeightShare(shown, 'scores', share) : shown;
    this.arrangement = completed(own, before);
    storeArrangement(this.layout, this.arrangement);
  }
}

export function toggleMaximized(group: IDockviewGroupPanel | undefined): void {
  if (group?.api.isMaximized()) group.api.exitMaximized();
  else group?.api.maximize();
}
