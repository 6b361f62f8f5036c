/** Keeps unsaved work with the host, so that it outlives a crash. */
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { takingTurns } from '../../../../schemas/host/turns.js';
import { hasBrokenText, useBrokenText } from '../../../core/document/broken-text.js';
import { isUnsaved, useDocument } from '../../../core/document/document.js';
import { documentName } from '../../../core/files/names.js';
import { host } from '../../../shell/host/index.js';
import { DRAFT_ID } from '../../../shell/host/page.js';
import { notify } from '../../../ui/notices.js';
import { typedTextToKeep } from './typed-text.js';

/** Between two copies, while edits keep coming. */
const GAP_MS = 250;

/** Text in the JSON view or in a field that is not part of the project yet. */
export function hasLooseText(): boolean {
  return hasBrokenText() || useDocument.getState().typed !== undefined;
}

export function hasUnsavedWork(): boolean {
  return isUnsaved(useDocument.getState()) || hasLooseText();
}

export function useHasUnsavedWork(): boolean {
  const isBroken = useBrokenText(hasBrokenText);
  return useDocument(hasUnsavedWork) || isBroken;
}

let isOwed = false;
let isKept = false;
let hasComplained = false;
let isWriting = false;

/** A copy that was still being written would otherwise outlast its discarding. */
const inTurn = takingTurns();

async function writeOnce(): Promise<void> {
  const state = useDocument.getState();
  const { file, history } = state;
  const { text: brokenText, base } = useBrokenText.getState();
  if (state.opening > 0 && hasUnsavedWork()) {
    isKept = true;
    await host.keepDraft({
      id: DRAFT_ID,
      name: documentName(state),
      time: Date.now(),
      text: JSON.stringify(history.present),
      brokenText,
      brokenBase: base === history.present ? undefined : JSON.stringify(base),
      typed: typedTextToKeep(),
      file,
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

/** Called once, as the editor starts. */
export function followUnsavedWork(): void {
  useDocument.subscribe(({ history, saved, file, typed }, before) => {
    const isEdited = history.present !== before.history.present || typed !== before.typed;
    if (isEdited || saved !== before.saved || file !== before.file) keepDraft();
  });
  useBrokenText.subscribe(({ text }, before) => text !== before.text && keepDraft());
}
