import { useMemo, type ReactElement } from 'react';
import { settableKeys } from '../../../../runtime/design-time/analysis/axes.js';
import { keyNamed } from '../../../../runtime/design-time/analysis/stand-ins.js';
import { SITUATION_FIELDS } from '../../../../schemas/format/project.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyValueRows } from '../../../core/forms/KeyValueRows.js';
import { ProblemsAt } from '../../../core/forms/Layout.js';
import { ExtendsRows } from '../variants/ExtendsRows.js';

export function VariantForm({ name }: { name: string }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <ExtendsRows name={name} />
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
  const project = useProject();
  const keys = useMemo(() => {
    const all = settableKeys(project);
    // Those that only a tree reads, or nothing any more.
    for (const given of Object.keys(project.situations?.[name]?.values ?? {})) {
      const key = keyNamed(given, all);
      if (key) all[given] = key;
    }
    return all;
  }, [project, name]);
  return (
    <>
      <FieldRows fields={SITUATION_FIELDS} path={path} />
      <KeyValueRows
        path={[...path, 'values']}
        keys={keys}
        help={SITUATION_FIELDS.values.help}
        addLabel="Give a key a value"
      />
    </>
  );
}
