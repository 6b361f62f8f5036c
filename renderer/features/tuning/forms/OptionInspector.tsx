import type { ReactElement } from 'react';
import { OPTION_FIELDS } from '../../../../schemas/format/decisions.js';
import { appendAt } from '../../../../schemas/format/paths.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import {
  deleteOption,
  fillUtilityNodes,
  isServed,
  newConsideration,
  optionsOf,
} from '../../../core/edits/options.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { DeleteButton, Item, More, Row, Section } from '../../../core/forms/Layout.js';
import { NameRow } from '../../../core/forms/NameRow.js';
import { deleteAt, editAsking } from '../../../core/losses/ask.js';
import { optionLook, titleRefusal } from '../../../core/wording/options.js';
import { AddButton } from '../../../ui/Buttons.js';
import { optionalText, TextInput, type Parsed } from '../../../ui/TextInput.js';
import { ConsiderationForm } from '../curves/ConsiderationForm.js';

export function OptionInspector({
  decision,
  option: id,
}: {
  decision: string;
  option: string;
}): ReactElement | null {
  const editor = useEditor();
  const { project, nodes } = useDerived();
  const options = optionsOf(project, decision);
  const option = options.find((each) => each.id === id);
  if (!option) return null;
  const path = ['decisions', decision, 'options', options.indexOf(option)];
  const { title, color } = optionLook(project, decision, id);
  const { considerations = [] } = option;

  const isInTree = [...nodes.values()].some(
    ({ node }) => node.type === 'utility' && node.decision === decision,
  );

  function parseTitle(text: string): Parsed<string | undefined> {
    const error = titleRefusal(project, decision, text.trim() || humanize(id), id);
    return error ? { error } : optionalText(text);
  }

  function remove(): void {
    const onDone = (): void =>
      editor.view.select({ kind: 'named', section: 'decisions', name: decision });
    editAsking(
      editor,
      { verb: 'Delete', what: `the option ${title}`, removes: [path], onDone },
      (draft) => deleteOption(draft, decision, id),
    );
  }

  return (
    <Section title={`Option · ${title}`} color={color}>
      {isInTree && !isServed(project, decision, id) && (
        <AddButton
          onClick={() => editor.document.edit((draft) => fillUtilityNodes(draft, decision))}
        >
          Give it a node to run
        </AddButton>
      )}
      <NameRow
        name={id}
        names={options.map((each) => each.id)}
        refusal={(to) => titleRefusal(project, decision, option.label ?? humanize(to), id)}
        scope={['decisions', decision, 'options']}
      />
      <FieldRows fields={OPTION_FIELDS} path={path} only={['when', 'weight']} />
      {considerations.length > 1 && (
        <FieldRows fields={OPTION_FIELDS} path={path} only={['combine', 'compensate']} />
      )}
      {considerations.map((consideration, index) => (
        <Item
          key={consideration.id}
          title={`Curve ${index + 1}`}
          onRemove={() =>
            deleteAt(editor, [...path, 'considerations', index], `curve ${index + 1}`)
          }
        >
          <ConsiderationForm color={color} path={[...path, 'considerations', index]} />
        </Item>
      ))}
      {considerations.length === 0 && (
        <p className="muted">With no curve, it always scores its weight.</p>
      )}
      <AddButton
        onClick={() =>
          editor.document.edit((draft) =>
            appendAt(draft, [...path, 'considerations'], newConsideration(project, option)),
          )
        }
      >
        Add curve
      </AddButton>
      <More title="Rank, timing and targets">
        <Row {...OPTION_FIELDS.label} path={[...path, 'label']}>
          <TextInput
            label={OPTION_FIELDS.label.label}
            text={option.label ?? ''}
            placeholder={humanize(id)}
            parse={parseTitle}
            onChange={(label) => editor.document.write([...path, 'label'], label)}
          />
        </Row>
        <FieldRows
          fields={OPTION_FIELDS}
          path={path}
          except={['label', 'when', 'weight', 'combine', 'compensate']}
        />
      </More>
      <DeleteButton onClick={remove}>Delete option</DeleteButton>
    </Section>
  );
}
