import { useViewportStore } from '@xyflow/react';
import type { ReactElement } from 'react';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { focusTree } from '../../../core/navigation/tree-canvas.js';
import { TextInput, type TextInputProps } from '../../../ui/TextInput.js';
import { treeViewStore } from '../view/tree-view.js';

export function useIsRenaming(id: string): boolean {
  return useEditorStore(treeViewStore, ({ renaming }) => renaming === id);
}

/** A field on the canvas itself, which closes when the typing ends. */
export function InlineText<T>(props: TextInputProps<T>): ReactElement {
  const editor = useEditor();
  function close(byKey: boolean): void {
    treeViewStore(editor).setState({ renaming: undefined });
    props.onDone?.(byKey);
    if (byKey) focusTree(editor);
    // Saving takes the focus from the field only to give it back, and by then the field is gone.
    else requestAnimationFrame(() => document.activeElement === document.body && focusTree(editor));
  }
  // It keeps its size on the screen, so that it can be read at any zoom.
  const scale = useViewportStore(({ transform }) => Math.max(1, 1 / transform[2]));
  return (
    <div className="inline-text nodrag nopan" style={{ scale: String(scale) }}>
      <TextInput {...props} takesFocus onDone={close} />
    </div>
  );
}
