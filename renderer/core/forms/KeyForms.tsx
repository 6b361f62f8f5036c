import type { ReactElement } from 'react';
import { omit } from 'remeda';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { defaultValue } from '../../../runtime/brain/format/values.js';
import { FACTS } from '../../../runtime/design-time/sandbox/facts/index.js';
import type { Field } from '../../../schemas/format/field.js';
import { KEY_TYPE_DESCRIPTIONS } from '../../../schemas/format/key-types.js';
import { KEY_FIELDS, KEY_TYPE_TITLES } from '../../../schemas/format/keys.js';
import { setAt, valueAt } from '../../../schemas/format/paths.js';
import { dropOverrides } from '../../../schemas/variants/overrides.js';
import { KEY_TYPE_CHOICE, newKey } from '../declarations/declare.js';
import { deleteDeclaration, placesUsing } from '../declarations/uses.js';
import type { Edit } from '../document/document.js';
import type { Editor } from '../editor/editor.js';
import { useEditor, useProject, useValue } from '../editor/hooks.js';
import { namesTaken } from '../edits/named.js';
import { humanize, nameRefusal } from '../edits/names.js';
import { FieldRow, FieldRows } from './FieldRows.js';
import { Item, More, Row } from './Layout.js';
import { NameRow } from './NameRow.js';
import { useNumber, writeNumber } from '../variants/active.js';
import { AddButton } from '../../ui/Buttons.js';
import { askForName } from '../../ui/dialogs.js';
import { ValueInput } from '../../ui/ValueInput.js';
import { fieldRenameRefusal } from './fixed-fields.js';
import { ValuesRow } from './ValuesRow.js';

/** All that was written for a key's present type. */
function usesOfType(editor: Editor, path: Path, types: unknown[]): string[] {
  const declaration = { scope: path.slice(0, -1), name: String(path.at(-1)) };
  const { derived } = editor.document;
  // Formulas read an event as they do a yes or no.
  const readsAlike = types.every((type) => type === 'boolean' || type === 'event');
  const uses = derived.uses.filter(({ form }) => !readsAlike || form !== 'formula');
  const places = placesUsing(declaration, { ...derived, uses });
  const binding = path.length === 2 && own(editor.project.bindings?.keys, declaration.name);
  const isBound =
    binding &&
    !(
      readsAlike &&
      FACTS[binding.fact].moment &&
      types.every((type) => type === 'event' || type === FACTS[binding.fact].type)
    );
  return [
    ...places.map(({ title, detail }) => `${title}: ${detail}`),
    ...(isBound ? ['Its binding in the sandbox'] : []),
  ];
}

/** Only what formulas name can be an event or a target: no field, and no argument for the game. */
function isNamedInFormulas([section, , part, ...rest]: Path): boolean {
  const isParameter = (section === 'trees' || section === 'decisions') && rest.length === 1;
  return part === undefined || isParameter;
}

function typeChoices(path: Path): Record<string, string> {
  return isNamedInFormulas(path) ? KEY_TYPE_TITLES : omit(KEY_TYPE_TITLES, ['event']);
}

export function KeyForm({ path }: { path: Path }): ReactElement | null {
  const editor = useEditor();
  const key = useValue<KeyDefinition>(path);
  const tuned = useNumber([...path, 'default']).value;
  if (!key) return null;
  const isNumber = key.type === 'number';
  const { settings } = KEY_TYPE_DESCRIPTIONS[key.type];
  const { type, default: start, shared, note } = KEY_FIELDS;
  const untouched = Object.entries(newKey(key.type)).flatMap(([name, value]) =>
    valueAt(key, [name]) === value ? [[...path, name]] : [],
  );
  // The other fields belong to the old type.
  const changeType =
    (next: unknown): Edit =>
    (draft) => {
      dropOverrides(draft, [...path, 'default']);
      setAt(draft, path, {
        ...(path.length === 2 ? newKey(next) : { type: next }),
        ...(key.shared && { shared: true }),
        ...(key.note && { note: key.note }),
      });
    };
  return (
    <>
      <FieldRow
        field={{ ...type, kind: 'choice', choices: typeChoices(path) }}
        path={[...path, 'type']}
        change={changeType}
        intent={(next) => ({
          removes: untouched,
          effects: usesOfType(editor, path, [key.type, next]),
        })}
      />
      {key.type !== 'event' && (
        <Row label={start.label} help={start.help} path={[...path, 'default']} isNumber={isNumber}>
          <ValueInput
            label={start.label}
            definition={key}
            value={(isNumber ? tuned : undefined) ?? defaultValue(key)}
            onChange={(value) =>
              isNumber
                ? writeNumber(editor, [...path, 'default'], value)
                : editor.document.write([...path, 'default'], value)
            }
          />
        </Row>
      )}
      <FieldRows
        fields={KEY_FIELDS}
        path={path}
        only={settings}
        except={isNamedInFormulas(path) ? [] : ['of']}
      />
      {settings.includes('values') && <ValuesRow path={path} values={key.values} />}
      {path.length === 2 && <FieldRow field={shared} path={[...path, 'shared']} />}
      <FieldRow field={note} path={[...path, 'note']} />
      {settings.includes('fields') && <ListFields path={path} />}
    </>
  );
}

/** Those that the sandbox fills are folded away, as they would push its settings out of view. */
function ListFields({ path }: { path: Path }): ReactElement {
  const isBound = useValue(['bindings', 'keys', path[1]!]) !== undefined && path.length === 2;
  const list = <KeyList field={KEY_FIELDS.fields} noun="field" path={[...path, 'fields']} />;
  return isBound ? <More title="Fields of its records">{list}</More> : list;
}

/** Parameters, or the fields of a list's records. */
export function KeyList({
  field,
  noun,
  path,
}: {
  field: Field;
  noun: string;
  path: Path;
}): ReactElement {
  const editor = useEditor();
  const names = Object.keys(useValue<object>(path) ?? {});
  const taken = namesTaken(useProject(), path);
  async function add(): Promise<void> {
    const answer = await askForName({
      title: `New ${noun}`,
      help: field.help,
      refusal: (name) => nameRefusal(name, taken, true),
      choice: { ...KEY_TYPE_CHOICE, choices: typeChoices([...path, '']) },
    });
    if (answer) editor.document.write([...path, answer.name], { type: answer.choice });
  }
  return (
    <>
      {names.map((name, index) => (
        <Item
          key={index}
          title={name}
          onRemove={() => deleteDeclaration(editor, { scope: path, name }, noun)}
        >
          <NameRow
            label={humanize(noun)}
            name={name}
            names={taken}
            isKey
            scope={path}
            refusal={() => fieldRenameRefusal(editor.project, [...path, name])}
          />
          <KeyForm key={name} path={[...path, name]} />
        </Item>
      ))}
      <AddButton title={field.help} onClick={() => void add()}>
        Add {noun}
      </AddButton>
    </>
  );
}
