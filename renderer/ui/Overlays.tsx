import clsx from 'clsx';
import { Dialog } from 'radix-ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useDialog, type OpenDialog } from './dialogs.js';
import { useEditTarget } from './edit-target.js';
import { useNotice } from './notices.js';
import { Picker } from './Picker.js';
import { Select } from './Select.js';

function QuestionBody({
  request,
  answer,
}: Extract<OpenDialog, { kind: 'question' }>): ReactElement {
  return (
    <>
      <Dialog.Description>{request.message}</Dialog.Description>
      {request.details && (
        <ul className="dialog-details">
          {request.details.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
      <footer>
        {Object.entries(request.buttons).map(([button, label], index) => (
          <button
            key={button}
            className={clsx('button', {
              primary: index === 0,
              danger: button === request.dangerous,
            })}
            onClick={() => answer(button)}
          >
            {label}
          </button>
        ))}
      </footer>
    </>
  );
}

function NameBody({ request, answer }: Extract<OpenDialog, { kind: 'name' }>): ReactElement {
  const [text, setText] = useState(request.initial ?? '');
  const [choice, setChoice] = useState(Object.keys(request.choice?.choices ?? {})[0]);
  const name = text.trim();
  const refusal = request.refusal(name);
  const target = useEditTarget();
  useEffect(() => {
    target.setTypedText({ text, was: request.initial ?? '', isRefused: true });
    return () => target.setTypedText(undefined);
  }, [target, text, request]);
  const mended = refusal === undefined ? undefined : request.mended?.(name);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!refusal) answer({ name, choice });
      }}
    >
      <Dialog.Description>{request.help}</Dialog.Description>
      <label className="row">
        <span>Name</span>
        <input
          className="input"
          value={text}
          spellCheck={false}
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {request.choice && (
        <div className="row">
          <span>{request.choice.label}</span>
          <Select
            label={request.choice.label}
            value={choice}
            choices={request.choice.choices}
            onChange={setChoice}
          />
        </div>
      )}
      <div className="suggestions">
        {request.suggestions?.map((suggestion) => (
          <button
            key={suggestion}
            type="button"
            className="button"
            onClick={() => answer({ name: suggestion, choice })}
          >
            {suggestion}
          </button>
        ))}
      </div>
      <p className="field-error" role="alert">
        {name && refusal}
      </p>
      {mended && !request.refusal(mended) && (
        <button
          type="button"
          className="link-button"
          onClick={() => answer({ name: mended, choice })}
        >
          Call it {mended}
        </button>
      )}
      <footer>
        <button className="button primary" disabled={refusal !== undefined}>
          {request.confirm ?? 'Add'}
        </button>
        <button type="button" className="button" onClick={() => answer(undefined)}>
          Cancel
        </button>
      </footer>
    </form>
  );
}

function Box(open: Exclude<OpenDialog, { kind: 'picker' }>): ReactElement {
  return (
    <Dialog.Content className={clsx('dialog', { sheet: open.kind === 'sheet' })}>
      <Dialog.Title>{open.request.title}</Dialog.Title>
      {open.kind === 'name' && <NameBody {...open} />}
      {open.kind === 'question' && <QuestionBody {...open} />}
      {open.kind === 'form' && open.request.content}
      {open.kind === 'sheet' && (
        <>
          {open.request.content}
          <footer>
            <Dialog.Close className="button">Close</Dialog.Close>
          </footer>
        </>
      )}
    </Dialog.Content>
  );
}

/** The open dialog and the passing notice. */
export function Overlays(): ReactElement {
  const open = useDialog((state) => state.open);
  const notice = useNotice((state) => state.text);
  return (
    <>
      <div role="status" aria-label="Notice" className="notice-area">
        {notice && <p className="notice">{notice}</p>}
      </div>
      {open && (
        <Dialog.Root key={open.request.title} open onOpenChange={() => open.answer(undefined)}>
          <Dialog.Overlay className={clsx('dialog-backdrop', { clear: open.kind === 'picker' })} />
          {open.kind === 'picker' ? <Picker {...open} /> : <Box {...open} />}
        </Dialog.Root>
      )}
    </>
  );
}
