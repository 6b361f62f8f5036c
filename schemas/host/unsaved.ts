export type UnsavedAnswer = 'save' | 'discard' | 'cancel';

/** Asked in the same words by the desktop app and in a browser. */
export function unsavedQuestion(name: string): {
  title: string;
  message: string;
  buttons: Record<UnsavedAnswer, string>;
} {
  return {
    title: `Save the changes to ${name}?`,
    message: "They will be lost if you don't.",
    buttons: { save: 'Save', discard: "Don't save", cancel: 'Cancel' },
  };
}
