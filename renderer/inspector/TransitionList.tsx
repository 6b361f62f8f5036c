import { ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { NodeOf, TransitionDefinition } from '../../runtime/brain/definition.js';
import type { Path } from '../../runtime/brain/problems.js';
import { TRANSITION_FIELDS } from '../../schemas/format/nodes.js';
import { newId } from '../document/names.js';
import { appendAt, setAt } from '../document/paths.js';
import { edit, type Edit } from '../document/store.js';
import { AddButton } from '../ui/Buttons.js';
import { namesAsChoices, Select } from '../ui/Select.js';
import { write, writeRemoval } from './binding.js';
import { FieldRow, FieldRows } from './FieldRows.js';
import { Item, ProblemsAt, Row } from './Layout.js';

function TransitionRows({
  transition,
  states,
  path,
}: {
  transition: TransitionDefinition;
  states: string[];
  path: Path;
}): ReactElement {
  const sources = [transition.from ?? '*'].flat().filter((state) => state !== '*');
  function toggle(state: string): void {
    const next = sources.includes(state)
      ? sources.filter((each) => each !== state)
      : [...sources, state];
    write([...path, 'from'], next.length > 1 ? next : (next[0] ?? '*'));
  }
  // A transition either moves or ends the machine.
  const lead =
    (to: string | undefined, result: unknown): Edit =>
    (draft) => {
      setAt(draft, [...path, 'to'], to);
      setAt(draft, [...path, 'result'], result);
    };
  return (
    <>
      <Row label="From" help="The states that it leads out of." path={[...path, 'from']}>
        <div className="toggles">
          <button aria-pressed={sources.length === 0} onClick={() => write([...path, 'from'], '*')}>
            any
          </button>
          {[...new Set([...states, ...sources])].map((state) => (
            <button
              key={state}
              aria-pressed={sources.includes(state)}
              onClick={() => toggle(state)}
            >
              {state}
            </button>
          ))}
        </div>
      </Row>
      <Row label="To" help={TRANSITION_FIELDS.to.help} path={[...path, 'to']}>
        <Select
          label="To"
          value={transition.to}
          choices={namesAsChoices(states)}
          prompt="the end"
          onChange={(to) => edit(lead(to, undefined))}
        />
      </Row>
      <FieldRows fields={TRANSITION_FIELDS} path={path} except={['result']} />
      <FieldRow
        field={TRANSITION_FIELDS.result}
        path={[...path, 'result']}
        change={(result) => lead(result ? undefined : states[0], result)}
      />
      <ProblemsAt path={path} isExact />
    </>
  );
}

export function TransitionList({
  machine,
  path,
}: {
  machine: NodeOf<'stateMachine'>;
  path: Path;
}): ReactElement {
  const { transitions = [], children = [] } = machine;
  const states = children.flatMap((child) => child.case ?? []);
  const raise = (index: number): void =>
    write(path, transitions.toSpliced(index - 1, 2, transitions[index]!, transitions[index - 1]!));
  if (states.length === 0 && transitions.length === 0)
    return <p className="muted">Add its states as children, then the transitions between them.</p>;
  return (
    <>
      {transitions.map((transition, index) => (
        <Item
          key={index}
          title={`Transition ${index + 1}`}
          onRemove={() => writeRemoval([...path, index])}
        >
          <TransitionRows transition={transition} states={states} path={[...path, index]} />
          {index > 0 && (
            <button className="link-button" onClick={() => raise(index)}>
              <ArrowUp size={13} />
              Test it earlier
            </button>
          )}
        </Item>
      ))}
      <AddButton
        onClick={() =>
          edit((draft) =>
            appendAt(draft, path, { id: newId(), from: states[0], to: states.at(-1) }),
          )
        }
      >
        Add transition
      </AddButton>
    </>
  );
}
