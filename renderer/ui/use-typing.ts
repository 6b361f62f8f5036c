import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { Gesture } from '../document/store.js';
import { notify } from './notices.js';

export type Parsed<T> = { value: T } | { error: string };

export interface TypingOptions<T> {
  text: string;
  parse: (text: string) => Parsed<T>;
  onChange: (value: T) => void;
  /** Applies each valid value as it is typed, and not only on Enter or on leaving the field. */
  isLive?: boolean;
  /** Enter starts a new line. */
  isMultiline?: boolean;
  /** The text that an arrow key turns a text into. */
  nudge?: (text: string, direction: number) => string;
  /** Called after Enter, Escape or leaving the field. */
  onDone?: (byKey: boolean) => void;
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

export interface Typed {
  /** What the field shows. */
  value: string;
  complaint: string | undefined;
  isTyping: boolean;
  type: (text: string) => void;
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Keeps what is being typed to itself, so that half a value never reaches the document. */
export function useTyping<T>({
  text,
  parse,
  onChange,
  isLive,
  isMultiline,
  nudge,
  onDone,
}: TypingOptions<T>): Typed {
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
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    const breaksLine = isMultiline || (shiftKey && target instanceof HTMLTextAreaElement);
    const isDone = key === 'Escape' || (key === 'Enter' && !breaksLine && !ctrlKey && !metaKey);
    if (isDone && !event.nativeEvent.isComposing) {
      // An Escape that has nothing to cancel is left to whatever holds the field.
      if (key === 'Enter' || draft !== undefined) event.preventDefault();
      stop(key === 'Enter');
      onDone?.(true);
    }
    if (!nudge || (key !== 'ArrowUp' && key !== 'ArrowDown')) return;
    event.preventDefault();
    type(nudge(draft ?? text, key === 'ArrowUp' ? 1 : -1));
  }

  const parsed = draft === undefined ? undefined : parse(draft);
  return {
    value: draft ?? text,
    complaint: parsed && 'error' in parsed ? parsed.error : undefined,
    isTyping: draft !== undefined,
    type,
    onKeyDown,
    onBlur() {
      stop(true);
      onDone?.(false);
    },
  };
}
