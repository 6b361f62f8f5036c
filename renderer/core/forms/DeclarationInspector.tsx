import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { NamedSection } from '../../../schemas/format/names.js';
import { deleteDeclaration } from '../declarations/uses.js';
import type { Inspector } from '../editor/feature.js';
import { useEditor, useProject } from '../editor/hooks.js';
import { namesTaken } from '../edits/named.js';
import { SECTIONS } from '../wording/sections.js';
import { DeleteButton, ProblemsAt, Section } from './Layout.js';
import { NameRow } from './NameRow.js';
import { UseList } from './UseList.js';

interface DeclarationProps {
  section: NamedSection;
  name: string;
  /** Its fields. */
  children: ReactNode;
  /** Sections of their own, between its fields and its uses. */
  more?: ReactNode;
}

/** What the inspector shows for all that a project declares: its name, its uses and Delete. */
export function DeclarationInspector({
  section,
  name,
  children,
  more,
}: DeclarationProps): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const { noun, help } = SECTIONS[section];
  return (
    <>
      <Section title={noun} help={section === 'checks' ? undefined : help}>
        {/* Uses already says that a key or an action is unused, as every new one is. */}
        {section !== 'variants' && (
          <ProblemsAt
            path={[section, name]}
            isExact
            isErrorsOnly={['blackboard', 'actions', 'conditions'].includes(section)}
          />
        )}
        {section !== 'decisions' && (
          <NameRow
            name={name}
            names={namesTaken(project, [section])}
            isKey={section === 'blackboard'}
            scope={[section]}
          />
        )}
        {children}
      </Section>
      {more}
      {!['scenes', 'situations', 'checks'].includes(section) && (
        <UseList scope={[section]} name={name} />
      )}
      <DeleteButton onClick={() => deleteDeclaration(editor, { scope: [section], name }, noun)}>
        Delete {noun}
      </DeleteButton>
    </>
  );
}

/** The inspector for the declarations of some sections, from the form of each. */
export function inspectDeclarations(
  forms: Partial<Record<NamedSection, ComponentType<{ name: string }>>>,
): Inspector {
  return (selection) => {
    if (selection.kind !== 'named') return undefined;
    const { section, name } = selection;
    const Form = forms[section];
    return (
      Form && (
        <DeclarationInspector section={section} name={name}>
          <Form name={name} />
        </DeclarationInspector>
      )
    );
  };
}
