import type { ReactElement } from 'react';
import { withCandidateFields } from '../../../../runtime/design-time/analysis/candidates.js';
import { SITUATION_FIELDS } from '../../../../schemas/format/project.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { ProblemsAt } from '../../../core/forms/Layout.js';

export function VariantForm({ name }: { name: string }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <ProblemsAt path={['variants', name]} />
      <p className="muted">
        While it is in use, select an option, a node or a key and change its numbers.
      </p>
      <button className="button" onClick={() => editor.panels.show('variants')}>
        Compare the variants
      </button>
    </>
  );
}

export function SituationForm({ name }: { name: string }): ReactElement {
  const path = ['situations', name];
  const { blackboard = {} } = useProject();
  return (
    <>
      <FieldRows fields={SITUATION_FIELDS} path={path} />
      <KeyValueRows
        path={[...path, 'values']}
        keys={withCandidateFields(blackboard)}
        help={SITUATION_FIELDS.values.help}
        addLabel="Give a key a value"
      />
    </>
  );
}
