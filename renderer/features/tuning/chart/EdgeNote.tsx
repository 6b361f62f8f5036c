import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useDocument, useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { notify } from '../../../ui/notices.js';
import { edgeMoveStore, type EdgeNote } from './edge-move.js';

/** What the last move changed, or why it could not, for as long as nothing else changes the document. */
export function useEdgeNote(): EdgeNote | undefined {
  useDocument((state) => state.history);
  const { trial, note } = useEditorStore(edgeMoveStore);
  return trial?.isOpen ? note : undefined;
}

export function EdgeNoteView({
  note,
  className,
}: {
  note: EdgeNote;
  className: string;
}): ReactElement {
  const editor = useEditor();
  const { text, isRefusal, toKey, decision } = note;
  function makeKey(): void {
    editor.document.edit(toKey!.edit);
    notify(`${toKey!.text} is now the key ${toKey!.name}, which a variant can change.`);
  }
  return (
    <p className={clsx(className, { refused: isRefusal })} role="status" aria-label="Edge">
      {text}{' '}
      {toKey && (
        <button className="link-button" onClick={makeKey}>
          Make {toKey.text} a key
        </button>
      )}
      {decision !== undefined && (
        <button
          className="link-button"
          onClick={() =>
            editor.view.select({ kind: 'named', section: 'decisions', name: decision })
          }
        >
          Show them
        </button>
      )}
    </p>
  );
}
