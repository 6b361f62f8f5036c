import type { ReactNode } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { descendantsOf } from '../../../../runtime/design-time/resolve/extends.js';
import { PROJECT_VARIANT_FIELDS } from '../../../../schemas/format/project.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { Row } from '../../../core/forms/Layout.js';
import { Select } from '../../../ui/Select.js';

/** A row for each variant that one extends, and one to add another. None is offered that would make a loop. */
export function ExtendsRows({ name }: { name: string }): ReactNode {
  const editor = useEditor();
  const { variants = {} } = useProject();
  const parents = own(variants, name)?.extends ?? [];
  const barred = new Set([...descendantsOf(variants, name), ...parents]);
  const free = Object.keys(variants).filter((each) => !barred.has(each));
  const { label: first, help } = PROJECT_VARIANT_FIELDS.extends;
  return [...parents, ...(free.length > 0 ? [undefined] : [])].map((parent, index) => {
    const kept = parent !== undefined && own(variants, parent) ? [parent] : [];
    function onChange(next: string | undefined): void {
      const all = parents.toSpliced(index, 1, ...(next === undefined ? [] : [next]));
      editor.document.write(['variants', name, 'extends'], all.length > 0 ? all : undefined);
    }
    return (
      <Row key={index} label={index === 0 ? first : 'and over that'} help={help}>
        <Select
          label={index === 0 ? first : `${first} ${index + 1}`}
          value={parent}
          choices={Object.fromEntries([...kept, ...free].map((each) => [each, humanize(each)]))}
          none="nothing"
          onChange={onChange}
        />
      </Row>
    );
  });
}
