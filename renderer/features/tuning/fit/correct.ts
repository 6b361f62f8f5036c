/** Saying what should have won. It becomes a check, and the fit proposes numbers for it. */
import { isDeepEqual, omit } from 'remeda';
import type { StudiedDecision } from '../../../../runtime/design-time/analysis/study.js';
import type { Values } from '../../../../runtime/design-time/sandbox/tested-values.js';
import { storeCheck } from '../../../core/declarations/add-check.js';
import type { Editor } from '../../../core/editor/editor.js';
import { notify } from '../../../ui/notices.js';
import { choiceCheck } from '../situation/checks.js';

/** A decision, where it is seen to choose. */
export interface Correctable {
  decision: string;
  variant: string | undefined;
  subject: StudiedDecision;
  values: Values;
  choice: string | null;
}

/** An NPC may run a variant of its own while none is in use. Then that one is fitted. */
export function showFit(editor: Editor, decision: string, variant: string | undefined): void {
  const { view, panels } = editor;
  if (view.variant !== undefined) view.pickVariant(variant);
  const isOwn = view.variant !== variant;
  view.select({ kind: 'fit', decision, ...(isOwn && { variant }) });
  panels.show('scores');
  panels.show('inspector');
}

export function correct(
  editor: Editor,
  { decision, variant, subject, values }: Correctable,
  option: string,
): void {
  const named = choiceCheck(editor, decision, option, values, variant, subject);
  const situationOf = (check: object): unknown =>
    JSON.parse(JSON.stringify(omit(check as Record<string, unknown>, ['option', 'note'])));
  // A second word on one situation takes the place of the first, which it could only fight.
  const [replaced, old] =
    Object.entries(editor.project.checks ?? {}).find(([, check]) =>
      isDeepEqual(situationOf(check), situationOf(named.check)),
    ) ?? [];
  if (old?.type !== 'chooses' || old.option !== option) {
    storeCheck(editor, { ...named, check: { ...named.check, note: old?.note } }, replaced);
    if (old) notify(`This takes the place of the check “${replaced}”, on the same situation.`);
  }
  showFit(editor, decision, variant);
}
