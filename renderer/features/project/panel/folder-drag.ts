/** Dragging a thing into a folder of its own section, or out of one. */
import type { DOMAttributes, DragEvent } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import type { Editor } from '../../../core/editor/editor.js';
import { moveToFolder } from './folders.js';

/** Only a drag's format can be read before the drop, so that says the section. */
const formatOf = (section: NamedSection): string => `application/x-switchpoint-entry-${section}`;

export function startCarrying(
  { dataTransfer }: DragEvent,
  section: NamedSection,
  name: string,
): void {
  dataTransfer.setData(formatOf(section), name);
  dataTransfer.effectAllowed = 'move';
}

/** What is dropped on the element goes to this folder, or to none. */
export function folderTarget(
  editor: Editor,
  section: NamedSection,
  folder: string | undefined,
): DOMAttributes<HTMLElement> {
  function accept(event: DragEvent<HTMLElement>): void {
    if (!event.dataTransfer.types.includes(formatOf(section))) return;
    event.preventDefault();
    event.currentTarget.toggleAttribute('data-drop', true);
  }
  return {
    onDragEnter: accept,
    onDragOver: accept,
    onDragLeave: ({ currentTarget }) => currentTarget.removeAttribute('data-drop'),
    onDrop({ currentTarget, dataTransfer }) {
      currentTarget.removeAttribute('data-drop');
      const name = dataTransfer.getData(formatOf(section));
      // It may come from another window's project.
      if (own<object>(editor.project[section], name)) moveToFolder(editor, section, [name], folder);
    },
  };
}
