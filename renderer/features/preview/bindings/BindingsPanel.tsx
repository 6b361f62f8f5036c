import { Cable, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { Formula } from '../../../../runtime/brain/format/definition.js';
import type { ActionBinding } from '../../../../runtime/design-time/sandbox/format/bindings.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { BindingsNote } from '../../../core/forms/LibraryNote.js';
import { goTo } from '../../../core/navigation/places.js';
import { readable } from '../../../core/wording/formulas.js';
import { wordingOf } from '../../../../schemas/format/bindings.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { formatValue } from '../../../ui/numbers.js';
import { BINDABLE_SECTIONS, bindingOf, possibleBindings, type BindingTarget } from './bind.js';
import { bindAsking, BindingSelect, LiveValue, Suggestions, useIsSetByHand } from './controls.js';
import { describeBinding, suggestBindings } from './suggest.js';

const HEADINGS = {
  blackboard: 'Keys follow',
  actions: 'Actions play as',
  conditions: 'Game conditions follow',
};

function signed(amount: number | Formula): string {
  if (isFormula(amount)) return `+(${readable(amount.expr)})`;
  return `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
}

/** Such as "At counter: stock −0.3". */
function describeSettings(binding: ActionBinding): string {
  const { effects = {}, effectsPerSecond = {}, sets = {} } = binding;
  const changes = [
    ...Object.entries(effects).map(([key, amount]) => `${key} ${signed(amount)}`),
    ...Object.entries(effectsPerSecond).map(([key, amount]) => `${key} ${signed(amount)}/s`),
    ...Object.entries(sets).map(
      ([key, value]) => `${key} = ${isFormula(value) ? readable(value.expr) : formatValue(value)}`,
    ),
  ].join(', ');
  if (!('tag' in wordingOf(binding).fields)) return changes || 'Settings…';
  const { tag, target } = binding as { tag?: string; target?: string };
  return `At ${target || tag || 'any place'}${changes && `: ${changes}`}`;
}

function BindingRow(subject: BindingTarget): ReactElement {
  const editor = useEditor();
  const { section, name } = subject;
  const project = useProject();
  const canBind = possibleBindings(project, subject).length > 0;
  const binding = bindingOf(project, subject);
  const showSettings = (): void => goTo(editor, { kind: 'named', ...subject });
  const isSetByHand = useIsSetByHand(subject);
  return (
    <li>
      <button title={`${name}: show its settings`} onClick={showSettings}>
        {name}
      </button>
      {canBind ? (
        <BindingSelect
          {...subject}
          label={`${name} ${section === 'actions' ? 'plays as' : 'follows'}`}
        />
      ) : (
        <span className="muted">set by the brain</span>
      )}
      <Suggestions {...subject} most={1} />
      {binding && 'behaviour' in binding && (
        <button className="link-button settings" title="Show its settings" onClick={showSettings}>
          {describeSettings(binding)}
        </button>
      )}
      {isSetByHand && <LiveValue {...subject} label={`${name} now`} />}
    </li>
  );
}

export function BindingsPanel(): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const subjects = BINDABLE_SECTIONS.flatMap((section) =>
    Object.keys(project[section] ?? {}).map((name) => ({ section, name })),
  );
  const suggested = subjects.flatMap((subject) => {
    const [binding] = bindingOf(project, subject)
      ? []
      : suggestBindings(editor.document.derivedOf(project), subject);
    return binding ? { subject, binding } : [];
  });
  if (subjects.length === 0)
    return (
      <EmptyState
        icon={Cable}
        text="Add keys and actions in the Project panel, then tie them here to what the NPC senses and does in the sandbox."
      />
    );
  return (
    <>
      <BindingsNote />
      <div className="bindings">
        {suggested.length > 0 && (
          <button
            className="button"
            title={suggested
              .map(({ subject, binding }) => `${subject.name}: ${describeBinding(binding)}`)
              .join('\n')}
            onClick={() => bindAsking(editor, suggested)}
          >
            <Sparkles size={13} /> Use{' '}
            {suggested.length === 1 ? 'the suggestion' : `all ${suggested.length} suggestions`}
          </button>
        )}
        {BINDABLE_SECTIONS.filter((section) =>
          subjects.some((each) => each.section === section),
        ).map((section) => (
          <section key={section}>
            <h3 className="caption">{HEADINGS[section]}</h3>
            <ul>
              {subjects.map(
                (subject) =>
                  subject.section === section && <BindingRow key={subject.name} {...subject} />,
              )}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
