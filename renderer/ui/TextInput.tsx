import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Gesture } from '../document/store.js';
import { notify } from './notices.js';

/** `warning` marks a value that is kept all the same, such as a formula with a mistake in it. */
export type Parsed<T> = { value: T; warning?: string } | { error: string };

export interface TextInputProps<T> {
  label: string;
  text: string;
  placeholder?: string;
  parse: (text: string) => Parsed<T>;
  onChange: (value: T) => void;
  /** Applies each valid value as it is typed, and not only on Enter or on leaving the field. */
  isLive?: boolean;
  /** Grows downwards to show a long text. */
  wraps?: boolean;
  /** Enter starts a new line. */
  isMultiline?: boolean;
  /** The text that an arrow key turns a text into. */
  nudge?: (text: string, direction: number) => string;
}

interface Typing<T> {
  parsed: Parsed<T>;
  /** What Escape goes back to. */
  original: Parsed<T>;
  gesture?: Gesture;
  onChange: (value: T) => void;
}

function finish<T>(typing: Typing<T> | undefined, isKept: boolean): void {
  if (!typing) return;
  const { parsed, original, gesture, onChange } = typing;
  if (isKept && 'value' in parsed) onChange(parsed.value);
  else if (gesture?.isOpen) {
    // Cancelling restores the document; a value kept elsewhere has to be given back.
    if ('value' in original) onChange(original.value);
    gesture.cancel();
  }
  if (isKept && 'error' in parsed) notify(`Not changed. ${parsed.error}`);
  gesture?.end();
}

/** Keeps what is being typed to itself, so that half a value never reaches the document. */
export function TextInput<T>(props: TextInputProps<T>): ReactElement {
  const { label, text, placeholder, parse, onChange, isLive, wraps, isMultiline, nudge } = props;
  const [draft, setDraft] = useState<string>();
  const typing = useRef<Typing<T>>(undefined);
  useEffect(() => () => finish(typing.current, true), []);

  function type(next: string): void {
    setDraft(next);
    const parsed = parse(next);
    const now: Typing<T> = { original: parse(text), ...typing.current, parsed, onChange };
    typing.current = now;
    if (!isLive || 'error' in parsed || next.trim() === '') return;
    if (!now.gesture?.isOpen) now.gesture = Gesture.begin();
    onChange(parsed.value);
  }

  function stop(isKept: boolean): void {
    const ended = typing.current;
    typing.current = undefined;
    setDraft(undefined);
    finish(ended, isKept);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') stop(false);
    if (event.key === 'Enter' && !isMultiline && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      stop(true);
    }
    if (!nudge || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    type(nudge(draft ?? text, event.key === 'ArrowUp' ? 1 : -1));
  }

  const parsed = draft === undefined ? undefined : parse(draft);
  const complaint = parsed && ('error' in parsed ? parsed.error : parsed.warning);
  const Tag = wraps || isMultiline ? 'textarea' : 'input';
  return (
    <>
      <Tag
        className="input"
        aria-label={label}
        aria-invalid={complaint !== undefined}
        value={draft ?? text}
        placeholder={placeholder}
        spellCheck={false}
        onChange={(event) => type(event.target.value)}
        onBlur={() => stop(true)}
        onKeyDown={onKeyDown}
      />
      {complaint && <p className="field-error">{complaint}</p>}
    </>
  );
}

export function optionalText(text: string): Parsed<string | undefined> {
  return { value: text.trim() === '' ? undefined : text };
}
