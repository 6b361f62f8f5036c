import type { ReactElement, ReactNode } from 'react';
import type { CurveKey, CurveType } from '../../../../runtime/brain/format/definition.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from '../../../../schemas/format/curves.js';
import type { Fields } from '../../../../schemas/format/field.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { FieldRow, FieldRows } from '../../../core/forms/FieldRows.js';
import { Item, More, ProblemsAt, Row } from '../../../core/forms/Layout.js';
import { deleteAt } from '../../../core/losses/ask.js';
import { endLabels } from '../../../../schemas/format/curve-ends.js';
import { AddButton } from '../../../ui/Buttons.js';
import { Select, titlesAsChoices } from '../../../ui/Select.js';
import { addPoint, changeShape, type EditedCurve } from './actions.js';
import { CurveEditor } from './CurveEditor.js';
import { CurveTools } from './CurveTools.js';
import './curves.css';

function PointList({
  edited,
  keys = [],
}: {
  edited: EditedCurve;
  keys: CurveKey[] | undefined;
}): ReactElement {
  const editor = useEditor();
  const path = [...edited.path, 'keys'];
  const stored = [...edited.stored, 'keys'];
  return (
    <>
      <More title="Points, typed">
        {keys.map((key, index) => (
          <Item
            key={index}
            title={`Point ${index + 1}`}
            onRemove={() => deleteAt(editor, [...stored, index], `point ${index + 1}`)}
          >
            <FieldRows fields={CURVE_KEY_FIELDS} path={[...path, index]} only={['x', 'y']} />
            <FieldRow field={CURVE_KEY_FIELDS.mode} path={[...stored, index, 'mode']} />
            {keys[index - 1]?.mode === 'smooth' && (
              <FieldRow field={CURVE_KEY_FIELDS.in} path={[...path, index, 'in']} />
            )}
            {key.mode === 'smooth' && (
              <FieldRow field={CURVE_KEY_FIELDS.out} path={[...path, index, 'out']} />
            )}
          </Item>
        ))}
      </More>
      <ProblemsAt path={path} isExact />
      <AddButton title="Or double-click the curve" onClick={() => addPoint(editor, edited)}>
        Add point
      </AddButton>
    </>
  );
}

function endFields({ curve, compiled }: EditedCurve): Fields {
  const labels = endLabels(curve.type, compiled.range);
  if (!labels) return CURVE_END_FIELDS;
  const named = (end: 'from' | 'to'): Fields[string] => ({
    ...CURVE_END_FIELDS[end],
    label: labels[end].replace('at', 'At'),
    help: `The curve's value with the input ${labels[end]}.`,
  });
  return { from: named('from'), to: named('to') };
}

/** `children` stand between its numbers and its points. */
export function CurveForm({
  edited,
  color,
  children,
}: {
  edited: EditedCurve;
  color: string;
  children?: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const { path, stored, curve } = edited;
  const { help, fields } = CURVES[curve.type];
  return (
    <>
      <Row label="Shape" help={help}>
        <Select
          label="Shape"
          value={curve.type}
          choices={titlesAsChoices(CURVES)}
          onChange={(type) => changeShape(editor, edited, type as CurveType)}
        />
      </Row>
      <CurveEditor path={path} color={color} />
      <CurveTools edited={edited} color={color} />
      <FieldRows fields={{ ...endFields(edited), ...(fields as Fields) }} path={path} />
      {stored[0] !== path[0] && <ProblemsAt path={stored} />}
      {children}
      {curve.type === 'points' && <PointList edited={edited} keys={curve.keys} />}
    </>
  );
}
