import { Cable, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ActionBinding } from '../../runtime/sandbox/bindings.js';
import { edit, useProject } from '../document/store.js';
import { goTo } from '../problems/places.js';
import { EmptyState } from '../ui/EmptyState.js';
import { bind, BINDABLE_SECTIONS, bindingOf, possibleBindings, type Subject } from './bind.js';
import { BindingSelect, LiveValue, Suggestions, useIsSetByHand } from './controls.js';
import { describeBinding, suggestBindings } from './suggest.js';

const HEADINGS = {
  blackboard: 'Keys follow',
  actions: 'Actions play as',
  conditions: 'Game conditions follow',
};

function describeEffects({ behaviour, effects, effectsPerSecond, sets }: ActionBinding): string {
  const keys = Object.keys({ ...effects, ...effectsPerSecond, ...sets });
  if (keys.length > 0) return `Changes ${keys.join(', ')}`;
  return behaviour === 'use' ? 'Say what it restores…' : 'Settings…';
}

function BindingRow(subject: Subject): ReactElement {
  const { section, name } = subject;
  const project = useProject();
  const canBind = possibleBindings(project, subject).length > 0;
  const binding = bindingOf(project, subject);
  const showSettings = (): void => goTo({ kind: 'named', ...subject });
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
        <button className="link-button suggestion" onClick={showSettings}>
          <span>{describeEffects(binding)}</span>
        </button>
      )}
      {isSetByHand && <LiveValue {...subject} label={`${name} now`} />}
    </li>
  );
}

export function BindingsPanel(): ReactElement {
  const project = useProject();
  const subjects = BINDABLE_SECTIONS.flatMap((section) =>
    Object.keys(project[section] ?? {}).map((name) => ({ section, name })),
  );
  const suggested = subjects.flatMap((subject) => {
    const [binding] = bindingOf(project, subject) ? [] : suggestBindings(project, subject);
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
    <div className="bindings">
      {suggested.length > 0 && (
        <button
          className="button"
          title={suggested
            .map(({ subject, binding }) => `${subject.name}: ${describeBinding(binding)}`)
            .join('\n')}
          onClick={() =>
            edit((draft) =>
              suggested.forEach(({ subject, binding }) => bind(draft, subject, binding)),
            )
          }
        >
          <Sparkles size={13} /> Use{' '}
          {suggested.length === 1 ? 'the suggestion' : `all ${suggested.length} suggestions`}
        </button>
      )}
      {BINDABLE_SECTIONS.filter((section) => subjects.some((each) => each.section === section)).map(
        (section) => (
          <section key={section}>
            <h3 className="caption">{HEADINGS[section]}</h3>
            <ul>
              {subjects.map(
                (subject) =>
                  subject.section === section && <BindingRow key={subject.name} {...subject} />,
              )}
            </ul>
          </section>
        ),
      )}
    </div>
  );
}
