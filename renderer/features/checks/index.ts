/** Checks that hold a behaviour in place, and many runs of a scene. */

import type { Feature } from '../../core/editor/feature.js';
import { inspectDeclarations } from '../../core/forms/DeclarationInspector.js';
import { followBatchRenames } from './batch/batch.js';
import { workStore } from './batch/workers.js';
import { CheckForm } from './CheckForm.js';
import { ManyRunsPanel } from './ManyRunsPanel.js';
import { followChecks } from './results.js';
import { followSweepRenames } from './sweep/sweep.js';

export { CheckIcon, ChecksProgress } from './CheckStatus.js';
export { failedCheckRows } from './failed.js';
export { declareCheck } from './from-screen.js';
export { KeepMenu } from './KeepMenu.js';
export { checkResultsStore } from './results.js';

export const CHECKING: Feature = {
  panels: {
    batch: {
      title: 'Many runs',
      Content: ManyRunsPanel,
      mounts: 'whileShown',
      countUses: ({ project }) =>
        Object.values(project.checks ?? {}).filter(({ type }) => type === 'outcome').length,
    },
  },
  inspector: inspectDeclarations({ checks: CheckForm }),
  attach(editor) {
    followChecks(editor);
    followBatchRenames(editor);
    followSweepRenames(editor);
    editor.onDispose(() => workStore(editor).getState().progress?.cancel());
  },
};
