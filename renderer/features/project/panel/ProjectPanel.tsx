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
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import type { ValueType } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { defaultValue } from '../../../../runtime/brain/format/values.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { valueAt } from '../../../../schemas/format/paths.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { SHARED_NOUNS } from '../../../../schemas/libraries/parts.js';
import type { SourceFile } from '../../../../schemas/libraries/source-files.js';
import { useDerived, useEditor, useView } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { goTo } from '../../../core/navigation/places.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { IconButton } from '../../../ui/Buttons.js';
import { formatValue } from '../../../ui/numbers.js';
import { CheckIcon } from '../../checks/index.js';
import { LibraryList } from '../../libraries/index.js';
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

/** So that a thing which has moved to a library stays in view. */
function scrollIntoView(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: 'nearest' });
}

function Entry({ section, name }: { section: NamedSection; name: string }): ReactElement {
  const editor = useEditor();
  const { project, joined } = useDerived();
  const isShared = !joined.homesOf([section, name]).includes(joined.own);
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
    <li ref={isSelected && isShared ? scrollIntoView : undefined}>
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

const SECTION_NAMES = Object.keys(SECTIONS) as NamedSection[];

/** What gives way to another file's thing of that name is not listed, but is among the problems. */
function namesIn(file: SourceFile, section: NamedSection, joined: Joined): string[] {
  return Object.keys(file.project[section] ?? {}).filter((name) =>
    joined.homesOf([section, name]).includes(file),
  );
}

function LibraryContents({ file }: { file: SourceFile }): ReactNode {
  const { joined } = useDerived();
  const sections = SECTION_NAMES.filter((section) => section in SHARED_NOUNS)
    .map((section) => ({ section, names: namesIn(file, section, joined) }))
    .filter(({ names }) => names.length > 0);
  if (sections.length === 0)
    return <p className="side-hint">Right-click a tree or a decision to move it here.</p>;
  return sections.map(({ section, names }) => (
    <Fragment key={section}>
      <h4 className="caption">{SECTIONS[section].title}</h4>
      <Entries section={section} names={names} />
    </Fragment>
  ));
}

export function ProjectPanel(): ReactElement {
  const editor = useEditor();
  const { joined } = useDerived();
  return (
    <div className="side-list">
      {SECTION_NAMES.map((section) => {
        const { title, noun, help } = SECTIONS[section];
        const names = Object.keys(joined.own.project[section] ?? {});
        const hasHint = names.length === 0 && joined.libraries.length === 0;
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
            {hasHint && !['conditions', 'variants'].includes(section) && (
              <p className="side-hint">{help}</p>
            )}
          </section>
        );
      })}
      <LibraryList contentsOf={(file) => <LibraryContents file={file} />} />
    </div>
  );
}
