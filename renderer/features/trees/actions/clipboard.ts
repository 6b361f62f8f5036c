import { produce } from 'immer';
import { own } from '../../../../runtime/brain/format/own.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { readClip, writeClip } from '../../../../schemas/files/clip.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { withCutRestored, type Cut } from '../../../../schemas/libraries/after-cut.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { derive } from '../../../core/document/derived.js';
import type { Edit } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { perEditor } from '../../../core/editor/state.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { copyNodes } from '../../../core/edits/copy.js';
import { pasteNodes, type Pasted } from '../../../core/edits/paste.js';
import { connectionRefusal, type Destination } from '../../../core/edits/tree.js';
import { editAsking } from '../../../core/losses/ask.js';
import { describeLosses } from '../../../core/losses/wording.js';
import { findNode, selectedNode, shownTree } from '../../../core/navigation/selected-node.js';
import { isTreeFocused } from '../../../core/navigation/tree-canvas.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { isTyping } from '../../../ui/focus.js';
import { notify } from '../../../ui/notices.js';
import { destinationAtSelection, destinationNextTo } from './add.js';
import { withNeedsSupplied } from './library-needs.js';
import { gapAtSelection, removeCut } from './restructure.js';
import { selectedBranches } from './selection.js';

const MOST_NAMES_TOLD = 6;

interface Copied {
  text: string;
  ids: string[];
  /** The files before and after a cut, kept until the first paste. */
  cut?: Cut;
}

const clipboardOf = perEditor((): { copied?: Copied } => ({}));

function textOf(editor: Editor, places: NodePlace[]): string {
  const text = writeClip(copyNodes(editor.project, places));
  clipboardOf(editor).copied = { text, ids: places.map(({ id }) => id) };
  return text;
}

function cutOut(editor: Editor, places: NodePlace[]): void {
  const before = editor.document.joined;
  removeCut(editor, places);
  const { copied } = clipboardOf(editor);
  if (copied) copied.cut = { before, after: editor.document.joined };
}

/** What a cut took that this paste would not bring back, such as the option that a node served. */
function lostByMoving(editor: Editor, { before, after }: Cut, pasting: Edit): string[] {
  const pasted = produce(editor.project, pasting);
  const since = new Set(describeLosses(derive(after.project, after), editor.project));
  return describeLosses(derive(before.project, before), pasted).filter((line) => !since.has(line));
}

function isOpen(editor: Editor, to: Destination, count: number): boolean {
  if (to.kind === 'root') return !own(editor.project.trees, to.tree)?.root;
  const parent = to.kind === 'child' ? findNode(editor, to.parent) : undefined;
  return parent ? !connectionRefusal(parent, Array.from({ length: count })) : to.kind === 'parked';
}

/** `twins` are the nodes that were copied, and their copies, if the clip is this project's. */
function destinationOfPaste(editor: Editor, count: number, twins: string[]): Destination {
  const [gap, selected] = [gapAtSelection(editor), selectedNode(editor)];
  if (gap && twins.length > 0 && isOpen(editor, gap, count)) return gap;
  // Copying and pasting at once should give a twin, and not a branch inside itself.
  const isOnItself = selected?.parent && twins.includes(selected.id);
  return isOnItself ? destinationNextTo(editor, selected) : destinationAtSelection(editor, count);
}

function pasteText(editor: Editor, text: string): void {
  const { clip, problem } = readClip(text);
  if (problem)
    return notify(
      `Nothing was pasted. Line ${problem.line}, column ${problem.column}: ${problem.message}`,
    );
  if (!clip?.nodes.length) return notify('The clipboard holds no nodes.');
  const { copied } = clipboardOf(editor);
  // Windows gives text back with its own line ends.
  const isOwn = copied?.text === text.replaceAll('\r\n', '\n');
  const to = destinationOfPaste(editor, clip.nodes.length, isOwn ? copied.ids : []);
  const moved = isOwn ? copied.cut : undefined;
  let pasted: Pasted = { ids: [], declared: [] };
  const pasting: Edit = (draft) => {
    pasted = pasteNodes(draft, clip, {
      tree: shownTree(editor),
      to,
      isOwn,
      isMove: moved !== undefined,
    });
  };
  let supplied: string[] = [];
  function finish(edited: Joined): Joined {
    const restored = moved ? withCutRestored(edited, moved) : edited;
    const { joined, told } = withNeedsSupplied(moved?.before ?? editor.document.joined, restored);
    supplied = told;
    return joined;
  }
  function onDone(): void {
    if (isOwn)
      clipboardOf(editor).copied = {
        ...copied,
        cut: undefined,
        ids: [...copied.ids, ...pasted.ids],
      };
    editor.view.selectNodes(pasted.ids);
    tellDeclared(pasted, supplied);
  }
  const effects =
    moved && (clip.options ?? clip.transitions) && lostByMoving(editor, moved, pasting);
  const message = 'Pasted here, it leaves this behind for good. To keep it, undo the cut.';
  editAsking(
    editor,
    { verb: 'Move', what: 'it here', message, effects, onDone, finish, since: moved?.before },
    pasting,
  );
}

function tellDeclared({ declared }: Pasted, supplied: string[]): void {
  const names = declared
    .slice(0, MOST_NAMES_TOLD)
    .map(({ section, name }) => `${SECTIONS[section].noun} ${name}`);
  const more = declared.length > names.length ? ` and ${declared.length - names.length} more` : '';
  const added = names.length > 0 ? [`Pasted, and added ${names.join(', ')}${more}.`] : [];
  if (added.length + supplied.length > 0) notify([...added, ...supplied].join(' '));
}

function tellRefusal(error: unknown): void {
  notify(`The clipboard cannot be reached from the menu, so use the shortcut. ${messageOf(error)}`);
}

export function copy(editor: Editor, places: NodePlace[]): Promise<void> {
  return editor.host.writeClipboard(textOf(editor, places)).catch(tellRefusal);
}

export function cut(editor: Editor, places: NodePlace[]): Promise<void> {
  return editor.host
    .writeClipboard(textOf(editor, places))
    .then(() => cutOut(editor, places), tellRefusal);
}

export function paste(editor: Editor): Promise<void> {
  return editor.host.readClipboard().then((text) => pasteText(editor, text), tellRefusal);
}

/** The shortcuts come as the system's own events, which need no permission in any browser. */
export function followClipboardEvents(workbench: Workbench): void {
  for (const type of ['copy', 'cut', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      const [{ clipboardData }, { editor }] = [event, workbench];
      if (!clipboardData || !isTreeFocused() || isTyping()) return;
      event.preventDefault();
      if (type === 'paste') return pasteText(editor, clipboardData.getData('text/plain'));
      const places = selectedBranches(editor);
      if (places.length === 0) return;
      clipboardData.setData('text/plain', textOf(editor, places));
      if (type === 'cut') cutOut(editor, places);
    });
  }
}
