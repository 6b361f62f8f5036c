/** Which panels have a tab in one project. It is the same in every layout. */
import { own } from '../../../runtime/brain/format/own.js';
import type { Editor } from '../../core/editor/editor.js';
import { PANEL_IDS, type Panel, type PanelId } from '../../core/editor/panels.js';
import { usePreferences } from '../../ui/preferences.js';
import { FIXED_PANELS } from './layouts.js';

export class OpenTabs {
  /** Those that the project has had a use for. */
  private readonly needed = new Set<PanelId>();
  private readonly counts = new Map<PanelId, number>();
  /** Those that were asked for or closed, which counts for more. */
  private readonly chosen: Partial<Record<PanelId, boolean>>;
  private path: string | undefined;

  /** What a new project starts with brings no tab. Only what is added to it does. */
  constructor(
    private readonly editor: Editor,
    private readonly panels: Record<PanelId, Panel>,
  ) {
    this.path = editor.document.state.file?.path;
    this.chosen = { ...own(usePreferences.getState().tabs, this.path ?? '') };
    this.count();
    if (editor.origin === 'new' || editor.origin === 'starter')
      for (const id of this.needed) if (!this.panels[id].outlastsProject) this.needed.delete(id);
  }

  has = (id: PanelId): boolean =>
    FIXED_PANELS.includes(id) || (this.chosen[id] ?? this.needed.has(id));

  choose(id: PanelId, isOpen: boolean): void {
    if (this.has(id) === isOpen) return;
    this.chosen[id] = isOpen;
    this.remember();
  }

  /** Takes in what changed. Gives the panels that have gained an item to be dealt with. */
  count(): PanelId[] {
    const urgent = PANEL_IDS.filter((id) => {
      const { countItems, countUses } = this.panels[id];
      const before = this.counts.get(id) ?? 0;
      const now = countItems?.(this.editor.document.state) ?? countUses?.(this.editor) ?? 0;
      this.counts.set(id, now);
      if (now > before) this.needed.add(id);
      if (!countItems || now === before) return false;
      if (now === 0) this.needed.delete(id);
      delete this.chosen[id];
      return now > before;
    });
    const path = this.editor.document.state.file?.path;
    if (path !== this.path) {
      this.path = path;
      this.remember();
    }
    return urgent;
  }

  private remember(): void {
    const { path } = this;
    const lasting = Object.entries(this.chosen).filter(
      ([id]) => !own(this.panels, id as PanelId)?.countItems,
    );
    if (path === undefined) return;
    usePreferences.setState(({ tabs }) => ({
      tabs: { ...tabs, [path]: Object.fromEntries(lasting) },
    }));
  }
}
