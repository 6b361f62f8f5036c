export const PANEL_TITLES = {
  project: 'Project',
  palette: 'Nodes',
  tree: 'Tree',
  json: 'JSON',
  scores: 'Scores',
  map: 'Decision map',
  table: 'Table',
  variants: 'Variants',
  sandbox: 'Sandbox',
  link: 'Game',
  why: 'Why',
  problems: 'Problems',
  bindings: 'Bindings',
  findings: 'Findings',
  changes: 'Changes',
  inspector: 'Inspector',
  debugger: 'Debugger',
  plots: 'Over time',
  batch: 'Many runs',
};

export type PanelId = keyof typeof PANEL_TITLES;
