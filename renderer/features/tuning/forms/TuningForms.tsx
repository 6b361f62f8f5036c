import type { ReactElement } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { withCandidateFields } from '../../../../runtime/design-time/analysis/candidates.js';
import { SITUATION_FIELDS } from '../../../../schemas/format/project.js';
import { useProject } from '../../../core/document/document.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { ProblemsAt } from '../../../core/forms/Layout.js';
import { showPanel } from '../../../shell/dock.js';

export function VariantForm({ name }: { name: string }): ReactElement {
  return (
    <>
      <ProblemsAt path={['variants', name]} />
      <p className="muted">
        While it is in use, select an option, a node or a key and change its numbers.
      </p>
      <button className="button" onClick={() => showPanel('variants')}>
        Compare the variants
      </button>
    </>
  );
}

export function SituationForm({ path }: { path: Path }): ReactElement {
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
