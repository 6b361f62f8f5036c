import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import type { NamedSection } from '../../../../schemas/format/field.js';
import { CALLBACK_FIELDS } from '../../../../schemas/format/keys.js';
import { TREE_FIELDS } from '../../../../schemas/format/project.js';
import { deleteDeclaration } from '../../../core/declarations/uses.js';
import { edit, useProject } from '../../../core/document/document.js';
import { followRename } from '../../../core/document/view.js';
import { namesTaken, renameNamed } from '../../../core/edits/named.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { DeleteButton, ProblemsAt, Section } from '../../../core/forms/Layout.js';
import { NameRow } from '../../../core/forms/NameRow.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { CheckForm } from '../../checks/CheckForm.js';
import { isBindable } from '../../preview/bindings/bind.js';
import { BindingForm } from '../../preview/bindings/BindingForm.js';
import { SceneForm } from '../../preview/forms/SceneForm.js';
import { DecisionForm } from '../../tuning/forms/DecisionForm.js';
import { SituationForm, VariantForm } from '../../tuning/forms/TuningForms.js';
import { KeyForm, KeyList } from './KeyForms.js';
import { UseList } from './UseList.js';

interface NamedProps {
  section: NamedSection;
  name: string;
}

function NamedFields({ section, name }: NamedProps): ReactElement {
  const path = [section, name];
  if (section === 'blackboard') return <KeyForm path={path} />;
  if (section === 'decisions') return <DecisionForm name={name} />;
  if (section === 'scenes') return <SceneForm name={name} />;
  if (section === 'variants') return <VariantForm name={name} />;
  if (section === 'checks') return <CheckForm name={name} />;
  if (section === 'situations') return <SituationForm path={path} />;
  const { note, params } = section === 'trees' ? TREE_FIELDS : CALLBACK_FIELDS;
  return (
    <>
      <FieldRows fields={{ note }} path={path} />
      <KeyList field={params} noun="parameter" path={[...path, 'params']} />
    </>
  );
}

export function NamedInspector({ section, name }: NamedProps): ReactElement {
  const project = useProject();
  const { noun, help } = SECTIONS[section];
  const key = section === 'blackboard' ? own(project.blackboard, name) : undefined;
  function rename(to: string): void {
    edit((draft) => renameNamed(draft, [section], name, to));
    followRename(section, name, to);
  }
  return (
    <>
      <Section title={noun} help={section === 'checks' ? undefined : help}>
        {/* Uses already says that a key or an action is unused, as every new one is. */}
        {section !== 'variants' && (
          <ProblemsAt path={[section, name]} isExact isErrorsOnly={isBindable(section)} />
        )}
        {section !== 'decisions' && (
          <NameRow
            name={name}
            names={namesTaken(project, [section])}
            isKey={key !== undefined}
            onRename={rename}
          />
        )}
        <NamedFields section={section} name={name} />
      </Section>
      {isBindable(section) && <BindingForm section={section} name={name} />}
      {!['scenes', 'situations', 'checks'].includes(section) && (
        <UseList scope={[section]} name={name} />
      )}
      <DeleteButton onClick={() => deleteDeclaration({ scope: [section], name }, noun)}>
        Delete {noun}
      </DeleteButton>
    </>
  );
}
