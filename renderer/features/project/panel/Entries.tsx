import { Ellipsis, Folder, FolderOpen } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { CommandItems } from '../../../core/commands/CommandControls.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import { useEditor, useEditorStore, useProject, useView } from '../../../core/editor/hooks.js';
import { folderOf, foldersAmong } from '../../../core/edits/folders.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { WithContextMenu } from '../../../ui/Menus.js';
import { Entry } from './Entry.js';
import { commandFor } from './EntryMenu.js';
import { folderTarget } from './folder-drag.js';
import { moveToFolder, renameFolder } from './folders.js';
import { foldKey, listViewStore, setFolded } from './list-view.js';
import type { Narrowing } from './narrowing.js';

const LISTED_AT_ONCE = 200;

interface FolderProps {
  folder: string;
  /** All that it holds, and how many of them the filter leaves. */
  names: string[];
  count: number;
  isOpen: boolean;
}

function FolderRow(props: FolderProps & { section: NamedSection }): ReactElement {
  const { section, folder, names, count, isOpen } = props;
  const editor = useEditor();
  const commands: Command[] = [
    {
      id: 'folder.rename',
      title: 'Rename folder…',
      shortcuts: ['F2'],
      isAvailable: hasProject,
      run: () => renameFolder(editor, section, folder, names),
    },
    {
      id: 'folder.remove',
      title: 'Remove folder, keep its things',
      shortcuts: ['Delete'],
      isAvailable: hasProject,
      run: () => moveToFolder(editor, section, names, undefined),
    },
  ];
  function onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(event, commands);
    if (!command) return;
    event.preventDefault();
    void command.run(editor);
  }
  const Icon = isOpen ? FolderOpen : Folder;
  return (
    <li {...folderTarget(editor, section, folder)}>
      <WithContextMenu
        items={<CommandItems groups={[commands]} menu={ContextMenu} />}
        onKeyDown={onKeyDown}
      >
        <button
          className="entry folder"
          aria-label={`Folder ${folder}`}
          aria-expanded={isOpen}
          title={folder}
          onClick={() => setFolded(editor, foldKey(section, folder), isOpen)}
        >
          <Icon size={13} />
          <span className="entry-name">{folder}</span>
          {!isOpen && <span className="entry-value">{count}</span>}
        </button>
      </WithContextMenu>
    </li>
  );
}

type Row = FolderProps | { name: string; folder: string | undefined };

interface EntriesProps {
  section: NamedSection;
  names: string[];
  narrowing: Narrowing;
}

/**
 * Folders first, and then what is in none. A long section lists its first rows and the selected
 * one. It is one flat list, so that a row keeps the focus when it moves to a folder.
 */
export function Entries({ section, names, narrowing }: EntriesProps): ReactElement {
  const project = useProject();
  const folded = useEditorStore(listViewStore, (state) => state.folded);
  const [count, setCount] = useState(LISTED_AT_ONCE);
  const selected = useView(({ selection }) =>
    selection.kind === 'named' && selection.section === section ? selection.name : undefined,
  );
  const loose = names.filter((name) => folderOf(project, section, name) === undefined);
  const rows = [
    ...foldersAmong(project, section, names).flatMap(([folder, all]): Row[] => {
      const kept = narrowing.kept(section, all);
      const isOpen = narrowing.isSearching || !folded.has(foldKey(section, folder));
      const inside = isOpen ? kept.map((name) => ({ name, folder })) : [];
      return kept.length > 0 ? [{ folder, names: all, count: kept.length, isOpen }, ...inside] : [];
    }),
    ...narrowing.kept(section, loose).map((name): Row => ({ name, folder: undefined })),
  ];
  const listed = rows.filter(
    (row, index) => index < count || ('name' in row && row.name === selected),
  );
  const unlisted = rows.length - listed.length;
  return (
    <ul aria-label={SECTIONS[section].title} className="entries">
      {listed.map((row) =>
        'name' in row ? (
          <Entry key={`thing ${row.name}`} section={section} {...row} />
        ) : (
          // By its first thing, so that it keeps the focus through a rename.
          <FolderRow key={`folder ${row.names[0]}`} section={section} {...row} />
        ),
      )}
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
