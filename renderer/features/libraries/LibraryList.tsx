import { ChevronRight, CircleAlert, Ellipsis, FileText, Plus } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { entriesLeadingTo, fileOf, PROJECT_SUFFIX } from '../../../schemas/libraries/entries.js';
import { OWN, type SourceFile } from '../../../schemas/libraries/source-files.js';
import { changedBetween } from '../../../schemas/libraries/users.js';
import { CommandButton, CommandItems } from '../../core/commands/CommandControls.js';
import { FixButtons } from '../../core/declarations/FixButtons.js';
import { always, type Command } from '../../core/editor/command.js';
import { useDerived, useDocument, useEditor, useEditorStore } from '../../core/editor/hooks.js';
import { repositoryStore, usersOf } from '../../core/losses/users.js';
import { IconMenu } from '../../ui/Menus.js';
import { openFile } from '../files/index.js';
import { ADD_COMMAND } from './commands.js';
import { removeEntries } from './include.js';
import './libraries.css';

/** The panel is narrow, and every file ends alike. */
const short = (name: string): string => name.replace(PROJECT_SUFFIX, '');

function UnsavedMark({ name }: { name: string }): ReactElement {
  const label = `${name} is not saved`;
  return <span className="unsaved" role="img" aria-label={label} title={label} />;
}

function LibraryGroup({
  file,
  isUnsaved,
  children,
}: {
  file: SourceFile;
  isUnsaved: boolean;
  children: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const { joined } = useDerived();
  useEditorStore(repositoryStore);
  const [isOpen, setOpen] = useState(true);
  const { path, name } = file;
  const entries = entriesLeadingTo(joined.own, path);
  const includer = joined.libraries.find((each) => entriesLeadingTo(each, path).length > 0);
  const hasTwin = joined.libraries.some(
    (each) => each !== file && fileOf(each.name) === fileOf(name),
  );
  const users = usersOf(editor, joined, [path]).map((each) => each.name);
  const commands: Command[] = [
    {
      id: 'library.open',
      title: 'Open the library',
      isAvailable: always,
      run: ({ workbench }) => openFile(workbench, path),
    },
    {
      id: 'library.remove',
      title: entries.length > 0 ? 'Remove from this project' : `Comes with ${includer?.name}`,
      isAvailable: () => entries.length > 0,
      run: () => removeEntries(editor, OWN, entries),
    },
  ];
  return (
    <div className="library" role="group" aria-label={name}>
      <div className="library-head">
        <button
          className="entry"
          aria-label={`Library ${name}`}
          aria-expanded={isOpen}
          title={users.length > 0 ? `${name}\nAlso used by ${users.join(', ')}` : name}
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronRight size={13} />
          <span className="entry-name">{short(hasTwin ? name : fileOf(name))}</span>
        </button>
        {isUnsaved && <UnsavedMark name={name} />}
        <IconMenu icon={Ellipsis} label={`More about ${name}`}>
          <CommandItems groups={[commands]} menu={DropdownMenu} />
        </IconMenu>
      </div>
      {isOpen && children}
    </div>
  );
}

/** The end of the Project panel. It is empty until the project has to do with another file. */
export function LibraryList({
  contentsOf,
}: {
  contentsOf: (file: SourceFile) => ReactNode;
}): ReactElement {
  const editor = useEditor();
  const { joined, problems } = useDerived();
  const unsaved = useDocument(
    useShallow(({ saved, history }) => changedBetween(saved, history.joined)),
  );
  const missing = problems.filter(({ unread }) => unread !== undefined);
  const others = unsaved.flatMap((path) =>
    joined.reaches(OWN, path) ? [] : editor.document.joined.files.get(path)!,
  );
  return (
    <>
      {joined.libraries.length + missing.length > 0 && (
        <section className="libraries">
          <header>
            <h3 className="caption" title="Other projects, whose things this one has too.">
              Libraries
            </h3>
            <CommandButton id={ADD_COMMAND.id} icon={Plus} />
          </header>
          {missing.map((problem, index) => (
            <div key={index} className="library missing" role="group" aria-label={problem.unread}>
              <p className="entry" title={problem.message}>
                <CircleAlert size={13} role="img" aria-label="Cannot be used" />
                <span className="entry-name">{short(fileOf(problem.unread!))}</span>
              </p>
              <FixButtons problem={problem} />
            </div>
          ))}
          {joined.libraries.map((file) => (
            <LibraryGroup key={file.path} file={file} isUnsaved={unsaved.includes(file.path)}>
              {contentsOf(file)}
            </LibraryGroup>
          ))}
        </section>
      )}
      {others.length > 0 && (
        <section className="libraries">
          <header>
            <h3 className="caption" title="These files have changed too, and Save writes them.">
              Saved with it
            </h3>
          </header>
          <ul aria-label="Saved with it">
            {others.map(({ path, name }) => (
              <li key={path} className="entry" title={name}>
                <FileText size={13} />
                <span className="entry-name">{short(fileOf(name))}</span>
                <UnsavedMark name={name} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
