import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { DECISION_FIELDS } from '../../../../schemas/format/decisions.js';
import { declareOption } from '../../../core/declarations/declare.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { optionsOf } from '../../../core/edits/options.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { NameRow } from '../../../core/forms/NameRow.js';
import { optionLook } from '../../../core/wording/options.js';
import { AddButton } from '../../../ui/Buttons.js';

export function DecisionForm({ name }: { name: string }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const isWeighted = own(project.decisions, name)?.pick === 'weighted';
  return (
    <>
      <NameRow name={name} names={Object.keys(project.decisions ?? {})} scope={['decisions']} />
      <FieldRows
        fields={DECISION_FIELDS}
        path={['decisions', name]}
        except={isWeighted ? [] : ['within']}
      />
      <ul aria-label="Options">
        {optionsOf(project, name).map(({ id }, index) => {
          const { title, color } = optionLook(project, name, id);
          return (
            <li key={index}>
              <button
                className="option-link"
                onClick={() => editor.view.select({ kind: 'option', decision: name, option: id })}
              >
                <i style={{ background: color }} />
                <span>{title}</span>
                <ChevronRight size={13} />
              </button>
            </li>
          );
        })}
      </ul>
      <AddButton onClick={() => void declareOption(editor, name)}>Add option</AddButton>
    </>
  );
}
