import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue } from '../../../../runtime/brain/format/values.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { findPicks } from '../../../../runtime/design-time/analysis/tree-picks.js';
import type { CheckOf } from '../../../../runtime/design-time/checks/definition.js';
import { runCheck } from '../../../../runtime/design-time/checks/index.js';
import { isTerm } from '../../../../runtime/link/terms.js';
import { addCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { warn } from '../../../ui/notices.js';
import type { TreeTuning } from './tree-tuning.js';

/** As a moment, which starts a new NPC with these keys. */
export function keepPick(editor: Editor, tuning: TreeTuning, shown: Situation): void {
  const { tree, variant, study, input, situation, supposed } = tuning;
  const key = study.keys[input]!;
  const at = (own(shown, input) ?? defaultValue(key)) as number;
  const { regions } = findPicks(study.brain, input, situation, supposed);
  const region = regions.find(({ last }) => at <= last) ?? regions.at(-1);
  const node = editor.document.derived.nodes.get(region?.running.at(-1)?.id ?? '')?.node;
  if (!node) return warn('No action is sure to run here, so there is nothing to check.');
  const values = Object.entries({ ...shown, [input]: at }).filter(
    ([name]) => !isTerm(name) && !['ref', 'list'].includes(study.keys[name]!.type),
  );
  const check: CheckOf<'moment'> = {
    type: 'moment',
    variant,
    tree,
    does: { node: node.id! },
    values: Object.fromEntries(values),
    ...(Object.keys(supposed.answers).length > 0 && { steps: [{ answers: supposed.answers }] }),
  };
  if (!runCheck(editor.project, check).ok)
    return warn(
      `No check was made. It would start a new NPC with these keys alone, which does not do ${nodeTitle(node)}.`,
    );
  addCheck(editor, { name: `Does ${nodeTitle(node)}`, check });
}
