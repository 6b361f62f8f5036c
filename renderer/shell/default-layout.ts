/** Where the panels are until the user moves them. */
import type { DockviewApi } from 'dockview-react';
import type { PanelId } from '../core/editor/panels.js';
import { PANELS } from './features.js';

export const WITH_SCORES: PanelId[] = ['map', 'table', 'variants', 'plots'];
export const SCORES_SHARE = 0.5;
export const WHY_SHARE = 0.38;
export const SANDBOX_SHARE = 0.37;
const LEAST_WIDTHS: Partial<Record<PanelId, number>> = { project: 170, inspector: 250 };

export function arrangeAsNew(api: DockviewApi): void {
  api.clear();
  const add = (
    id: PanelId,
    direction: 'left' | 'right' | 'below' | 'within',
    beside?: PanelId,
  ): void => {
    const position = beside ? { direction, referencePanel: beside } : undefined;
    api.addPanel({
      id,
      component: id,
      title: PANELS[id].title,
      minimumWidth: LEAST_WIDTHS[id],
      position,
      inactive: beside && direction === 'within',
    });
  };
  add('tree', 'within');
  add('project', 'left', 'tree');
  add('sandbox', 'right', 'tree');
  add('inspector', 'right', 'sandbox');
  add('scores', 'below', 'tree');
  add('why', 'below', 'sandbox');
  add('palette', 'within', 'project');
  add('bindings', 'within', 'tree');
  add('batch', 'within', 'tree');
  add('changes', 'within', 'tree');
  add('json', 'within', 'tree');
  for (const id of WITH_SCORES) add(id, 'within', 'scores');
  add('link', 'within', 'sandbox');
  add('problems', 'within', 'why');
  add('findings', 'within', 'why');
  add('debugger', 'within', 'inspector');

  const resize = (id: PanelId, size: { width?: number; height?: number }): void =>
    api.getPanel(id)?.group.api.setSize(size);
  const widths = {
    project: 184,
    inspector: 264,
    sandbox: Math.round((api.width - 448) * SANDBOX_SHARE),
  };
  // Each resize takes from the columns to its right, so they are set from the left.
  resize('project', { width: widths.project });
  resize('tree', { width: api.width - widths.project - widths.sandbox - widths.inspector });
  resize('sandbox', { width: widths.sandbox });
  resize('scores', { height: Math.round(api.height * SCORES_SHARE) });
  resize('why', { height: Math.round(api.height * WHY_SHARE) });
}
