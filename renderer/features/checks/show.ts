import { own } from '../../../runtime/brain/format/own.js';
import { withOneCandidate } from '../../../runtime/design-time/analysis/candidates.js';
import { studiedDecision } from '../../../runtime/design-time/analysis/study.js';
import {
  CHECK_DEFAULTS,
  type Check,
  type CheckOutcome,
} from '../../../runtime/design-time/checks/definition.js';
import type { Editor } from '../../core/editor/editor.js';
import { notify } from '../../ui/notices.js';
import { completed, showOnChart } from '../tuning/index.js';

/** Opens a check at the tick or the point that its result names. */
export function showCheck(editor: Editor, check: Check, { tick, npc, at }: CheckOutcome): void {
  const project = editor.project;
  if (check.type === 'chooses' || check.type === 'crossover') {
    const { decision, values, variant } = check;
    if (!own(project.decisions, decision ?? '')) return notify('Choose its decision first.');
    const { blackboard } = withOneCandidate(studiedDecision(project, decision!, variant));
    const input = check.type === 'crossover' ? check.input : undefined;
    editor.view.show({ decisions: decision, variants: variant });
    return showOnChart(editor, input, {
      ...completed(values, blackboard),
      ...(input !== undefined && at !== undefined && { [input]: at }),
    });
  }
  const { scene = '', seed, variant, script = [], ticks = CHECK_DEFAULTS.ticks } = check;
  if (!own(project.scenes, scene)) return notify('Choose its scene first.');
  const setup = { project, scene, seed, variant };
  void editor.playback.showRun(
    { setup, script, ticks },
    { tick: tick ?? ticks, npc: npc ?? check.npc },
  );
  editor.panels.show('sandbox');
  editor.panels.show('why');
}
