/** Decisions: the chart, the decision map, the table, curves, findings and variants. */

import type { Editor } from '../../core/editor/editor.js';
import type { Feature } from '../../core/editor/feature.js';
import { followChartRenames } from './chart/chart-settings.js';
import { ScoresPanel } from './scores/ScoresPanel.js';
import { closeOutdatedMoves } from './crossovers/move.js';
import { tellOfWiderEdits } from './curves/sharing.js';
import { followFindings } from './findings/follow.js';
import { followLockRenames } from './fit/locks.js';
import { inspectTuning } from './forms/inspect.js';
import { MapPanel } from './map/MapPanel.js';
import { followSituation } from './situation/situation.js';
import { TablePanel } from './table/TablePanel.js';
import { closeOutdatedEdgeNotes } from './chart/edge-move.js';
import { followTreeChart } from './situation/charted-tree.js';
import { VariantsPanel } from './variants/VariantsPanel.js';

export { showOnChart } from './chart/chart-settings.js';
export { curveFormula } from './curves/formula.js';
export { ChartNotes } from './findings/ChartNotes.js';
export { findingsStore } from './findings/follow.js';
export { findingRows } from './findings/rows.js';
export { showFit, type Correctable } from './fit/correct.js';
export { CorrectionItems, CorrectionMenu } from './fit/CorrectionItems.js';
export { DecisionForm } from './forms/DecisionForm.js';
export { OptionInspector } from './forms/OptionInspector.js';
export { choiceCheck } from './situation/checks.js';
export { completed } from './situation/situation.js';
export { columnTitle, rowTitle, shownAs } from './variants/columns.js';
export { applySheet, SHEET_COMMANDS } from './variants/sheets.js';

const countOf =
  (section: 'decisions' | 'variants') =>
  ({ project }: Editor): number =>
    Object.keys(project[section] ?? {}).length;

export const TUNING: Feature = {
  panels: {
    scores: { title: 'Scores', Content: ScoresPanel },
    map: {
      title: 'Decision map',
      Content: MapPanel,
      mounts: 'whileShown',
      countUses: countOf('decisions'),
    },
    table: {
      title: 'Table',
      Content: TablePanel,
      mounts: 'whileShown',
      countUses: countOf('decisions'),
    },
    variants: {
      title: 'Variants',
      Content: VariantsPanel,
      mounts: 'whileShown',
      countUses: countOf('variants'),
    },
  },
  inspector: inspectTuning,
  attach(editor) {
    followSituation(editor);
    followFindings(editor);
    followChartRenames(editor);
    followLockRenames(editor);
    closeOutdatedMoves(editor);
    followTreeChart(editor);
    closeOutdatedEdgeNotes(editor);
    tellOfWiderEdits(editor);
  },
};
