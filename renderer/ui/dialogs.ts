import { create } from 'zustand';

export interface Question<Answer extends string = string> {
  title: string;
  message?: string;
  /** Listed under the message. */
  details?: string[];
  /** The first is the default. */
  buttons: Record<Answer, string>;
}

export interface NameRequest {
  title: string;
  help: string;
  refusal: (name: string) => string | undefined;
  /** Offered as one types. */
  suggestions?: string[];
  /** A second thing to choose, such as a key's type. */
  choice?: { label: string; choices: Record<string, string> };
}

export interface NameAnswer {
  name: string;
  choice: string | undefined;
}

export type OpenDialog =
  | { kind: 'question'; request: Question; answer: (button: string | undefined) => void }
  | { kind: 'name'; request: NameRequest; answer: (answer: NameAnswer | undefined) => void };

export const useDialog = create<{ open: OpenDialog | undefined }>(() => ({ open: undefined }));

function show<Answer>(
  dialog: (answer: (value: Answer | undefined) => void) => OpenDialog,
): Promise<Answer | undefined> {
  useDialog.getState().open?.answer(undefined);
  return new Promise((resolve) => {
    const open = dialog((value) => {
      useDialog.setState({ open: undefined });
      resolve(value);
    });
    useDialog.setState({ open });
  });
}

/** Gives the button that was pressed, or nothing if the dialog was dismissed. */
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
