/** Keeps unsaved work with the host, so that it outlives a crash. */
import { messageOf } from '../../runtime/brain/problems.js';
import { newId } from '../document/names.js';
import { isUnsaved, useDocument } from '../document/store.js';
import { useBrokenText } from '../json/broken-text.js';
import { host } from '../shell/host/index.js';
import { notify } from '../ui/notices.js';
import { documentName } from './names.js';
import { takingTurns } from './turns.js';

/** Between two copies, while edits keep coming. */
const GAP_MS = 250;

const DRAFT_ID = newId() + newId();

export function hasUnsavedWork(): boolean {
  return isUnsaved(useDocument.getState()) || useBrokenText.getState().problems.length > 0;
}

let isOwed = false;
let isKept = false;
let hasComplained = false;
let isWriting = false;

/** A copy that was still being written would otherwise outlast its discarding. */
const inTurn = takingTurns();

async function writeOnce(): Promise<void> {
  const state = useDocument.getState();
  const { file, hasComments, history } = state;
  if (hasUnsavedWork()) {
    isKept = true;
    await host.keepDraft({
      id: DRAFT_ID,
      name: documentName(state),
      time: Date.now(),
      text: JSON.stringify(history.present),
      brokenText: useBrokenText.getState().text,
      file,
      hasComments,
    });
  } else if (isKept) {
    await host.discardDraft(DRAFT_ID);
    isKept = false;
  }
}

async function writeWhileOwed(): Promise<void> {
  while (isOwed) {
    isOwed = false;
    await inTurn(writeOnce).catch((error: unknown) => {
      if (!hasComplained) notify(`Unsaved work would not survive a crash. ${messageOf(error)}`);
      hasComplained = true;
    });
    await new Promise((resolve) => setTimeout(resolve, GAP_MS));
  }
  isWriting = false;
}

function keepDraft(): void {
  isOwed = true;
  // Not within the edit itself, which should reach the screen first.
  if (!isWriting) setTimeout(() => void writeWhileOwed());
  isWriting = true;
}

/** Says whether the present work is now with the host. */
export async function isDraftKept(): Promise<boolean> {
  return inTurn(writeOnce).then(
    () => true,
    () => false,
  );
}

/** For work that has been saved, or that the designer gives up. */
export async function forgetDraft(): Promise<void> {
  isOwed = false;
  await inTurn(() => host.discardDraft(DRAFT_ID)).catch(() => undefined);
}

/** Of this page and its sibling tabs, each of which holds a lock for as long as it lives. */
export async function openDraftIds(): Promise<unknown[]> {
  const { held = [] } = await navigator.locks.query();
  return [DRAFT_ID, ...held.map(({ name }) => name)];
}

/** Called once, as the editor starts. */
export function followUnsavedWork(): void {
  void navigator.locks.request(DRAFT_ID, () => new Promise(() => undefined));
  useDocument.subscribe(({ history, saved }, before) => {
    if (history.present !== before.history.present || saved !== before.saved) keepDraft();
  });
  useBrokenText.subscribe(({ text }, before) => text !== before.text && keepDraft());
}
