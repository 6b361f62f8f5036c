/** What a key follows and what an action does, in the sandbox. */
import type { ReactElement } from 'react';
import type { KeyDefinition } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import { FACTS } from '../../runtime/sandbox/facts.js';
import type { ActionBinding, FactName, KeyBinding } from '../../runtime/sandbox/scene.js';
import { BEHAVIOUR_WORDING, EFFECTS_FIELD, FACT_WORDING } from '../../schemas/format/bindings.js';
import type { Fields } from '../../schemas/format/field.js';
import { setAt } from '../../schemas/paths.js';
import { useProject, type Edit } from '../document/store.js';
import { useLive } from '../sandbox/live.js';
import { intervene, watchedNpc } from '../sandbox/playback.js';
import { NumberInput } from '../ui/NumberInput.js';
import { Select, titlesAsChoices } from '../ui/Select.js';
import { ValueInput } from '../ui/ValueInput.js';
import { useValue, write } from './binding.js';
import { FieldRow, FieldRows } from './FieldRows.js';
import { KeyedRows } from './KeyedRows.js';
import { Row, Section } from './Layout.js';

function LiveValueRow({
  name,
  definition,
}: {
  name: string;
  definition: KeyDefinition;
}): ReactElement | null {
  const hasNpc = useLive(({ npc }) => npc !== undefined);
  const value = useLive(({ blackboard }) => own(blackboard, name));
  if (!hasNpc) return null;
  return (
    <Row label="Value now" help="Sets the key in the running scene only.">
      <ValueInput
        label="Value now"
        definition={definition}
        value={value}
        onChange={(next) => intervene(() => watchedNpc()?.setKey(name, next))}
      />
    </Row>
  );
}

export function KeyBindingForm({
  name,
  definition,
}: {
  name: string;
  definition: KeyDefinition;
}): ReactElement {
  const path = ['bindings', 'keys', name];
  const fact = useValue<KeyBinding>(path)?.fact;
  const fitting = Object.entries(FACT_WORDING).filter(
    ([each]) => each === fact || FACTS[each as FactName].type === definition.type,
  );
  return (
    <Section title="In the sandbox">
      <Row label="Follows" help="What the sandbox writes to this key each tick." path={path}>
        <Select
          label="Follows"
          value={fact}
          choices={titlesAsChoices(Object.fromEntries(fitting))}
          none="nothing"
          onChange={(next) => write(path, next && { fact: next })}
        />
      </Row>
      {fact ? (
        <>
          <p className="muted">{FACT_WORDING[fact].help}</p>
          <FieldRows fields={FACT_WORDING[fact].fields as Fields} path={path} />
        </>
      ) : (
        <LiveValueRow name={name} definition={definition} />
      )}
    </Section>
  );
}

export function ActionBindingForm({ name }: { name: string }): ReactElement {
  const { blackboard = {} } = useProject();
  const path = ['bindings', 'actions', name];
  const binding = useValue<ActionBinding>(path);
  const { behaviour = 'standIn', effects } = binding ?? {};
  const { help, fields } = BEHAVIOUR_WORDING[behaviour];
  // An action with no binding plays as a stand-in, and gets its binding with the first setting.
  const setting =
    (field: string) =>
    (value: unknown): Edit =>
    (draft) => {
      setAt(draft, [...path, 'behaviour'], behaviour);
      setAt(draft, [...path, field], value);
    };
  return (
    <Section title="In the sandbox">
      <Row label="Plays as" help="What the sandbox does in place of the game's own code.">
        <Select
          label="Plays as"
          value={behaviour}
          choices={titlesAsChoices(BEHAVIOUR_WORDING)}
          onChange={(next) => write(path, { behaviour: next, ...(effects && { effects }) })}
        />
      </Row>
      <p className="muted">{help}</p>
      {Object.entries(fields as Fields).map(([key, field]) => (
        <FieldRow key={key} field={field} path={[...path, key]} change={setting(key)} />
      ))}
      <KeyedRows
        path={[...path, 'effects']}
        help={EFFECTS_FIELD.help}
        keys={Object.keys(blackboard).filter((key) => blackboard[key]!.type === 'number')}
        addLabel="On success, add to a key"
        add={(key) => setting('effects')({ ...effects, [key]: 1 })}
        control={(key, at) => (
          <NumberInput
            label={key}
            value={own(effects, key)}
            isRequired
            onChange={(value) => write(at, value)}
          />
        )}
      />
    </Section>
  );
}
