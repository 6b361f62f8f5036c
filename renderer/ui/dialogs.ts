import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { Position } from './geometry.js';

export interface Question<Answer extends string = string> {
  title: string;
  message?: string;
  /** Listed under the message. */
  details?: string[];
  /** The first is the default. */
  buttons: Record<Answer, string>;
  /** The button that loses work, which is marked and set apart. */
  dangerous?: NoInfer<Answer>;
}

export interface NameRequest {
  title: string;
  help: string;
  refusal: (name: string) => string | undefined;
  initial?: string;
  /** The nearest name that might be allowed, offered in place of one that is refused. */
  mended?: (name: string) => string;
  /** The button's word, if not Add. */
  confirm?: string;
  /** Offered as one types. */
  suggestions?: string[];
  /** A second thing to choose, such as a key's type. */
  choice?: { label: string; choices: Record<string, string> };
}

export interface NameAnswer {
  name: string;
  choice: string | undefined;
}

export interface PickerItem {
  title: string;
  detail?: string;
  icon?: LucideIcon;
  color?: string;
  shortcut?: string;
  run: () => void;
  /** What Enter will do, in a few words. */
  effect?: string;
  /** What Shift+Enter does. */
  alternative?: { effect: string; run: () => void };
}

/** A list that is narrowed by typing. */
export interface PickerRequest {
  title: string;
  placeholder: string;
  text?: string;
  /** Its corner on the screen. Without it, the list is wide and in the middle. */
  at?: Position;
  items: (query: string) => PickerItem[];
}

export interface Sheet {
  title: string;
  content: ReactNode;
}

export type OpenDialog =
  | { kind: 'picker'; request: PickerRequest; answer: (nothing: undefined) => void }
  | { kind: 'sheet' | 'form'; request: Sheet; answer: (nothing: undefined) => void }
  | { kind: 'question'; request: Question; answer: (button: string | undefined) => void }
  | { kind: 'name'; request: NameRequest; answer: (answer: NameAnswer | undefined) => void };

export const useDialog = create<{ open: OpenDialog | undefined }>(() => ({ open: undefined }));

function show<Answer>(
  dialog: (answer: (value: Answer | undefined) => void) => OpenDialog,
): Promise<Answer | undefined> {
  useDialog.getState().open?.answer(undefined);
  const focused = document.activeElement;
  return new Promise((resolve) => {
    const open = dialog((value) => {
      // At once, so that the very next key goes where the focus was.
      flushSync(() => useDialog.setState({ open: undefined }));
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
      resolve(value);
    });
    useDialog.setState({ open });
  });
}

/** Returns the button that was pressed, or nothing if the dialog was dismissed. */
export function ask<Answer extends string>(request: Question<Answer>): Promise<Answer | undefined> {
  return show<Answer>((answer) => ({
    kind: 'question',
    request,
    answer: (button) => answer(button as Answer),
  }));
}

export function askForName(request: NameRequest): Promise<NameAnswer | undefined> {
  return show<NameAnswer>((answer) => ({ kind: 'name', request, answer }));
}

export async function tell(title: string, message: string, details?: string[]): Promise<void> {
  await ask({ title, message, details, buttons: { ok: 'OK' } });
}

export function pick(request: PickerRequest): void {
  void show((answer) => ({ kind: 'picker', request, answer }));
}

export function showSheet(request: Sheet): void {
  void show((answer) => ({ kind: 'sheet', request, answer }));
}

/** The content has its own buttons. */
export function showForm(request: Sheet): void {
  void show((answer) => ({ kind: 'form', request, answer }));
}
