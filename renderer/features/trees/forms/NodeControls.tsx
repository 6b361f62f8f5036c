/** The inspector's rows for node fields that no standard control fits. */
import type { ComponentType, ReactElement } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import type { CallbackDefinition, NodeOf } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { NOT_NEGATIVE } from '../../../../runtime/brain/format/reader.js';
import type { Field } from '../../../../schemas/format/field.js';
import { KEY_TYPE_DESCRIPTIONS } from '../../../../schemas/format/key-types.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import type { NodeControl } from '../../../../schemas/format/nodes.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { ExpressionInput } from '../../../core/forms/ExpressionInput.js';
import { keysAt } from '../../../core/forms/formula-scope.js';
import { KeyedRows } from '../../../core/forms/KeyedRows.js';
import { Row } from '../../../core/forms/Layout.js';
import { OrFormula } from '../../../core/forms/OrFormula.js';
import { useNumber, writeNumber } from '../../../core/variants/active.js';
import { calleeOf } from '../../../core/wording/nodes.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { TextInput, type Parsed } from '../../../ui/TextInput.js';
import { readNumber } from '../../../ui/units.js';
import { ArgumentRows } from './ArgumentRows.js';
import { CustomArguments } from './CustomArguments.js';
import { TransitionList } from './TransitionForms.js';

export interface ControlProps {
  field: Field;
  path: Path;
  place: NodePlace;
}

function CountRow({ field, path }: ControlProps): ReactElement {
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

function DurationRows({ field, path }: ControlProps): ReactElement {
  const editor = useEditor();
  const { value: seconds } = useNumber<NodeOf<'wait'>['seconds']>(path);
  const [least = 0, most] = isFormula(seconds) ? [] : [seconds].flat();
  const set = (from = 0, to?: number): void =>
    writeNumber(editor, path, to === undefined ? from : [from, to]);
  return (
    <>
      <Row label="Seconds" help="How long it waits." path={path} isNumber>
        <OrFormula field={field} path={path}>
          <NumberInput
            label="Seconds"
            value={least}
            rule={NOT_NEGATIVE}
            isRequired
            onChange={(value) => set(value, most)}
          />
        </OrFormula>
      </Row>
      {!isFormula(seconds) && (
        <Row label="Up to" help="With this, each wait is drawn from between the two times.">
          <NumberInput
            label="Up to"
            value={most}
            placeholder="no range"
            rule={NOT_NEGATIVE}
            onChange={(value) => set(least, value)}
          />
        </Row>
      )}
    </>
  );
}

function AssignmentRows({ path }: ControlProps): ReactElement {
  const keys = keysAt(path, useDerived());
  return (
    <KeyedRows
      path={path}
      help="A value or a formula, such as true or health + 10."
      keys={Object.keys(keys).filter((name) => keys[name]!.type !== 'event')}
      addLabel="Set a key"
      canDeclare
      add={(name) => (draft) =>
        setAt(
          draft,
          [...path, name],
          KEY_TYPE_DESCRIPTIONS[(own(keys, name) ?? draft.blackboard![name]!).type].firstFormula ??
            name,
        )
      }
      control={(name, at) => (
        <ExpressionInput label={name} path={at} target={own(keys, name)} isRequired />
      )}
    />
  );
}

/** For the parameters of what the node names. */
function DeclaredArguments({ path, place }: ControlProps): ReactElement {
  const { project } = useDerived();
  const callee = calleeOf(place.node);
  const params = callee && valueAt(project, [callee.section, callee.name, 'params']);
  return <ArgumentRows params={params as CallbackDefinition['params']} path={path} />;
}

export const NODE_CONTROLS: Record<NodeControl, ComponentType<ControlProps>> = {
  count: CountRow,
  duration: DurationRows,
  assignments: AssignmentRows,
  arguments: DeclaredArguments,
  freeArguments: CustomArguments,
  transitions: ({ place }) => <TransitionList machine={place} />,
};
