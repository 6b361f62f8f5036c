/** The rows of the node types that need more than standard controls. */
import { LogIn, Ungroup } from 'lucide-react';
import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { NOT_NEGATIVE } from '../../../../runtime/brain/format/reader.js';
import type { Field, Fields } from '../../../../schemas/format/field.js';
import { servedOption, type NodePlace } from '../../../../schemas/format/node-places.js';
import { NODES } from '../../../../schemas/format/nodes.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import type { Edit } from '../../../core/document/document.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { nameOptionAfter, setDecision } from '../../../core/edits/options.js';
import { ExpressionInput } from '../../../core/forms/ExpressionInput.js';
import { FieldRow, FieldRows } from '../../../core/forms/FieldRows.js';
import { keysAt } from '../../../core/forms/formula-scope.js';
import { KeyedRows } from '../../../core/forms/KeyedRows.js';
import { Row } from '../../../core/forms/Layout.js';
import { useNumber, writeNumber } from '../../../core/variants/active.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { TextInput, type Parsed } from '../../../ui/TextInput.js';
import { readNumber } from '../../../ui/units.js';
import { ArgumentRows } from './ArgumentRows.js';
import { CustomArguments } from './CustomArguments.js';
import { TransitionList } from './TransitionForms.js';

const FIRST_VALUES = { number: '0', boolean: 'true', string: "''" };

function CountRow({ field, path }: { field: Field; path: Path }): ReactElement {
  const editor = useEditor();
  const {
    value: count = field.default,
    base = field.default,
    goesTo,
  } = useNumber<number | string>(path);
  function parse(text: string): Parsed<unknown> {
    const number = readNumber(text);
    const value = 'value' in number ? number.value : text.trim().toLowerCase() || undefined;
    if (!field.schema.optional().safeParse(value).success)
      return { error: 'Type a whole number from 1, or all.' };
    return goesTo !== undefined && value === 'all' && base !== 'all'
      ? { error: 'A variant can only give a number.' }
      : { value };
  }
  return (
    <Row label={field.label} help={field.help} path={path} isNumber>
      <TextInput
        label={field.label}
        text={String(count)}
        parse={parse}
        onChange={(value) => writeNumber(editor, path, value)}
      />
    </Row>
  );
}

function WaitRows({ path }: { path: Path }): ReactElement {
  const editor = useEditor();
  const [least = 0, most] = [useNumber<number | number[]>(path).value].flat();
  const set = (from = 0, to?: number): void =>
    writeNumber(editor, path, to === undefined ? from : [from, to]);
  return (
    <>
      <Row label="Seconds" help="How long it waits." path={path} isNumber>
        <NumberInput
          label="Seconds"
          value={least}
          rule={NOT_NEGATIVE}
          isRequired
          onChange={(value) => set(value, most)}
        />
      </Row>
      <Row label="Up to" help="With this, each wait is drawn from between the two times.">
        <NumberInput
          label="Up to"
          value={most}
          placeholder="no range"
          rule={NOT_NEGATIVE}
          onChange={(value) => set(least, value)}
        />
      </Row>
    </>
  );
}

function SetRows({ path }: { path: Path }): ReactElement {
  const keys = keysAt(path, useDerived());
  return (
    <KeyedRows
      path={path}
      help="A value or a formula, such as true or health + 10."
      keys={Object.keys(keys)}
      addLabel="Set a key"
      canDeclare
      add={(name) => (draft) =>
        setAt(
          draft,
          [...path, name],
          own(FIRST_VALUES, (own(keys, name) ?? draft.blackboard![name]!).type) ?? name,
        )
      }
      control={(name, at) => (
        <ExpressionInput label={name} path={at} target={own(keys, name)} isRequired />
      )}
    />
  );
}

/** What was meant for the action or tree that the node named before. */
function dropStrayArguments(draft: Project, path: Path, callee: Path): void {
  const kept = Object.entries(valueAt(draft, path) ?? {}).filter(([name]) =>
    valueAt(draft, [...callee, 'params', name]),
  );
  setAt(draft, path, kept.length > 0 ? Object.fromEntries(kept) : undefined);
}

export function NodeFields({ place }: { place: NodePlace }): ReactElement {
  const { project } = useDerived();
  const { id, node, path } = place;
  const at = (field: string): Path => [...path, field];
  const standard = <FieldRows fields={NODES[node.type].fields as Fields} path={path} />;

  const action = node.type === 'action' ? own(project.actions, node.action ?? '') : undefined;
  const changeAction =
    (name: unknown): Edit =>
    (draft) => {
      const served = servedOption(place);
      setAt(draft, at('action'), name);
      dropStrayArguments(draft, at('args'), ['actions', name as string]);
      if (served) nameOptionAfter(draft, served.decision, served.option, name as string);
    };
  const changeCall =
    (call: unknown): Edit =>
    (draft) => {
      setAt(draft, at('call'), call);
      setAt(draft, at(call === undefined ? 'args' : 'when'), undefined);
      dropStrayArguments(draft, at('args'), ['conditions', call as string]);
    };
  const changeTree =
    (tree: unknown): Edit =>
    (draft) => {
      setAt(draft, at('tree'), tree);
      dropStrayArguments(draft, at('bind'), ['trees', tree as string]);
    };

  switch (node.type) {
    case 'action':
      return (
        <>
          <FieldRow field={NODES.action.fields.action} path={at('action')} change={changeAction} />
          {action?.note && <p className="muted">{action.note}</p>}
          <ArgumentRows params={action?.params} path={at('args')} />
        </>
      );
    case 'condition':
      return (
        <>
          {(node.call === undefined || node.when !== undefined) && (
            <FieldRow field={NODES.condition.fields.when} path={at('when')} />
          )}
          <FieldRow field={NODES.condition.fields.call} path={at('call')} change={changeCall} />
          <ArgumentRows
            params={own(project.conditions, node.call ?? '')?.params}
            path={at('args')}
          />
        </>
      );
    case 'utility':
      return (
        <FieldRow
          field={NODES.utility.fields.decision}
          path={at('decision')}
          change={(name) => (draft) => setDecision(draft, id, name as string)}
        />
      );
    case 'subtree':
      return (
        <>
          <FieldRow field={NODES.subtree.fields.tree} path={at('tree')} change={changeTree} />
          <ArgumentRows params={own(project.trees, node.tree ?? '')?.params} path={at('bind')} />
          <div className="button-row">
            <CommandButton id="node.open" icon={LogIn} text="Open" className="button" />
            <CommandButton id="node.inline" icon={Ungroup} text="Inline" className="button" />
          </div>
        </>
      );
    case 'stateMachine':
      return (
        <>
          {standard}
          <TransitionList machine={place} />
        </>
      );
    case 'custom':
      return (
        <>
          {standard}
          <CustomArguments path={at('args')} />
        </>
      );
    case 'parallel':
      return (
        <>
          {Object.entries(NODES.parallel.fields).map(([name, field]) => (
            <CountRow key={name} field={field} path={at(name)} />
          ))}
        </>
      );
    case 'wait':
      return <WaitRows path={at('seconds')} />;
    case 'set':
      return <SetRows path={at('values')} />;
    default:
      return standard;
  }
}
