import type { ReactElement } from 'react';
import { CALLBACK_FIELDS } from '../../../../schemas/format/keys.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { TREE_FIELDS } from '../../../../schemas/format/project.js';
import type { Inspector } from '../../../core/editor/feature.js';
import { DeclarationInspector } from '../../../core/forms/DeclarationInspector.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyForm, KeyList } from '../../../core/forms/KeyForms.js';
import { BindingForm, isBindable } from '../../preview/index.js';

function CallableForm({ section, name }: { section: NamedSection; name: string }): ReactElement {
  const { note, params } = section === 'trees' ? TREE_FIELDS : CALLBACK_FIELDS;
  return (
    <>
      <FieldRows fields={{ note }} path={[section, name]} />
      <KeyList field={params} noun="parameter" path={[section, name, 'params']} />
    </>
  );
}

/** Keys, actions, game conditions and trees. */
export const inspectDeclaration: Inspector = (selection) => {
  if (selection.kind !== 'named') return undefined;
  const { section, name } = selection;
  if (section !== 'trees' && !isBindable(section)) return undefined;
  return (
    <DeclarationInspector
      section={section}
      name={name}
      more={isBindable(section) && <BindingForm section={section} name={name} />}
    >
      {section === 'blackboard' ? (
        <KeyForm path={[section, name]} />
      ) : (
        <CallableForm section={section} name={name} />
      )}
    </DeclarationInspector>
  );
};
