import { own } from '../../../runtime/brain/format/own.js';
import { asCharted, subjectNaming } from '../../../runtime/design-time/analysis/axes.js';
import { spelled } from '../../../runtime/design-time/analysis/stand-ins.js';
import { studiedDecision } from '../../../runtime/design-time/analysis/study.js';
import {
  CHECK_DEFAULTS,
  type Check,
  type CheckOf,
  type CheckOutcome,
  type InScene,
} from '../../../runtime/design-time/checks/definition.js';
import { momentAsTicks } from '../../../runtime/design-time/checks/moment.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import type { Editor } from '../../core/editor/editor.js';
import { attempt } from '../../core/files/attempt.js';
import { notify } from '../../ui/notices.js';
import { completed, showOnChart } from '../tuning/index.js';

async function showMoment(editor: Editor, check: CheckOf<'moment'>): Promise<void> {
  const { tree, variant } = check;
  await attempt('The moment cannot be shown', () => {
    const brain = exportBrain(editor.project, { allKeys: true });
    const gameTicks = momentAsTicks(brain, check);
    if (gameTicks.length === 0) throw new Error('Its tree is empty.');
    const ticks = { tree, variant, brains: [brain], gameTicks, shownTick: gameTicks.length };
    return editor.playback.showGameTicks({ npc: 'NPC', ...ticks }, 'check');
  });
  editor.panels.show('why');
}

/** Opens a check at the tick or the point that its result names. */
export function showCheck(editor: Editor, check: Check, result: CheckOutcome): void {
  const { tick, npc, at } = result;
  const project = editor.project;
  if (check.type === 'moment') return void showMoment(editor, check);
  if (check.type === 'chooses' || check.type === 'crossover') {
    const { decision, values, variant } = check;
    if (!own(project.decisions, decision ?? '')) return notify('Choose its decision first.');
    const whole = studiedDecision(project, decision!, variant);
    const input = check.type === 'crossover' ? check.input && spelled(check.input) : undefined;
    // What the check does not name is as for a new agent, where the chart would pick its own start.
    const names = Object.keys(values ?? {})
      .map(spelled)
      .concat(input ?? []);
    const checked = completed(values, subjectNaming(whole, names).blackboard);
    editor.view.show({ decisions: decision, variants: variant });
    return showOnChart(editor, input, {
      ...completed(checked, asCharted(whole).blackboard),
      ...(input !== undefined && at !== undefined && { [input]: at }),
    });
  }
  const run: InScene =
    check.type === 'outcome' ? { ...check, seed: result.seed, ticks: tick } : check;
  const { scene = '', seed, script = [], ticks = CHECK_DEFAULTS.ticks } = run;
  if (!own(project.scenes, scene)) return notify('Choose its scene first.');
  const setup = { project, scene, seed, variant: check.variant };
  void editor.playback.showRun(
    { setup, script, ticks },
    { tick: tick ?? ticks, npc: npc ?? run.npc },
  );
  editor.panels.show('sandbox');
  editor.panels.show('why');
}
