import { useId, type KeyboardEvent, type ReactElement } from 'react';
import type { Workbench } from '../../../core/editor/workbench.js';
import { showForm, useDialog } from '../../../ui/dialogs.js';
import { openStarter, STARTERS } from './starters.js';
import './new.css';

const close = (): void => useDialog.getState().open?.answer(undefined);

function moveFocus({ key, currentTarget }: KeyboardEvent): void {
  const { nextElementSibling, previousElementSibling } = currentTarget;
  const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}

function Starters({ workbench }: { workbench: Workbench }): ReactElement {
  const id = useId();
  return (
    <>
      <div className="starters">
        {STARTERS.map((starter, index) => (
          <button
            key={starter.title}
            aria-label={starter.title}
            aria-describedby={`${id}-${index}`}
            onKeyDown={moveFocus}
            onClick={() => {
              close();
              void openStarter(workbench, starter);
            }}
          >
            <starter.icon size={18} />
            <b>{starter.title}</b>
            <span id={`${id}-${index}`}>{starter.blurb}</span>
          </button>
        ))}
      </div>
      <footer>
        <button className="button" onClick={close}>
          Cancel
        </button>
      </footer>
    </>
  );
}

export function chooseStarter(workbench: Workbench): void {
  showForm({ title: 'Start a new project', content: <Starters workbench={workbench} /> });
}
