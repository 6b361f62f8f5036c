import { ArrowDown, ArrowUp, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TransitionDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { TRANSITION_FIELDS } from '../../../../schemas/format/nodes.js';
import { setAt } from '../../../../schemas/format/paths.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import type { Edit } from '../../../core/document/document.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { transitionsOf } from '../../../core/edits/states.js';
import { FieldRow, FieldRows } from '../../../core/forms/FieldRows.js';
import { DeleteButton, ProblemsAt, Row, Section } from '../../../core/forms/Layout.js';
import { useTunedDerived } from '../../../core/variants/tuned-nodes.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { describeRoute, describeTrigger } from '../../../core/wording/transitions.js';
import { AddButton } from '../../../ui/Buttons.js';
import { namesAsChoices, Select } from '../../../ui/Select.js';
import { addTransition, deleteTransition, type ChosenTransition } from '../machine/actions.js';

function TransitionRows({
  transition,
  states,
  path,
}: {
  transition: TransitionDefinition;
  states: string[];
  path: Path;
}): ReactElement {
  const editor = useEditor();
  const sources = [transition.from ?? '*'].flat().filter((state) => state !== '*');
  function toggle(state: string): void {
    const next = sources.includes(state)
      ? sources.filter((each) => each !== state)
      : [...sources, state];
    editor.document.write([...path, 'from'], next.length > 1 ? next : (next[0] ?? '*'));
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
          <button
            aria-pressed={sources.length === 0}
            onClick={() => editor.document.write([...path, 'from'], '*')}
          >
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
          onChange={(to) => editor.document.edit(lead(to, undefined))}
        />
      </Row>
      <div className="form chief">
        <FieldRows fields={TRANSITION_FIELDS} path={path} except={['result']} />
      </div>
      <FieldRow
        field={TRANSITION_FIELDS.result}
        path={[...path, 'result']}
        change={(result) => lead(result ? undefined : states[0], result)}
      />
      <ProblemsAt path={path} isExact />
    </>
  );
}

function statesOf({ node }: NodePlace): string[] {
  return (node.children ?? []).flatMap((child) => child.case ?? []);
}

export function TransitionInspector(chosen: ChosenTransition): ReactElement {
  const editor = useEditor();
  const { machine, transitions, index, path } = chosen;
  return (
    <>
      <button className="link-button" onClick={() => editor.view.selectNodes([machine.id])}>
        ‹ State machine: {nodeTitle(machine.node)}
      </button>
      <Section
        title={`Transition ${index + 1} of ${transitions.length}`}
        help="Transitions are tested in order, and the first that applies is taken."
      >
        <TransitionRows
          transition={transitions[index]!}
          states={statesOf(machine)}
          path={[...path, index]}
        />
        <div className="button-row">
          <CommandButton id="node.earlier" icon={ArrowUp} text="Test earlier" className="button" />
          <CommandButton id="node.later" icon={ArrowDown} text="Test later" className="button" />
        </div>
      </Section>
      <DeleteButton onClick={() => deleteTransition(editor, chosen)}>
        Delete transition
      </DeleteButton>
    </>
  );
}

export function TransitionList({ machine }: { machine: NodePlace }): ReactElement {
  const editor = useEditor();
  const transitions = transitionsOf(useTunedDerived().nodes.get(machine.id) ?? machine);
  const states = statesOf(machine);
  if (states.length === 0 && transitions.length === 0)
    return <p className="muted">Add its states as children, then the transitions between them.</p>;
  return (
    <>
      <ol aria-label="Transitions">
        {transitions.map((transition, index) => (
          <li key={index}>
            <button
              className="option-link"
              onClick={() => editor.view.select({ kind: 'transition', machine: machine.id, index })}
            >
              <span>
                {index + 1}. {describeRoute(transition)}{' '}
                <small>{describeTrigger(transition)}</small>
              </span>
              <ChevronRight size={13} />
            </button>
            <ProblemsAt path={[...machine.path, 'transitions', index]} />
          </li>
        ))}
      </ol>
      <AddButton
        onClick={() => addTransition(editor, machine, { from: states[0], to: states.at(-1) })}
      >
        Add transition
      </AddButton>
    </>
  );
}
