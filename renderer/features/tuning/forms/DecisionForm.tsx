import { ChevronRight, WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { DECISION_FIELDS } from '../../../../schemas/format/decisions.js';
import { declareOption } from '../../../core/declarations/declare.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { optionsOf } from '../../../core/edits/options.js';
import { addStandingOption } from '../../../core/edits/standing.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { KeyList } from '../../../core/forms/KeyForms.js';
import { More } from '../../../core/forms/Layout.js';
import { NameRow } from '../../../core/forms/NameRow.js';
import { optionLook } from '../../../core/wording/options.js';
import { AddButton } from '../../../ui/Buttons.js';
import { showFit } from '../fit/correct.js';

export function DecisionForm({ name }: { name: string }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const { pick, onFailure, params } = own(project.decisions, name) ?? {};
  const path = ['decisions', name];
  function chooseGround(): void {
    const option = editor.document.editFor((draft) => addStandingOption(draft, name));
    editor.view.select({ kind: 'option', decision: name, option });
  }
  return (
    <>
      <NameRow name={name} names={Object.keys(project.decisions ?? {})} scope={['decisions']} />
      <FieldRows
        fields={DECISION_FIELDS}
        path={path}
        except={['onFailure', 'retryAfter', ...(pick === 'weighted' ? [] : (['within'] as const))]}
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
      <AddButton
        title="An option that scores points round the NPC and walks to the best, with the keys and the action that it needs."
        onClick={chooseGround}
      >
        Choose where to stand
      </AddButton>
      <button className="link-button" onClick={() => showFit(editor, name, editor.view.variant)}>
        <WandSparkles size={13} /> Fit it to examples
      </button>
      <More title="Failing and parameters" isOpen={onFailure === 'fail' || params !== undefined}>
        <FieldRows
          fields={DECISION_FIELDS}
          path={path}
          only={onFailure === 'fail' ? ['onFailure'] : ['onFailure', 'retryAfter']}
        />
        <KeyList field={DECISION_FIELDS.params} noun="parameter" path={[...path, 'params']} />
      </More>
    </>
  );
}
