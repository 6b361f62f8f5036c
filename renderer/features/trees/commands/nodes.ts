/** The commands that act on what is selected on the canvas. */
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import type { Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import { commentPath, deleteComment } from '../../../core/edits/canvas.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { addAtSelection } from '../actions/add.js';
import { frameBranches, startRenaming, toggleFolded } from '../actions/arrange.js';
import { copy, cut, paste } from '../actions/clipboard.js';
import { canOpen, openNode } from '../actions/navigation.js';
import { quickAdd } from '../actions/quick-add.js';
import {
  askForType,
  askToWrap,
  canShift,
  disconnect,
  duplicate,
  promoteToRoot,
  remove,
  removeKeepingChildren,
  shift,
  toggleDisabled,
} from '../actions/restructure.js';
import { selectAll, selectedBranches, selectedNodes } from '../actions/selection.js';
import { extract, inline } from '../actions/subtrees.js';
import {
  askForTransition,
  deleteTransition,
  selectedTransition,
  shiftTransition,
  type ChosenTransition,
} from '../machine/actions.js';
import { openDiagram } from '../view/tree-view.js';
import { treeCommand } from './tree-command.js';

type Effect = Pick<Command, 'isAvailable' | 'run'>;
type Applies = (editor: Editor, place: NodePlace) => boolean;
type OnPlaces = (editor: Editor, places: NodePlace[]) => unknown;

function onAll(read: (editor: Editor) => NodePlace[], run: OnPlaces, applies?: Applies): Effect {
  return {
    isAvailable(editor) {
      const places = read(editor);
      return places.length > 0 && places.every((place) => applies?.(editor, place) ?? true);
    },
    run: (editor) => void run(editor, read(editor)),
  };
}

const onBranches = (run: OnPlaces, applies?: Applies): Effect =>
  onAll(selectedBranches, run, applies);
const onNodes = (run: OnPlaces, applies?: Applies): Effect => onAll(selectedNodes, run, applies);

function onOne(run: (editor: Editor, place: NodePlace) => unknown, applies?: Applies): Effect {
  return onNodes(
    (editor, [place]) => run(editor, place!),
    (editor, place) => selectedNodes(editor).length === 1 && (applies?.(editor, place) ?? true),
  );
}

function onTransition(
  run: (editor: Editor, chosen: ChosenTransition) => void,
  applies = (_: ChosenTransition): boolean => true,
): Effect {
  return {
    isAvailable: (editor) =>
      [selectedTransition(editor)].some((chosen) => chosen && applies(chosen)),
    run: (editor) => run(editor, selectedTransition(editor)!),
  };
}

function selectedComment(editor: Editor): { tree: string; id: string } | undefined {
  const { selection } = editor.view.state;
  return selection.kind === 'comment' && commentPath(editor.project, selection.tree, selection.id)
    ? selection
    : undefined;
}

function onComment(run: (editor: Editor, tree: string, id: string) => void): Effect {
  return {
    isAvailable: (editor) => selectedComment(editor) !== undefined,
    run(editor) {
      const { tree, id } = selectedComment(editor)!;
      run(editor, tree, id);
    },
  };
}

function either(...effects: Effect[]): Effect {
  const available = (editor: Editor): Effect | undefined =>
    effects.find(({ isAvailable }) => isAvailable(editor));
  return {
    isAvailable: (editor) => available(editor) !== undefined,
    run: (editor) => available(editor)!.run(editor),
  };
}

function shifting(by: -1 | 1): Effect {
  return either(
    onBranches(
      (editor, places) => shift(editor, places, by),
      (_editor, place) => canShift(place, by),
    ),
    onTransition(
      (editor, chosen) => shiftTransition(editor, chosen, by),
      ({ transitions, index }) => transitions[index + by] !== undefined,
    ),
  );
}

const hasChildren = ({ node }: NodePlace): boolean => Boolean(node.children?.length);
const isInTree: Applies = (editor) => !openDiagram(editor);
const bySystem = { hasSystemShortcut: true };

function removeComment(editor: Editor, tree: string, id: string): void {
  editor.document.edit((draft) => deleteComment(draft, tree, id));
  editor.view.selectNodes([]);
}

export const ADD_NODE = treeCommand('node.add', 'Add node…', ['Space', 'Insert'], {
  run: (editor) => quickAdd(editor),
});
export const ADD_UTILITY = treeCommand('node.addUtility', 'Add a utility node', [], {
  run: (editor) => addAtSelection(editor, 'utility'),
});
export const PASTE = treeCommand('node.paste', 'Paste nodes', ['Mod+V'], {
  run: paste,
  ...bySystem,
});
export const SELECT_ALL = treeCommand('node.selectAll', 'Select all nodes', ['Mod+A'], {
  run: selectAll,
});

export const NODE_COMMANDS: Command[][] = [
  [
    ADD_NODE,
    treeCommand(
      'node.transition',
      'Add transition to…',
      ['>'],
      onOne(askForTransition, (_editor, { parent }) => parent?.node.type === 'stateMachine'),
    ),
    treeCommand(
      'node.open',
      'Open subtree or diagram',
      ['Alt+Enter'],
      onOne(openNode, (editor, place) => canOpen(place) && place !== openDiagram(editor)),
    ),
    treeCommand(
      'node.edit',
      'Edit in inspector',
      ['Enter'],
      either(onOne(focusInspector), onTransition(focusInspector), onComment(focusInspector)),
    ),
    treeCommand(
      'node.rename',
      'Rename',
      ['F2'],
      either(
        onOne(
          (editor, { id }) => startRenaming(editor, id),
          (editor, place) => place !== openDiagram(editor),
        ),
        onComment((editor, _, id) => startRenaming(editor, id)),
      ),
    ),
  ],
  [
    treeCommand('node.cut', 'Cut nodes', ['Mod+X'], { ...onBranches(cut), ...bySystem }),
    treeCommand('node.copy', 'Copy nodes', ['Mod+C'], { ...onBranches(copy), ...bySystem }),
    PASTE,
    treeCommand('node.duplicate', 'Duplicate', ['Mod+D'], onBranches(duplicate)),
  ],
  [
    treeCommand('node.wrap', 'Wrap in…', ['Mod+G'], onBranches(askToWrap)),
    treeCommand('node.retype', 'Change type…', ['Mod+Shift+G'], onNodes(askForType)),
    treeCommand('node.extract', 'Extract to subtree…', ['Mod+Shift+E'], onOne(extract)),
    treeCommand(
      'node.inline',
      'Inline subtree',
      ['Mod+Shift+L'],
      onOne(inline, (_editor, { node }) => node.type === 'subtree'),
    ),
  ],
  [
    treeCommand('node.earlier', 'Move earlier', ['Alt+ArrowLeft', 'Alt+ArrowUp'], shifting(-1)),
    treeCommand('node.later', 'Move later', ['Alt+ArrowRight', 'Alt+ArrowDown'], shifting(1)),
    treeCommand(
      'node.disconnect',
      'Disconnect and park',
      [],
      onBranches(disconnect, (_editor, { parent }) => parent !== undefined),
    ),
    treeCommand(
      'node.makeRoot',
      'Make root',
      [],
      onOne(promoteToRoot, (_editor, { parent, isParked }) => isParked || parent !== undefined),
    ),
  ],
  [
    treeCommand('node.disable', 'Disable or enable', ['Mod+/'], onBranches(toggleDisabled)),
    treeCommand('node.fold', 'Fold or unfold', ['.'], {
      ...onNodes(toggleFolded),
      isAvailable: (editor) => !openDiagram(editor) && selectedNodes(editor).some(hasChildren),
    }),
    treeCommand(
      'node.frame',
      'Frame with a comment',
      ['Mod+Shift+F'],
      onBranches(frameBranches, isInTree),
    ),
  ],
  [
    treeCommand(
      'node.delete',
      'Delete',
      ['Delete', 'Backspace'],
      either(onBranches(remove), onTransition(deleteTransition), onComment(removeComment)),
    ),
    treeCommand('node.dissolve', 'Delete, keeping children', ['Shift+Delete', 'Shift+Backspace'], {
      ...onNodes(removeKeepingChildren),
      isAvailable: (editor) => selectedNodes(editor).some(hasChildren),
    }),
  ],
];
