import { own } from '../../../runtime/brain/json.js';
import { messageOf } from '../../../runtime/brain/problems.js';
import { readClip, writeClip } from '../../../schemas/clip.js';
import type { NodePlace } from '../../../schemas/node-places.js';
import { copyNodes } from '../../document/edits/copy.js';
import { pasteNodes } from '../../document/edits/paste.js';
import { connectionRefusal, type Destination } from '../../document/edits/tree.js';
import { currentProject, editFor, useDocument } from '../../document/store.js';
import { selectNodes } from '../../document/view.js';
import { SECTIONS } from '../../project/sections.js';
import { host } from '../../shell/host/index.js';
import { isTyping } from '../../ui/focus.js';
import { notify } from '../../ui/notices.js';
import { isTreeFocused } from '../canvas-handle.js';
import { shownTree } from '../tree-view.js';
import { destinationAtSelection, destinationNextTo } from './add.js';
import { gapAtSelection, removeCut } from './restructure.js';
import { findNode, selectedBranches, selectedNode } from './selection.js';

const MOST_NAMES_TOLD = 6;

let lastCopied: { text: string; opening: number; isCut: boolean; ids: string[] } | undefined;

function textOf(places: NodePlace[], isCut = false): string {
  const text = writeClip(copyNodes(currentProject(), places));
  const ids = places.map(({ id }) => id);
  lastCopied = { text, opening: useDocument.getState().opening, isCut, ids };
  return text;
}

function isOpen(to: Destination, count: number): boolean {
  if (to.kind === 'root') return !own(currentProject().trees, to.tree)?.root;
  const parent = to.kind === 'child' ? findNode(to.parent) : undefined;
  return parent ? !connectionRefusal(parent, Array.from({ length: count })) : to.kind === 'parked';
}

/** `twins` are the nodes that were copied, and their last copies. */
function destinationOfPaste(count: number, twins: string[]): Destination {
  const [gap, selected] = [gapAtSelection(), selectedNode()];
  if (gap && isOpen(gap, count)) return gap;
  // Copying and pasting at once should give a twin, and not a branch inside itself.
  const isOnItself = selected?.parent && twins.includes(selected.id);
  return isOnItself ? destinationNextTo(selected) : destinationAtSelection(count);
}

function pasteText(text: string): void {
  const { clip, problem } = readClip(text);
  if (problem)
    return notify(
      `Nothing was pasted. Line ${problem.line}, column ${problem.column}: ${problem.message}`,
    );
  if (!clip?.nodes.length) return notify('The clipboard holds no nodes.');
  // Windows gives text back with its own line ends.
  const copied = lastCopied;
  const isOwn =
    copied?.text === text.replaceAll('\r\n', '\n') &&
    copied.opening === useDocument.getState().opening;
  const to = destinationOfPaste(clip.nodes.length, isOwn ? copied.ids : []);
  const isMove = isOwn && copied.isCut;
  const { ids, declared } = editFor((draft) =>
    pasteNodes(draft, clip, { tree: shownTree(), to, isOwn, isMove }),
  );
  if (isOwn) lastCopied = { ...copied, isCut: false, ids: [...copied.ids, ...ids] };
  selectNodes(ids);
  const names = declared
    .slice(0, MOST_NAMES_TOLD)
    .map(({ section, name }) => `${SECTIONS[section].noun} ${name}`);
  const more = declared.length > names.length ? ` and ${declared.length - names.length} more` : '';
  if (names.length > 0) notify(`Pasted, and added ${names.join(', ')}${more}.`);
}

function tellRefusal(error: unknown): void {
  notify(`The clipboard cannot be reached from the menu, so use the shortcut. ${messageOf(error)}`);
}

export function copy(places: NodePlace[]): Promise<void> {
  return host.writeClipboard(textOf(places)).catch(tellRefusal);
}

export function cut(places: NodePlace[]): Promise<void> {
  return host.writeClipboard(textOf(places, true)).then(() => removeCut(places), tellRefusal);
}

export function paste(): Promise<void> {
  return host.readClipboard().then(pasteText, tellRefusal);
}

/** The shortcuts come as the system's own events, which need no permission in any browser. */
export function followClipboardEvents(): void {
  for (const type of ['copy', 'cut', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      const { clipboardData } = event;
      if (!clipboardData || !isTreeFocused() || isTyping()) return;
      event.preventDefault();
      if (type === 'paste') return pasteText(clipboardData.getData('text/plain'));
      const places = selectedBranches();
      if (places.length === 0) return;
      clipboardData.setData('text/plain', textOf(places, type === 'cut'));
      if (type === 'cut') removeCut(places);
    });
  }
}
