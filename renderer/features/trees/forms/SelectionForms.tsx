/** The forms for a comment, and for several nodes at once. */
import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { FRAME_FIELDS, NOTE_FIELDS } from '../../../../schemas/format/editor.js';
import { runCommand } from '../../../core/commands/execute.js';
import { describeShortcut } from '../../../core/commands/shortcuts.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { DeleteButton, Section } from '../../../core/forms/Layout.js';

export function CommentInspector({ path }: { path: Path }): ReactElement {
  const editor = useEditor();
  const isFrame = path.at(-2) === 'frames';
  return (
    <>
      <Section
        title={isFrame ? 'Comment frame' : 'Note'}
        help="For people. It is saved with the project, and not exported to the game."
      >
        <FieldRows fields={{ text: (isFrame ? FRAME_FIELDS : NOTE_FIELDS).text }} path={path} />
        {!isFrame && <FieldRows fields={NOTE_FIELDS} path={path} only={['x', 'y']} />}
      </Section>
      <DeleteButton onClick={() => runCommand(editor, editor.workbench.command('node.delete'))}>
        {isFrame ? 'Delete frame, keep its nodes' : 'Delete note'}
      </DeleteButton>
    </>
  );
}

const FOR_SEVERAL = ['wrap', 'retype', 'frame', 'duplicate', 'disable', 'delete'];

export function SeveralNodesInspector({ count }: { count: number }): ReactElement {
  const editor = useEditor();
  return (
    <Section title={`${count} nodes`} help="Drag any of them to move them all.">
      {FOR_SEVERAL.map((name) => editor.workbench.command(`node.${name}`)).map((command) => (
        <button
          key={command.id}
          className="option-link"
          disabled={!command.isAvailable(editor)}
          onClick={() => runCommand(editor, command)}
        >
          <span>{command.title}</span>
          <kbd>{describeShortcut(command.shortcuts![0]!)}</kbd>
        </button>
      ))}
    </Section>
  );
}
