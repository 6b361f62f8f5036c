import type { ReactElement } from 'react';
import { rounded } from '../../runtime/analysis/rounding.js';
import type {
  ConsiderationDefinition,
  CurveDefinition,
  CurveKey,
  CurveType,
} from '../../runtime/brain/definition.js';
import type { Path } from '../../runtime/brain/problems.js';
import type { Consideration } from '../../runtime/brain/scoring/consideration.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from '../../schemas/format/curves.js';
import { CONSIDERATION_FIELDS } from '../../schemas/format/decisions.js';
import type { Fields } from '../../schemas/format/field.js';
import { setAt, valueAt } from '../../schemas/paths.js';
import { newId } from '../document/names.js';
import { AddButton } from '../ui/Buttons.js';
import { Select, titlesAsChoices } from '../ui/Select.js';
import { useValue, write, writeRemoval } from './binding.js';
import { CurvePreview, endLabels } from './CurvePreview.js';
import { FieldRow, FieldRows } from './FieldRows.js';
import { Item, ProblemsAt, Row } from './Layout.js';

function retyped({ from, to }: CurveDefinition, type: CurveType): CurveDefinition {
  const keys = [
    [0, 0],
    [0.5, 0.75],
    [1, 1],
  ].map(([x = 0, y = 0]) => ({ id: newId(), x, y }));
  return {
    type,
    ...(from !== undefined && { from }),
    ...(to !== undefined && { to }),
    ...(type === 'points' && { keys }),
  };
}

/** With a new point in the middle of the widest span. */
function withPoint(keys: CurveKey[]): CurveKey[] {
  const sorted = keys.toSorted((a, b) => a.x - b.x);
  const gaps = sorted.slice(1).map(({ x }, index) => x - sorted[index]!.x);
  const index = Math.max(gaps.indexOf(Math.max(...gaps)), 0);
  const [left = { x: 0, y: 0 }, right = { x: 1, y: 1 }] = sorted.slice(index);
  return sorted.toSpliced(index + 1, 0, {
    id: newId(),
    x: rounded((left.x + right.x) / 2, 3),
    y: rounded((left.y + right.y) / 2, 3),
  });
}

function PointList({
  keys = [],
  path,
}: {
  keys: CurveKey[] | undefined;
  path: Path;
}): ReactElement {
  return (
    <>
      {keys.map((key, index) => (
        <Item
          key={key.id ?? index}
          title={`Point ${index + 1}`}
          onRemove={() => writeRemoval([...path, index])}
        >
          <FieldRows fields={CURVE_KEY_FIELDS} path={[...path, index]} only={['x', 'y', 'mode']} />
          {keys[index - 1]?.mode === 'smooth' && (
            <FieldRow field={CURVE_KEY_FIELDS.in} path={[...path, index, 'in']} />
          )}
          {key.mode === 'smooth' && (
            <FieldRow field={CURVE_KEY_FIELDS.out} path={[...path, index, 'out']} />
          )}
        </Item>
      ))}
      <ProblemsAt path={path} isExact />
      <AddButton onClick={() => write(path, withPoint(keys))}>Add point</AddButton>
    </>
  );
}

/** `from` and `to` are the curve's two ends only where its shape runs from 0 to 1. */
function endFields(compiled: Consideration | undefined): Fields {
  if (compiled?.curve.shape.at(0) !== 0 || compiled.curve.shape.at(1) !== 1)
    return CURVE_END_FIELDS;
  const [low, high] = endLabels(compiled);
  return {
    from: {
      ...CURVE_END_FIELDS.from,
      label: `At ${low}`,
      help: `The curve's value when the input is ${low}.`,
    },
    to: {
      ...CURVE_END_FIELDS.to,
      label: `At ${high}`,
      help: `The curve's value when the input is ${high}.`,
    },
  };
}

interface ConsiderationFormProps {
  path: Path;
  /** Missing while its option is disabled. */
  compiled: Consideration | undefined;
  decision: string;
  option: string;
  color: string;
}

export function ConsiderationForm({
  path,
  compiled,
  ...owner
}: ConsiderationFormProps): ReactElement {
  const curve = useValue<ConsiderationDefinition>(path)?.curve ?? { type: 'linear' };
  const curvePath = [...path, 'curve'];
  const { help, fields } = CURVES[curve.type];
  const range = { ...CONSIDERATION_FIELDS.range, whenEmpty: compiled?.range.join(', ') };
  return (
    <>
      <FieldRow field={CONSIDERATION_FIELDS.input} path={[...path, 'input']} />
      <FieldRow field={range} path={[...path, 'range']} />
      <Row label="Shape" help={help}>
        <Select
          label="Shape"
          value={curve.type}
          choices={titlesAsChoices(CURVES)}
          onChange={(type) => write(curvePath, retyped(curve, type as CurveType))}
        />
      </Row>
      {compiled && <CurvePreview consideration={compiled} {...owner} />}
      {Object.entries({ ...endFields(compiled), ...(fields as Fields) }).map(
        ([name, field]) =>
          field.kind === 'number' && (
            <FieldRow
              key={name}
              field={field}
              path={[...curvePath, name]}
              change={(value) => (draft) => setCurveNumber(draft, curvePath, name, value)}
            />
          ),
      )}
      {curve.type === 'points' && <PointList keys={curve.keys} path={[...curvePath, 'keys']} />}
    </>
  );
}

/** A consideration may leave its curve out, and a curve cannot be without a type. */
function setCurveNumber(draft: object, curvePath: Path, name: string, value: unknown): void {
  if (valueAt(draft, curvePath) === undefined) setAt(draft, curvePath, { type: 'linear' });
  setAt(draft, [...curvePath, name], value);
}
