import { Fragment, type ReactElement } from 'react';
import type { ActionBinding } from '../../../../runtime/design-time/sandbox/format/bindings.js';
import {
  EFFECT_FIELDS,
  FROM_ARGUMENT,
  settingFields,
  wordingOf,
  type Binding,
} from '../../../../schemas/format/bindings.js';
import { passedParams } from '../../../../schemas/format/calls.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { setNumber } from '../../../../schemas/variants/overrides.js';
import type { Edit } from '../../../core/document/document.js';
import { useActiveVariant, useDerived, useProject } from '../../../core/editor/hooks.js';
import { FieldRow } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { ProblemsAt, Row, Section } from '../../../core/forms/Layout.js';
import { ArgumentNote } from './ArgumentNote.js';
import { bindingOf, bindingPath, keyOf, movesItsKey, type BindingTarget } from './bind.js';
import { BindingSelect, LiveValue, Suggestions, useIsSetByHand } from './controls.js';
import { EffectRows } from './EffectRows.js';

const STAND_IN: ActionBinding = { behaviour: 'standIn' };

/** An action with no binding plays as a stand-in, and gets its binding with the first setting. */
function ensuring(subject: BindingTarget, binding: Binding): Edit {
  return (draft) => {
    if (!bindingOf(draft, subject)) setAt(draft, bindingPath(subject), { ...binding });
  };
}

function Settings({
  subject,
  binding,
}: {
  subject: BindingTarget;
  binding: Binding;
}): ReactElement {
  const path = bindingPath(subject);
  const derived = useDerived();
  const fields = settingFields(binding, passedParams(derived.project, path));
  const variant = useActiveVariant();
  if (keyOf(derived.project, subject)?.type === 'event')
    return <p className="muted">It is sent once each time that this happens.</p>;
  const setting =
    (field: string) =>
    (value: unknown): Edit =>
    (draft) => {
      ensuring(subject, binding)(draft);
      const isNumber = fields[field]!.kind === 'number';
      if (isNumber) setNumber(draft, variant, [...path, field], value);
      else setAt(draft, [...path, field], value);
    };
  return (
    <>
      <p className="muted">{wordingOf(binding).help}</p>
      {Object.entries(fields).map(([name, field]) => (
        <Fragment key={name}>
          <FieldRow
            field={field}
            path={[...path, name]}
            change={setting(name)}
            prepare={ensuring(subject, binding)}
          />
          {field.whenEmpty === FROM_ARGUMENT && (
            <ArgumentNote subject={subject} path={[...path, name]} />
          )}
        </Fragment>
      ))}
    </>
  );
}

function Effects({
  subject,
  binding,
}: {
  subject: BindingTarget;
  binding: ActionBinding;
}): ReactElement {
  return (
    <>
      {(['effects', 'effectsPerSecond', 'sets'] as const).map((part) => {
        const { label, help } = EFFECT_FIELDS[part];
        const Rows = part === 'sets' ? KeyValueRows : EffectRows;
        return (
          <div key={part} className="form" role="group" aria-label={label}>
            {binding[part] && <b>{label}</b>}
            <Rows
              path={[...bindingPath(subject), part]}
              help={help}
              addLabel={`${label}${part === 'sets' ? '' : ' to'} a key`}
              prepare={ensuring(subject, binding)}
              orFormula
            />
          </div>
        );
      })}
    </>
  );
}

/** What a key or a game condition follows, or what an action does, in the sandbox. */
export function BindingForm(subject: BindingTarget): ReactElement {
  const project = useProject();
  const isAction = subject.section === 'actions';
  const isSetByHand = useIsSetByHand(subject);
  const binding = bindingOf(project, subject) ?? (isAction ? STAND_IN : undefined);
  const [label, help] = isAction
    ? ['Plays as', "What the sandbox does in place of the game's own code."]
    : ['Follows', 'Where the sandbox takes its value from each tick.'];
  const { type, shared } = keyOf(project, subject) ?? {};
  const isPooled = shared && type !== 'event' && binding && !movesItsKey(binding);
  if (!binding && type === 'ref')
    return (
      <Section
        title="In the sandbox"
        help="An option that scores each of a list can put its choice here, for an action to take as its Target."
      />
    );
  return (
    <Section title="In the sandbox">
      <Row {...{ label, help }} isWide>
        <BindingSelect {...subject} label={label} />
      </Row>
      <ProblemsAt path={bindingPath(subject)} isExact />
      <Suggestions {...subject} />
      {binding && <Settings {...{ subject, binding }} />}
      {isPooled && <p className="muted">It is shared, so it has what a team knows together.</p>}
      {binding && 'behaviour' in binding && <Effects {...{ subject, binding }} />}
      {isSetByHand && (
        <Row
          label={type === 'event' ? 'By hand' : 'Value now'}
          help="For the watched NPC, in the running scene only."
        >
          <LiveValue {...subject} label="Value now" />
        </Row>
      )}
    </Section>
  );
}
