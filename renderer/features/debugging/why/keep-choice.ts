/** Keeps a tick's choice as a check, if a check would choose the same. */
import { runCheck } from '../../../../runtime/design-time/checks/index.js';
import type { Verdict } from '../../../../runtime/design-time/sandbox/trace-step.js';
import { addCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { optionLook } from '../../../core/wording/options.js';
import { TITLES } from '../../../core/wording/titles.js';
import { tell } from '../../../ui/dialogs.js';
import { choiceCheck, type Correctable } from '../../tuning/index.js';

/** What a run has and a check lacks, where it passed over an option that scores no lower. */
function causeOf(verdict: Verdict, titleOf: (option: string | null) => string): string | undefined {
  const { options, choice, previous, keptBy, inertia, isWeighted, minScore } = verdict;
  const winner = options.find(({ id }) => id === choice);
  const rivals = options.filter(
    (each) =>
      each !== winner &&
      each.isOpen &&
      each.total > minScore &&
      (!winner ||
        each.rank > winner.rank ||
        (each.rank === winner.rank && each.total >= winner.score)),
  );
  if (rivals.length === 0) return undefined;
  const cooling = rivals.find(({ score }) => score === 0);
  if (cooling) return `${titleOf(cooling.id)} is cooling down`;
  if (keptBy)
    return `${titleOf(choice)} is kept ${keptBy === 'commit' ? 'until it finishes' : 'for its least duration'}`;
  if (isWeighted) return `${titleOf(choice)} was drawn by chance`;
  return choice === previous && inertia > 0 ? `inertia keeps ${titleOf(choice)}` : undefined;
}

export async function keepChoice(
  editor: Editor,
  verdict: Verdict,
  { decision, choice, values, variant, subject }: Correctable,
): Promise<void> {
  const { project } = editor;
  const named = choiceCheck(editor, decision, choice, values, variant, subject);
  const { ok, message } = runCheck(project, named.check, TITLES);
  if (ok) return addCheck(editor, named);
  const cause = causeOf(verdict, (option) => optionLook(project, decision, option).title);
  const canHoldRun = choice !== null && editor.playback.run?.flags.isWhole;
  const advice = canHoldRun
    ? ' To hold what happens in this run, use the shield at the top of Why.'
    : '';
  await tell(
    'This choice cannot be kept',
    cause
      ? `On this tick ${cause}. A check knows only the keys and chooses afresh, so it would fail at once.${advice}`
      : 'A check knows only the keys, and uses the numbers as they are now, so it would fail at once.',
    [`As a check: ${message}`],
  );
}
