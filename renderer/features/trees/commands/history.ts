import type { Command } from '../../../core/editor/command.js';
import { travelVisibly } from '../actions/navigation.js';

export const HISTORY_COMMANDS: Command[] = [
  {
    id: 'edit.undo',
    title: 'Undo',
    shortcuts: ['Mod+Z'],
    isAvailable: (editor) => editor.document.state.history.past.length > 0,
    run: (editor) => travelVisibly(editor, () => editor.document.undo()),
    // macOS leaves a text field's undo to the menu's item, which this one replaces.
    inDialog: () => void document.execCommand('undo'),
  },
  {
    id: 'edit.redo',
    title: 'Redo',
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    isAvailable: (editor) => editor.document.state.history.future.length > 0,
    run: (editor) => travelVisibly(editor, () => editor.document.redo()),
    inDialog: () => void document.execCommand('redo'),
  },
];
