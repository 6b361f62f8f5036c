import clsx from 'clsx';
import {
  Bell,
  Box,
  Hash,
  List,
  MapPin,
  ToggleLeft,
  Type,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue } from '../../../../runtime/brain/format/values.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { valueAt } from '../../../../schemas/format/paths.js';
import { useEditor, useProject, useView } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { goTo } from '../../../core/navigation/places.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { formatValue } from '../../../ui/numbers.js';
import { CheckIcon } from '../../checks/index.js';
import { EntryMenu } from './EntryMenu.js';
import { folderTarget, startCarrying } from './folder-drag.js';

const KEY_ICONS: Record<ValueType, LucideIcon> = {
  number: Hash,
  boolean: ToggleLeft,
  string: Type,
  vector: MapPin,
  ref: Box,
  list: List,
  event: Bell,
};

/** Formulas and game code use these names, so they are shown as they are written. */
const LITERAL_NAMES: NamedSection[] = ['blackboard', 'actions', 'conditions'];

/** So that a thing which is new, or has moved, stays in view. */
function scrollIntoView(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: 'nearest' });
}

interface EntryProps {
  section: NamedSection;
  name: string;
  folder: string | undefined;
}

function Row({ section, name, folder }: EntryProps): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const isSelected = useView(
    ({ selection }) =>
      selection.kind === 'named' && selection.section === section && selection.name === name,
  );
  const key = section === 'blackboard' ? own(project.blackboard, name) : undefined;
  const value = useLive(({ blackboard, npc }) => {
    if (!key) return undefined;
    if (Object.hasOwn(blackboard, name)) return formatValue(blackboard[name]);
    // A game's NPC may lack a key that was added or renamed here.
    return npc ? '' : formatValue(defaultValue(key));
  });
  const Icon = key ? KEY_ICONS[key.type] : SECTIONS[section].icon;
  return (
    <li
      ref={isSelected ? scrollIntoView : undefined}
      className={clsx({ 'in-folder': folder })}
      {...folderTarget(editor, section, folder)}
    >
      <EntryMenu section={section} name={name}>
        <button
          className="entry"
          aria-current={isSelected}
          draggable
          onDragStart={(event) => startCarrying(event, section, name)}
          aria-description={folder && `In the folder ${folder}`}
          title={[
            name,
            key?.shared && 'Shared by the team',
            valueAt(project, [section, name, 'note']) as string | undefined,
          ]
            .filter(Boolean)
            .join('\n')}
          onClick={() =>
            section === 'checks'
              ? goTo(editor, { kind: 'named', section, name })
              : editor.view.select({ kind: 'named', section, name })
          }
        >
          {section === 'checks' ? <CheckIcon name={name} /> : <Icon size={13} />}
          <span className="entry-name">
            {LITERAL_NAMES.includes(section) || section === 'checks' ? name : humanize(name)}
          </span>
          {key?.shared && <Users size={11} className="entry-shared" aria-hidden />}
          <span className="entry-value" title={value}>
            {section === 'decisions' ? optionsOf(project, name).length : value}
          </span>
        </button>
      </EntryMenu>
    </li>
  );
}

/** So that a fold or a letter in the filter does not draw hundreds of rows again. */
export const Entry = memo(Row);
