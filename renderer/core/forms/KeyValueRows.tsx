import type { ReactElement } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { holdsGameObjects } from '../../../runtime/brain/format/key-types.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { defaultValue, mismatch } from '../../../runtime/brain/format/values.js';
import { setAt } from '../../../schemas/format/paths.js';
import { formatValue, isTimeSince } from '../../ui/numbers.js';
import { ValueInput } from '../../ui/ValueInput.js';
import type { Edit } from '../document/document.js';
import { useActiveVariant, useEditor, useProject, useValue } from '../editor/hooks.js';
import { tunedNumber, writeNumber } from '../variants/active.js';
import { ExpressionInput } from './ExpressionInput.js';
import { FormulaToggle } from './FormulaToggle.js';
import { KeyedRows } from './KeyedRows.js';

/** Values for some of the blackboard's keys. */
export function KeyValueRows({
  path,
  help,
  addLabel,
  prepare,
  keys,
  orFormula,
}: {
  path: Path;
  help: string;
  addLabel: string;
  /** Makes the object that holds the map, where it may be missing. */
  prepare?: Edit;
  /** In place of the blackboard's. */
  keys?: Record<string, KeyDefinition>;
  orFormula?: boolean;
}): ReactElement {
  const editor = useEditor();
  const values = useValue<Record<string, unknown>>(path);
  const [project, variant] = [useProject(), useActiveVariant()];
  const blackboard = keys ?? project.blackboard ?? {};
  return (
    <KeyedRows
      path={path}
      help={help}
      keys={Object.keys(blackboard).filter(
        (name) =>
          !holdsGameObjects(blackboard[name]!) &&
          (keys !== undefined || blackboard[name]!.type !== 'event'),
      )}
      addLabel={addLabel}
      add={(name) => (draft) => {
        prepare?.(draft);
        setAt(draft, [...path, name], defaultValue(blackboard[name]!) ?? [0, 0]);
      }}
      control={(name, at) => {
        const definition = own(blackboard, name);
        if (definition && holdsGameObjects(definition))
          return <span className="muted">{formatValue(own(values, name))}</span>;
        if (!definition) return null;
        const input = isFormula(own(values, name)) ? (
          <ExpressionInput
            label={name}
            path={[...at, 'expr']}
            placeholder="key or formula"
            target={definition}
            isRequired
          />
        ) : (
          <ValueInput
            label={name}
            definition={definition}
            isTime={isTimeSince(name)}
            value={tunedNumber(project, variant, at).value}
            onChange={(value) => writeNumber(editor, at, value)}
          />
        );
        if (!orFormula) return input;
        return (
          <div className="with-button">
            {input}
            <FormulaToggle
              label="Take it from a key or formula"
              what={`the value for ${name}`}
              path={at}
              implied={undefined}
              accepts={(value) => !mismatch(definition, value)}
              fallback={defaultValue(definition) ?? [0, 0]}
            />
          </div>
        );
      }}
    />
  );
}
