/** Text that is still being typed in a field is work like any other. */
import type { Draft } from '../../../../schemas/host/draft.js';
import type { ViewState } from '../../../core/document/view.js';
import type { Editor } from '../../../core/editor/editor.js';
import { ask } from '../../../ui/dialogs.js';

type Field = HTMLInputElement | HTMLTextAreaElement;
type KeptText = NonNullable<Draft['typed']>;

/** How long the panels get to show the field again. */
const WAIT_MS = 100;
const MOST_WAITS = 20;

function fieldsLabelled(label: string): Field[] {
  return [...document.querySelectorAll<Field>('input, textarea')].filter(
    ({ ariaLabel }) => ariaLabel === label,
  );
}

/** With what it takes to find the field again. */
export function typedTextToKeep(editor: Editor): KeptText | undefined {
  const { typed } = editor.document.state;
  if (!typed) return undefined;
  const focused = document.activeElement;
  const label = focused?.ariaLabel ?? '';
  const index = focused?.closest('[role=dialog]')
    ? -1
    : fieldsLabelled(label).indexOf(focused as Field);
  return { text: typed.text, was: typed.was, label, index, view: editor.view.state };
}

async function findField(
  editor: Editor,
  { label, index, was, view }: KeptText,
): Promise<Field | undefined> {
  if (index < 0) return undefined;
  editor.view.store.setState(view as ViewState);
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    editor.panels.reveal('inspector');
    await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    const field = fieldsLabelled(label)[index];
    if (field?.value !== was) continue;
    field.focus();
    if (document.activeElement === field) return field;
  }
  return undefined;
}

/** Types it into its field again or, if that was in a dialog or on a card, shows it. */
export async function restoreTypedText(editor: Editor, kept: KeptText): Promise<void> {
  const field = await findField(editor, kept);
  if (field) {
    field.setRangeText(kept.text, 0, field.value.length, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
    return;
  }
  const answer = await ask({
    title: `You were still typing${kept.label && ` in ${kept.label}`}`,
    message: 'This text had not been applied yet:',
    details: [kept.text],
    buttons: { copy: 'Copy it', leave: 'Leave it' },
  });
  if (answer === 'copy') await editor.host.writeClipboard(kept.text);
}
