import {
  Bell,
  Box,
  Ellipsis,
  Hash,
  List,
  MapPin,
  Plus,
  ToggleLeft,
  Type,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactElement } from 'react';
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
import { IconButton } from '../../../ui/Buttons.js';
import { formatValue } from '../../../ui/numbers.js';
import { CheckIcon } from '../../checks/index.js';
import { declareIn } from './declare-in.js';
import { EntryMenu } from './EntryMenu.js';
import './project.css';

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

const LISTED_AT_ONCE = 200;

function Entry({ section, name }: { section: NamedSection; name: string }): ReactElement {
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
    <li>
      <EntryMenu section={section} name={name}>
        <button
          className="entry"
          aria-current={isSelected}
          title={[name, valueAt(project, [section, name, 'note']) as string | undefined]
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
          <span className="entry-value">
            {section === 'decisions' ? optionsOf(project, name).length : value}
          </span>
        </button>
      </EntryMenu>
    </li>
  );
}

/** A long section lists its first entries and the selected one. The search reaches them all. */
function Entries({ section, names }: { section: NamedSection; names: string[] }): ReactElement {
  const [count, setCount] = useState(LISTED_AT_ONCE);
  const selected = useView(({ selection }) =>
    selection.kind === 'named' && selection.section === section ? selection.name : undefined,
  );
  const listed = names.filter((name, index) => index < count || name === selected);
  const unlisted = names.length - listed.length;
  return (
    <ul aria-label={SECTIONS[section].title}>
      {listed.map((name) => (
        <Entry key={name} section={section} name={name} />
      ))}
      {unlisted > 0 && (
        <li>
          <button className="entry" onClick={() => setCount(count + LISTED_AT_ONCE)}>
            <Ellipsis size={13} />
            <span className="entry-name">Show more</span>
            <span className="entry-value">{unlisted.toLocaleString('en')} left</span>
          </button>
        </li>
      )}
    </ul>
  );
}

export function ProjectPanel(): ReactElement {
  const editor = useEditor();
  const project = useProject();
  return (
    <div className="side-list">
      {(Object.keys(SECTIONS) as NamedSection[]).map((section) => {
        const { title, noun, help } = SECTIONS[section];
        const names = Object.keys(project[section] ?? {});
        // A situation is saved from the chart, and the first curve is named in its form.
        const canAdd = section !== 'situations';
        if ((!canAdd || section === 'curves') && names.length === 0) return null;
        return (
          <section key={section}>
            <header>
              <h3 className="caption" title={help}>
                {title}
              </h3>
              {canAdd && (
                <IconButton
                  icon={Plus}
                  label={`Add ${noun}`}
                  onClick={() => void declareIn(editor, section)}
                />
              )}
            </header>
            <Entries section={section} names={names} />
            {names.length === 0 && !['conditions', 'variants'].includes(section) && (
              <p className="side-hint">{help}</p>
            )}
          </section>
        );
      })}
    </div>
  );
}
