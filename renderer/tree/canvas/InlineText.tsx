import type { ReactElement } from 'react';
import { TextInput, type TextInputProps } from '../../ui/TextInput.js';
import { focusTree } from '../canvas-handle.js';
import { useTreeView } from '../tree-view.js';

export function useIsRenaming(id: string): boolean {
  return useTreeView(({ renaming }) => renaming === id);
}

/** A field on the canvas itself, which closes when the typing ends. */
export function InlineText<T>(props: TextInputProps<T>): ReactElement {
  function close(byKey: boolean): void {
    useTreeView.setState({ renaming: undefined });
    if (byKey) focusTree();
  }
  return (
    <div className="inline-text nodrag nopan">
      <TextInput {...props} takesFocus onDone={close} />
    </div>
  );
}
