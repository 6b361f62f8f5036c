import type { Node, NodeProps } from '@xyflow/react';
import clsx from 'clsx';
import type { HTMLAttributes, ReactElement } from 'react';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useView } from '../../../core/editor/hooks.js';
import { canvasOf, commentPath, deleteComment } from '../../../core/edits/canvas.js';
import { optionalText } from '../../../ui/TextInput.js';
import { wrapText } from '../../../ui/wrap-text.js';
import { startRenaming } from '../actions/arrange.js';
import { NOTE } from '../layout/index.js';
import { InlineText, useIsRenaming } from './InlineText.js';

type CommentData = { tree: string; id: string; text: string };
type CommentProps = NodeProps<Node<CommentData>>;

function useIsSelected(id: string): boolean {
  return useView(({ selection }) => selection.kind === 'comment' && selection.id === id);
}

function selecting(editor: Editor, { tree, id }: CommentData): HTMLAttributes<HTMLElement> {
  const onClick = (): void => editor.view.select({ kind: 'comment', tree, id });
  return { onClick, onContextMenu: onClick, onDoubleClick: () => startRenaming(editor, id) };
}

function CommentInput({
  tree,
  id,
  text,
  wraps,
}: CommentData & { wraps?: boolean }): ReactElement | null {
  const editor = useEditor();
  const change = (value: string | undefined): void => {
    const path = commentPath(editor.project, tree, id);
    if (path) editor.document.write([...path, 'text'], value);
  };
  const dropIfEmptyNote = (): void => {
    const isEmpty = canvasOf(editor.project, tree).notes?.some(
      (note) => note.id === id && !note.text,
    );
    if (isEmpty) editor.document.edit((draft) => deleteComment(draft, tree, id));
  };
  return useIsRenaming(id) ? (
    <InlineText
      label="Comment"
      text={text}
      parse={optionalText}
      wraps={wraps}
      onChange={change}
      onDone={dropIfEmptyNote}
    />
  ) : null;
}

export function FrameBox({ data }: CommentProps): ReactElement {
  const editor = useEditor();
  return (
    <div
      className={clsx('frame', { selected: useIsSelected(data.id) })}
      role="group"
      aria-label={`Frame: ${data.text}`}
    >
      <p title={data.text} {...selecting(editor, data)}>
        {data.text || 'Untitled frame'}
      </p>
      <CommentInput {...data} />
    </div>
  );
}

export function NoteCard({ data }: CommentProps): ReactElement {
  const editor = useEditor();
  return (
    <div
      className={clsx('canvas-note', { selected: useIsSelected(data.id) })}
      role="note"
      {...selecting(editor, data)}
    >
      {wrapText(data.text || 'Empty note', NOTE.lineLength).join('\n')}
      <CommentInput {...data} wraps />
    </div>
  );
}
