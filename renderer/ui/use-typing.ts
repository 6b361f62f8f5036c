import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { useEditTarget, type EditTarget, type Gesture } from './edit-target.js';
import { warn } from './notices.js';

/** A value with a `doubt` is applied only once the designer confirms it. */
export type Parsed<T> = { value: T; doubt?: string } | { error: string };

export interface TypingOptions<T> {
  text: string;
  parse: (text: string) => Parsed<T>;
  onChange: (value: T) => void;
  /** Applies the text as it is typed. Only for prose, since a playing scene would act on half a value. */
  isLive?: boolean;
  /** Its value is no part of the project, so typing it is not unsaved work. */
  isUnstored?: boolean;
  /** Enter starts a new line. */
  isMultiline?: boolean;
  /** The text that an arrow key turns a text into, which applies at once. */
  nudge?: (text: string, direction: number) => string;
  /** Called after Enter, Escape or leaving the field. */
  onDone?: (byKey: boolean) => void;
}

interface Typing<T> {
  parsed: Parsed<T>;
  /** What Escape goes back to. */
  original: Parsed<T>;
  gesture?: Gesture;
  isApplied?: boolean;
  onChange: (value: T) => void;
}

function objectionTo<T>(parsed: Parsed<T>): string | undefined {
  return 'error' in parsed ? parsed.error : parsed.doubt;
}

function finish<T>(target: EditTarget, typing: Typing<T> | undefined, isKept: boolean): void {
  if (!typing) return;
  const { parsed, original, gesture, isApplied, onChange } = typing;
  const objection = objectionTo(parsed);
  if (isKept && 'value' in parsed && !objection) {
    if (!isApplied) onChange(parsed.value);
  } else if (gesture?.isOpen) {
    // Cancelling restores the document; a value kept elsewhere has to be given back.
    if ('value' in original) onChange(original.value);
    gesture.cancel();
  }
  if (isKept && objection) warn(`Not changed. ${objection}`);
  gesture?.end();
  target.setTypedText(undefined);
}

export interface TypingField {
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
  isUnstored,
  isMultiline,
  nudge,
  onDone,
}: TypingOptions<T>): TypingField {
  const [draft, setDraft] = useState<string>();
  const [isAsked, setIsAsked] = useState(false);
  const typing = useRef<Typing<T>>(undefined);
  const target = useEditTarget();
  useEffect(() => () => finish(target, typing.current, true), [target]);

  function type(next: string, appliesNow = isLive): void {
    setDraft(next);
    setIsAsked(false);
    const parsed = parse(next);
    const isRefused = objectionTo(parsed) !== undefined;
    const isApplied = appliesNow && !isRefused && next.trim() !== '';
    const now = { original: parse(text), ...typing.current, parsed, isApplied, onChange };
    typing.current = now;
    target.setTypedText(isApplied || isUnstored ? undefined : { text: next, was: text, isRefused });
    if (!isApplied || 'error' in parsed) return;
    if (!now.gesture?.isOpen) now.gesture = target.beginGesture();
    onChange(parsed.value);
  }

  /** The first Enter on a value in doubt only asks, and the second takes it. */
  function isConfirmed(): boolean {
    const now = typing.current;
    if (!now || 'error' in now.parsed || !now.parsed.doubt) return true;
    if (isAsked) now.parsed = { value: now.parsed.value };
    setIsAsked(true);
    return isAsked;
  }

  function stop(isKept: boolean): void {
    const ended = typing.current;
    typing.current = undefined;
    setDraft(undefined);
    finish(target, ended, isKept);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey } = event;
    const breaksLine = isMultiline || (shiftKey && event.target instanceof HTMLTextAreaElement);
    const isDone = key === 'Escape' || (key === 'Enter' && !breaksLine && !ctrlKey && !metaKey);
    if (isDone && !event.nativeEvent.isComposing) {
      // An Escape that has nothing to cancel is left to whatever holds the field.
      if (key === 'Enter' || draft !== undefined) event.preventDefault();
      if (key === 'Enter' && !isConfirmed()) return;
      stop(key === 'Enter');
      onDone?.(true);
    }
    if (!nudge || (key !== 'ArrowUp' && key !== 'ArrowDown')) return;
    event.preventDefault();
    type(nudge(draft ?? text, key === 'ArrowUp' ? 1 : -1), true);
  }

  const objection = draft === undefined ? undefined : objectionTo(parse(draft));
  return {
    value: draft ?? text,
    complaint: objection && (isAsked ? `${objection} Press Enter again to keep it.` : objection),
    isTyping: draft !== undefined,
    type: (next) => type(next),
    onKeyDown,
    onBlur() {
      stop(true);
      onDone?.(false);
    },
  };
}
