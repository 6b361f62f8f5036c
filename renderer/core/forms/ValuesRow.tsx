import type { ReactElement } from 'react';
import { difference, unique, zip } from 'remeda';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { KEY_FIELDS } from '../../../schemas/format/keys.js';
import { isSamePath, setAt, valueAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { keysSharingValues, type Rename } from '../../../schemas/names/rename.js';
import { useEditor } from '../editor/hooks.js';
import { renameAsking } from '../losses/rename.js';
import { Row } from './Layout.js';
import { TextInput, type Parsed } from '../../ui/TextInput.js';
import { isFilledBySandbox } from './fixed-fields.js';

/** A new value that stands where one is gone is that one's new name. */
function renamesOf(key: Path, before: string[], after: string[]): Rename[] {
  const [gone, added] = [difference(before, after), difference(after, before)];
  const pairs = gone.length === added.length ? zip(gone, added) : zip(before, after);
  return pairs
    .filter(([from, to]) => gone.includes(from) && added.includes(to))
    .map(([from, to]) => ({ scope: [...key, 'values'], from, to }));
}

function refusalOf(project: Project, key: Path, { from, to }: Rename): string | undefined {
  if (to.includes(`'`) && to.includes(`"`))
    return 'A formula cannot hold a text with both kinds of quote.';
  const sharing = keysSharingValues(project, key);
  if (sharing.some((each) => isFilledBySandbox(project, each)))
    return `The sandbox fills in "${from}" from the scenes. Add "${to}" beside it instead.`;
  const holder = sharing.find(
    (other) =>
      !isSamePath(other, key) && (valueAt(project, other) as KeyDefinition).values?.includes(to),
  );
  return (
    holder &&
    `"${to}" already means something else in ${holder.at(-1)}, which shares this key's values.`
  );
}

/** The values that a text key may hold. */
export function ValuesRow({ path, values = [] }: { path: Path; values?: string[] }): ReactElement {
  const editor = useEditor();
  const { label, help, whenEmpty } = KEY_FIELDS.values;
  function parse(text: string): Parsed<string[]> {
    const value = unique(
      text
        .split(',')
        .map((item) => item.trim())
        .filter(Boolean),
    );
    const refusals = renamesOf(path, values, value).map((each) =>
      refusalOf(editor.project, path, each),
    );
    const error = refusals.find(Boolean);
    return error ? { error } : { value };
  }
  return (
    <Row
      label={label}
      help={`${help} Put commas between them. Changing one renames it wherever it is used.`}
    >
      <TextInput
        label={label}
        text={values.join(', ')}
        placeholder={whenEmpty}
        parse={parse}
        wraps
        onChange={(list) =>
          void renameAsking(editor, renamesOf(path, values, list), (draft) =>
            setAt(draft, [...path, 'values'], list.length > 0 ? list : undefined),
          )
        }
      />
    </Row>
  );
}
