import type { ReactElement } from 'react';
import { useTyping, type Parsed, type TypingOptions } from './use-typing.js';

export type { Parsed };

export interface TextInputProps<T> extends TypingOptions<T> {
  label: string;
  placeholder?: string;
  /** Grows downwards to show a long text. */
  wraps?: boolean;
  takesFocus?: boolean;
}

export function TextInput<T>(props: TextInputProps<T>): ReactElement {
  const { label, placeholder, wraps, isMultiline, takesFocus } = props;
  const { value, complaint, type, onBlur, onKeyDown } = useTyping(props);
  const Tag = wraps || isMultiline ? 'textarea' : 'input';
  return (
    <>
      <Tag
        {...{ value, placeholder, onBlur, onKeyDown }}
        ref={takesFocus ? focusAndSelect : undefined}
        className="input"
        aria-label={label}
        aria-invalid={complaint !== undefined}
        spellCheck={false}
        onChange={(event) => type(event.target.value)}
      />
      {complaint && (
        <p key={complaint} ref={bringIntoView} className="field-error">
          {complaint}
        </p>
      )}
    </>
  );
}

function bringIntoView(message: HTMLElement | null): void {
  // On a card, scrolling would shift the canvas under its own pan.
  if (!message?.closest('.react-flow')) message?.scrollIntoView({ block: 'nearest' });
}

function focusAndSelect(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus({ preventScroll: true });
  field?.select();
}

export function optionalText(text: string): Parsed<string | undefined> {
  return { value: text.trim() === '' ? undefined : text };
}

export function requiredText(text: string): Parsed<string> {
  return text.trim() === '' ? { error: 'It cannot be empty.' } : { value: text.trim() };
}
