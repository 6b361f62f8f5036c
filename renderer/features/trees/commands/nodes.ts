/** The commands that act on what is selected on the canvas. */
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { currentProject, edit } from '../../../core/document/document.js';
import { selectNodes, useView } from '../../../core/document/view.js';
import type { Command } from '../../../core/editor/command.js';
import { commentPath, deleteComment } from '../../../core/edits/canvas.js';
import { focusInspector } from '../../../core/navigation/focus.js';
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
type Applies = (place: NodePlace) => boolean;

function onAll(
  read: () => NodePlace[],
  run: (places: NodePlace[]) => unknown,
  applies: Applies = () => true,
): Effect {
  const allApply = (places: NodePlace[]): boolean => places.length > 0 && places.every(applies);
  return { isAvailable: () => allApply(read()), run: () => void run(read()) };
}

const onBranches = onAll.bind(undefined, selectedBranches);
const onNodes = onAll.bind(undefined, selectedNodes);

function onOne(run: (place: NodePlace) => unknown, applies: Applies = () => true): Effect {
  return onNodes(
    ([place]) => run(place!),
    (place) => selectedNodes().length === 1 && applies(place),
  );
}

function onTransition(
  run: (chosen: ChosenTransition) => void,
  applies = (_: ChosenTransition): boolean => true,
): Effect {
  return {
    isAvailable: () => [selectedTransition()].some((chosen) => chosen && applies(chosen)),
    run: () => run(selectedTransition()!),
  };
}

function onComment(run: (tree: string, id: string) => void): Effect {
  const comment = (): { tree: string; id: string } | undefined => {
    const { selection } = useView.getState();
    return selection.kind === 'comment' &&
      commentPath(currentProject(), selection.tree, selection.id)
      ? selection
      : undefined;
  };
  return {
    isAvailable: () => comment() !== undefined,
    run: () => run(comment()!.tree, comment()!.id),
  };
}

function either(...effects: Effect[]): Effect {
  const available = (): Effect | undefined => effects.find(({ isAvailable }) => isAvailable());
  return { isAvailable: () => available() !== undefined, run: () => available()!.run() };
}

function shifting(by: -1 | 1): Effect {
  return either(
    onBranches(
      (places) => shift(places, by),
      (place) => canShift(place, by),
    ),
    onTransition(
      (chosen) => shiftTransition(chosen, by),
      ({ transitions, index }) => transitions[index + by] !== undefined,
    ),
  );
}

const hasChildren: Applies = ({ node }) => Boolean(node.children?.length);
const isInTree: Applies = () => !openDiagram();
const bySystem = { hasSystemShortcut: true };

function removeComment(tree: string, id: string): void {
  edit((draft) => deleteComment(draft, tree, id));
  selectNodes([]);
}

export const ADD_NODE = treeCommand('node.add', 'Add node…', ['Space', 'Insert'], {
  run: () => quickAdd(),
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
      onOne(askForTransition, ({ parent }) => parent?.node.type === 'stateMachine'),
    ),
    treeCommand(
      'node.open',
      'Open subtree or diagram',
      ['Alt+Enter'],
      onOne(openNode, (place) => canOpen(place) && place !== openDiagram()),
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
          ({ id }) => startRenaming(id),
          (place) => place !== openDiagram(),
        ),
        onComment((_, id) => startRenaming(id)),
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
      onOne(inline, ({ node }) => node.type === 'subtree'),
    ),
  ],
  [
    treeCommand('node.earlier', 'Move earlier', ['Alt+ArrowLeft', 'Alt+ArrowUp'], shifting(-1)),
    treeCommand('node.later', 'Move later', ['Alt+ArrowRight', 'Alt+ArrowDown'], shifting(1)),
    treeCommand(
      'node.disconnect',
      'Disconnect and park',
      [],
      onBranches(disconnect, ({ parent }) => parent !== undefined),
    ),
    treeCommand(
      'node.makeRoot',
      'Make root',
      [],
      onOne(promoteToRoot, ({ parent, isParked }) => isParked || parent !== undefined),
    ),
  ],
  [
    treeCommand('node.disable', 'Disable or enable', ['Mod+/'], onBranches(toggleDisabled)),
    treeCommand('node.fold', 'Fold or unfold', ['.'], {
      ...onNodes(toggleFolded),
      isAvailable: () => !openDiagram() && selectedNodes().some(hasChildren),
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
      isAvailable: () => selectedNodes().some(hasChildren),
    }),
  ],
];
