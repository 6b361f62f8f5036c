/** The controls that the inspector and the Bindings panel share. */
import { Sparkles } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { holdsGameObjects } from '../../../../runtime/brain/format/key-types.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import { niceStep, rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { useLive, useRunFlags } from '../../../core/editor/run-hooks.js';
import { editAsking } from '../../../core/losses/ask.js';
import { SendButton } from '../../../core/editor/SendButton.js';
import { wordingOf, type Binding } from '../../../../schemas/format/bindings.js';
import { Select } from '../../../ui/Select.js';
import { ValueInput } from '../../../ui/ValueInput.js';
import {
  bind,
  bindingOf,
  bindingPath,
  keyOf,
  kindOf,
  movesItsKey,
  possibleBindings,
  type BindingTarget,
} from './bind.js';
import { describeBinding, suggestBindings } from './suggest.js';
import './bindings.css';

interface LabelledSubject extends BindingTarget {
  label: string;
}

/** The old binding's settings go, and so does what belonged to a key's old type. */
export function bindAsking(
  editor: Editor,
  choices: { subject: BindingTarget; binding: Binding | undefined }[],
): void {
  const removes = choices.flatMap(({ subject }) =>
    ['fact', 'behaviour'].map((kind) => [...bindingPath(subject), kind]),
  );
  editAsking(editor, { verb: 'Change', what: 'the binding', removes }, (draft) =>
    choices.forEach(({ subject, binding }) => bind(draft, subject, binding)),
  );
}

export function BindingSelect({ label, ...subject }: LabelledSubject): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const [binding, isAction] = [bindingOf(project, subject), subject.section === 'actions'];
  const possible = [...possibleBindings(project, subject), ...(binding ? [binding] : [])];
  return (
    <Select
      label={label}
      value={binding ? kindOf(binding) : isAction ? 'standIn' : undefined}
      choices={Object.fromEntries(possible.map((each) => [kindOf(each), wordingOf(each).title]))}
      none={isAction ? undefined : 'nothing'}
      onChange={(kind) =>
        bindAsking(editor, [{ subject, binding: possible.find((each) => kindOf(each) === kind) }])
      }
    />
  );
}

export function Suggestions({ most, ...subject }: BindingTarget & { most?: number }): ReactNode {
  const editor = useEditor();
  const project = useProject();
  if (bindingOf(project, subject)) return null;
  return suggestBindings(editor.document.derivedOf(project), subject)
    .slice(0, most)
    .map((binding) => (
      <button
        key={kindOf(binding)}
        className="link-button suggestion"
        title={`Suggested by its name. ${wordingOf(binding).help}`}
        onClick={() => bindAsking(editor, [{ subject, binding }])}
      >
        <Sparkles size={12} />
        <span>{describeBinding(binding)}</span>
      </button>
    ));
}

/** Whether the key is set by hand rather than by a fact. */
export function useIsSetByHand(subject: BindingTarget): boolean {
  const project = useProject();
  const hasNpc = useLive(({ npc }) => npc !== undefined);
  const isInGame = useRunFlags((flags) => flags.isInGame);
  const [binding, key] = [bindingOf(project, subject), keyOf(project, subject)];
  return (
    hasNpc &&
    !isInGame &&
    key !== undefined &&
    !holdsGameObjects(key) &&
    (!binding || movesItsKey(binding))
  );
}

/** Sets it for the watched NPC, in the running scene only. */
export function LiveValue({ label, ...subject }: LabelledSubject): ReactElement {
  const editor = useEditor();
  const { section, name } = subject;
  const definition = keyOf(useProject(), subject)!;
  const value = useLive(({ blackboard, npc }) =>
    own(section === 'conditions' ? npc?.answers : blackboard, name),
  );
  const [min, max] = rangeOf(definition);
  const who = useLive(({ npc }) => npc?.id ?? '');
  const onChange = (next: unknown): void =>
    editor.playback.intervene(
      section === 'conditions'
        ? { change: 'answer', who, condition: name, value: next === true }
        : { change: 'setKey', who, key: name, value: next },
    );
  if (definition.type === 'event')
    return (
      <span className="live-value">
        <SendButton event={name} who={who} />
      </span>
    );
  return (
    <span className="live-value">
      {typeof value === 'number' && (
        <input
          type="range"
          aria-label={`Slide ${label}`}
          {...{ min, max, value }}
          step={definition.integer ? 1 : niceStep((max - min) / 100)}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
      )}
      <ValueInput
        {...{ label, definition, onChange }}
        isUnstored
        value={typeof value === 'number' ? rounded(value, 2) : value}
      />
    </span>
  );
}
