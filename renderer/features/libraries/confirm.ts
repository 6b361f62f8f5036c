import type { Editor } from '../../core/editor/editor.js';
import { carryOut, shortened, type Planned } from '../../core/losses/consent.js';
import { ask } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';

export interface Confirming {
  title: string;
  verb: string;
  message: string;
  /** What it does, ahead of what it would lose or break. */
  details: string[];
  /** The notice that follows. */
  done: string;
}

/** It asks only if there is something to tell. Where something would break, Enter cancels. */
export async function isAgreed(
  lines: string[],
  { title, verb, message, details }: Confirming,
): Promise<boolean> {
  if (details.length + lines.length === 0) return true;
  const [go, cancel] = [{ go: verb }, { cancel: 'Cancel' }];
  const answer = await ask({
    title,
    message,
    details: [...shortened(details), ...shortened(lines)],
    buttons: lines.length > 0 ? { ...cancel, ...go } : { ...go, ...cancel },
  });
  return answer === 'go';
}

export async function confirm(
  editor: Editor,
  planned: Planned,
  confirming: Confirming,
): Promise<void> {
  if (editor.signal.aborted || !(await isAgreed(planned.lines ?? [], confirming))) return;
  if (carryOut(editor, planned)) notify(confirming.done);
}
