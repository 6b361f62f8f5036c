import { useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { KeyDefinition, ValueType } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { useTyping } from '../../ui/use-typing.js';
import { useDerived, useEditor, useValue } from '../editor/hooks.js';
import { awaitsName, completionsAt, type Completions } from '../units/completions.js';
import { plainFormula } from '../units/formula-text.js';
import { mistakeIn, scopeAt, UnclearPercentage } from './formula-scope.js';
import { KeyMenu } from './KeyMenu.js';
import { MakeKeyButton } from './MakeKeyButton.js';

const MOST_COMPLETIONS = 8;

/** Lies over the field, and underlines the word at which the formula goes wrong. */
function Underline({ text, offset }: { text: string; offset: number }): ReactElement {
  const start = Math.min(offset + text.length - text.trimStart().length, text.trimEnd().length - 1);
  const end = start + /^([\p{L}\p{M}\p{N}_.]+|.?)/u.exec(text.slice(start))![0].length;
  return (
    <div className="input underline" aria-hidden>
      {text.slice(0, start)}
      <u>{text.slice(start, end)}</u>
      {text.slice(end)}
    </div>
  );
}

interface ExpressionInputProps {
  label: string;
  path: Path;
  placeholder?: string;
  expected?: ValueType;
  /** The key or parameter that takes its value, whose type it must give. */
  target?: KeyDefinition;
  /** Emptying the field keeps it, as an empty formula. */
  isRequired?: boolean;
  /** Keys of these types can be picked from a menu, while that would replace no formula. */
  pickable?: ValueType[];
}

interface FormulaInputProps extends ExpressionInputProps {
  text: string;
  isUnstored?: boolean;
  /** The formula is the document's, at `path`, so its numbers can become keys. */
  isAtPath?: boolean;
  onChange: (formula: string | undefined) => void;
}

/** Completes names and marks mistakes. `path` says which names there are. */
export function FormulaInput({
  label,
  path,
  placeholder,
  target,
  expected = target?.type,
  isRequired,
  pickable = [],
  text: formula,
  isUnstored,
  isAtPath,
  onChange,
}: FormulaInputProps): ReactElement {
  const derived = useDerived();
  const scope = scopeAt(path, derived);
  const listId = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [offer, setOffer] = useState<Completions & { active: number }>();
  const plain = (text: string): string => plainFormula(text, scope, target);
  const typing = useTyping({
    text: formula,
    parse: (text) => ({ value: plain(text) || (isRequired ? '' : undefined) }),
    isUnstored,
    onChange,
    onDone: () => setOffer(undefined),
  });
  const mistake = mistakeIn(plain(typing.value), scope, expected);
  // The stored problem knows only that a value is missing after the %.
  const isUnclear = mistake instanceof UnclearPercentage;
  const names = [...scope.keys].flatMap(([name, { definition }]) =>
    pickable.includes(definition.type) ? name : [],
  );
  const canPick = names.length > 0 && (typing.value === '' || scope.keys.has(typing.value));

  function offerAt({ value, selectionStart }: HTMLTextAreaElement, isAsked: boolean): void {
    const { start, word, items } = completionsAt(value, selectionStart, scope);
    const isFinished = items[0]?.title === word || ['yes', 'no'].includes(word);
    const isWanted =
      isAsked || (awaitsName(value.slice(0, start)) && !isFinished) || (word !== '' && !isFinished);
    setOffer(
      isWanted && items.length > 0
        ? { start, word, items: items.slice(0, MOST_COMPLETIONS), active: 0 }
        : undefined,
    );
  }

  function accept({ start, word }: Completions, text: string): void {
    flushSync(() => {
      typing.type(typing.value.slice(0, start) + text + typing.value.slice(start + word.length));
      setOffer(undefined);
    });
    field.current?.setSelectionRange(start + text.length, start + text.length);
    if (field.current && awaitsName(text)) offerAt(field.current, true);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.nativeEvent.isComposing) return;
    const { key } = event;
    const step = own({ ArrowDown: 1, ArrowUp: -1 }, key);
    if (key === ' ' && event.ctrlKey) offerAt(event.currentTarget, true);
    else if (offer && step)
      setOffer({
        ...offer,
        active: (offer.active + step + offer.items.length) % offer.items.length,
      });
    else if (offer && (key === 'Enter' || key === 'Tab'))
      accept(offer, offer.items[offer.active]!.title);
    else if (offer && key === 'Escape') setOffer(undefined);
    else {
      if (/^(Arrow|Home|End)/.test(key)) setOffer(undefined);
      return typing.onKeyDown(event);
    }
    event.preventDefault();
  }

  return (
    <>
      <div className="formula">
        <textarea
          ref={field}
          className="input"
          aria-label={label}
          aria-invalid={typing.isTyping && mistake !== undefined && !offer}
          aria-autocomplete="list"
          aria-activedescendant={offer && `${listId}${offer.active}`}
          value={typing.value}
          placeholder={placeholder}
          spellCheck={false}
          onChange={({ currentTarget }) => {
            typing.type(currentTarget.value);
            offerAt(currentTarget, false);
          }}
          onBlur={typing.onBlur}
          onKeyDown={onKeyDown}
        />
        {canPick && <KeyMenu field={label} names={names} onPick={onChange} />}
        {isAtPath && !mistake && typing.value === formula && (
          <MakeKeyButton path={path} formula={formula} scope={scope} />
        )}
        {mistake && !offer && <Underline text={typing.value} offset={mistake.offset} />}
        {offer && (
          <ul
            className="menu completions"
            role="listbox"
            aria-label="Completions"
            onMouseDown={(event) => event.preventDefault()}
          >
            {offer.items.map(({ title, kind }, index) => (
              <li
                key={title}
                id={`${listId}${index}`}
                className="menu-item"
                role="option"
                aria-selected={index === offer.active}
                onClick={() => accept(offer, title)}
              >
                <span>{title}</span>
                <kbd>{kind}</kbd>
              </li>
            ))}
          </ul>
        )}
      </div>
      {(typing.isTyping || isUnclear) && mistake && !offer && (
        <p className="field-error">{mistake.message}</p>
      )}
    </>
  );
}

/** The formula reaches the document on Enter or on leaving. */
export function ExpressionInput(props: ExpressionInputProps): ReactElement {
  const editor = useEditor();
  const isTuned =
    useDerived().nodeAt(props.path) !== undefined ||
    ['decisions', 'bindings'].includes(String(props.path[0]));
  const text = String(useValue<string | number | boolean>(props.path) ?? '');
  return (
    <FormulaInput
      {...props}
      text={text}
      isAtPath={isTuned}
      onChange={(value) => editor.document.write(props.path, value)}
    />
  );
}
