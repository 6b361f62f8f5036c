/** Rows that follow from a field's description in `schemas`. */
import type { ReactElement, ReactNode } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { KeyDefinition, ValueType } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { tagsIn, teamsIn } from '../../../runtime/design-time/sandbox/format/scene.js';
import type { Field } from '../../../schemas/format/field.js';
import { setAt } from '../../../schemas/format/paths.js';
import { NumberInput } from '../../ui/NumberInput.js';
import { namesAsChoices, Select } from '../../ui/Select.js';
import { optionalText, requiredText, TextInput } from '../../ui/TextInput.js';
import { showNumber } from '../../ui/units.js';
import { PointInput } from '../../ui/ValueInput.js';
import { declare } from '../declarations/declare.js';
import type { Edit } from '../document/document.js';
import { useActiveVariant, useDerived, useEditor, useValue } from '../editor/hooks.js';
import { editAsking, type Intent } from '../losses/ask.js';
import { unitAt } from '../units/unit-at.js';
import { settingNumbers, useNumber } from '../variants/active.js';
import { SECTIONS } from '../wording/sections.js';
import { ExpressionInput } from './ExpressionInput.js';
import { keysAt } from './formula-scope.js';
import { Row } from './Layout.js';
import { NumberListInput } from './NumberListInput.js';
import { OrFormula } from './OrFormula.js';

interface FieldProps {
  field: Field;
  path: Path;
  /** The edit for a new value, where more must change than the field itself. */
  change?: (value: unknown) => Edit;
  /** What else that edit may remove without asking, and further effects to list in the question. */
  intent?: (value: unknown) => Pick<Intent, 'removes' | 'effects'>;
  /** Makes the object that holds a number which becomes a formula, where that may be missing. */
  prepare?: Edit;
}

const PICKABLE: Record<string, ValueType[]> = {
  when: ['boolean'],
  input: ['number', 'boolean', 'event'],
};

function isNumeric({ kind }: Field): boolean {
  return kind === 'number' || kind === 'pair';
}

function FieldControl({ field, path, change, intent, prepare }: FieldProps): ReactNode {
  const editor = useEditor();
  const derived = useDerived();
  const { project } = derived;
  const { value: tuned, base } = useNumber<unknown>(path);
  const stored = isNumeric(field) ? tuned : base;
  const variant = useActiveVariant();
  const unit = unitAt(field, { project, variant, path });
  const { label, whenEmpty, required: isRequired } = field;
  const value = stored ?? field.default;
  const editFor =
    change ??
    ((next: unknown): Edit =>
      isNumeric(field)
        ? settingNumbers([[path, next]], editor.view.variant)
        : (draft) => setAt(draft, path, next));
  function onChange(next: unknown): void {
    if (!change) return editor.document.edit(editFor(next));
    const { removes = [], effects } = intent?.(next) ?? {};
    const what = `the ${label.toLowerCase()}`;
    editAsking(
      editor,
      { verb: 'Change', what, removes: [path, ...removes], effects },
      change(next),
    );
  }
  // A switch or a choice that is put back to its default leaves no trace in the file.
  const onPick = (next: unknown): void => onChange(next === field.default ? undefined : next);

  switch (field.kind) {
    case 'number': {
      const input = (
        <NumberInput
          {...{ label, unit, isRequired, onChange }}
          value={value as number | undefined}
          placeholder={
            whenEmpty ??
            (typeof field.default === 'number' ? showNumber(field.default, unit) : undefined)
          }
        />
      );
      return field.orFormula ? <OrFormula {...{ field, path, prepare }}>{input}</OrFormula> : input;
    }
    case 'flag':
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={(event) => onPick(event.target.checked)}
        />
      );
    case 'choice':
      return (
        <Select
          label={label}
          value={value as string | undefined}
          choices={field.choices}
          none={whenEmpty}
          onChange={onPick}
        />
      );
    case 'tag':
    case 'team':
      return (
        <Select
          {...{ label, onChange }}
          value={value as string | undefined}
          choices={namesAsChoices((field.kind === 'tag' ? tagsIn : teamsIn)(project))}
          none={whenEmpty}
        />
      );
    case 'text':
    case 'note':
      return (
        <TextInput
          {...{ label, onChange }}
          text={(value as string | undefined) ?? ''}
          placeholder={whenEmpty}
          parse={isRequired ? requiredText : optionalText}
          isLive={field.kind === 'note'}
          isMultiline={field.kind === 'note'}
        />
      );
    case 'expression':
      return (
        <ExpressionInput
          label={label}
          path={path}
          placeholder={whenEmpty}
          expected={path.at(-1) === 'when' ? 'boolean' : undefined}
          pickable={own(PICKABLE, String(path.at(-1)))}
        />
      );
    case 'pair':
      return (
        <PointInput
          {...{ label, value, unit, isRequired, onChange }}
          sizes={[2]}
          placeholder={whenEmpty}
        />
      );
    case 'numbers':
      return <NumberListInput {...{ field, value, onChange }} />;
    case 'reference': {
      const { section, keyType } = field;
      const entries = Object.entries<object>(
        keyType ? keysAt(path, derived) : (project[section] ?? {}),
      );
      const names = entries.flatMap(([name, entry]) =>
        !keyType || (entry as KeyDefinition).type === keyType ? name : [],
      );
      const extra = {
        title: `New ${keyType === 'event' ? keyType : SECTIONS[section].noun}…`,
        run: () => void declare(editor, section, { use: editFor, keyType }),
      };
      return (
        <Select
          {...{ label, onChange, extra }}
          value={value as string | undefined}
          choices={namesAsChoices(names)}
          none={whenEmpty}
        />
      );
    }
    case 'custom':
      return null;
  }
}

export function FieldRow(props: FieldProps): ReactElement {
  const { label, help } = props.field;
  const isWide = isFormula(useValue<unknown>(props.path)) && props.path[0] === 'bindings';
  return (
    <Row {...{ label, help, isWide }} path={props.path} isNumber={isNumeric(props.field)}>
      <FieldControl {...props} />
    </Row>
  );
}

interface FieldRowsProps<Name extends string> {
  fields: Record<Name, Field>;
  /** Of the object that holds the fields. */
  path: Path;
  only?: NoInfer<Name>[];
  except?: NoInfer<Name>[];
}

/** A row for each field that has a standard control. */
export function FieldRows<Name extends string>({
  fields,
  path,
  only,
  except,
}: FieldRowsProps<Name>): ReactNode {
  return (only ?? (Object.keys(fields) as Name[]))
    .filter((name) => fields[name].kind !== 'custom' && !except?.includes(name))
    .map((name) => <FieldRow key={name} field={fields[name]} path={[...path, name]} />);
}
