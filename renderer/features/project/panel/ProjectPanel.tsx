import { ListFilter } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { NamedSection } from '../../../../schemas/format/names.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { SHARED_NOUNS } from '../../../../schemas/libraries/parts.js';
import type { SourceFile } from '../../../../schemas/libraries/source-files.js';
import { useDerived, useEditor, useEditorStore, useShownName } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { IconButton } from '../../../ui/Buttons.js';
import { LibraryList } from '../../libraries/index.js';
import { Entries } from './Entries.js';
import { listViewStore } from './list-view.js';
import { useNarrowing, type Narrowing } from './narrowing.js';
import { HEADING_HEIGHT, SectionList } from './SectionList.js';
import './project.css';

const SECTION_NAMES = Object.keys(SECTIONS) as NamedSection[];

/** Their headings stay in sight however long the lists above them are. */
const IN_SIGHT: NamedSection[] = ['decisions', 'scenes', 'blackboard', 'actions'];

/** What gives way to another file's thing of that name is not listed, but is among the problems. */
function namesIn(file: SourceFile, section: NamedSection, joined: Joined): string[] {
  return Object.keys(file.project[section] ?? {}).filter((name) =>
    joined.homesOf([section, name]).includes(file),
  );
}

function LibraryContents({
  file,
  narrowing,
}: {
  file: SourceFile;
  narrowing: Narrowing;
}): ReactNode {
  const { joined } = useDerived();
  const sections = SECTION_NAMES.filter((section) => section in SHARED_NOUNS)
    .map((section) => ({ section, names: namesIn(file, section, joined) }))
    .filter(({ section, names }) => narrowing.kept(section, names).length > 0);
  if (sections.length === 0 && !narrowing.isNarrowed)
    return <p className="side-hint">Right-click a tree or a decision to move it here.</p>;
  return sections.map(({ section, names }) => (
    <Fragment key={section}>
      <h4 className="caption">{SECTIONS[section].title}</h4>
      <Entries {...{ section, names, narrowing }} />
    </Fragment>
  ));
}

function FilterBar(): ReactElement {
  const store = listViewStore(useEditor());
  const { query, isOnlyUsed } = useEditorStore(listViewStore);
  const tree = useShownName('trees');
  return (
    <>
      <div className="side-search project-filter">
        <input
          className="input"
          type="search"
          aria-label="Filter the list"
          placeholder="Filter"
          value={query}
          onChange={({ target }) => store.setState({ query: target.value })}
        />
        <IconButton
          icon={ListFilter}
          label="Only what the open tree uses"
          aria-pressed={isOnlyUsed}
          disabled={tree === undefined}
          onClick={() => store.setState({ isOnlyUsed: !isOnlyUsed })}
        />
      </div>
      {isOnlyUsed && tree !== undefined && (
        <p className="side-hint">Only what {humanize(tree)} uses.</p>
      )}
    </>
  );
}

export function ProjectPanel(): ReactElement {
  const { joined, project } = useDerived();
  const narrowing = useNarrowing();
  const { isNarrowed, isSearching, kept } = narrowing;
  const sections = SECTION_NAMES.map((section) => ({
    section,
    names: Object.keys(joined.own.project[section] ?? {}),
  })).filter(({ section, names }) => {
    if (kept(section, names).length > 0) return true;
    // The first situation is saved from the chart, and the first curve is named in its form.
    const startsElsewhere = section === 'situations' || section === 'curves';
    return !isSearching && !startsElsewhere;
  });
  const waiting = IN_SIGHT.filter((each) =>
    sections.some(({ section, names }) => section === each && names.length > 0),
  ).reverse();
  const isNothingFound =
    isSearching &&
    SECTION_NAMES.every(
      (section) => kept(section, Object.keys(project[section] ?? {})).length === 0,
    );
  return (
    <div className="project-panel">
      <FilterBar />
      <div className="side-list" style={{ scrollPaddingBottom: waiting.length * HEADING_HEIGHT }}>
        {sections.map(({ section, names }) => (
          <SectionList
            key={section}
            {...{ section, names, narrowing }}
            waitsAbove={waiting.includes(section) ? waiting.indexOf(section) : undefined}
            hasHint={
              names.length + joined.libraries.length === 0 &&
              !isNarrowed &&
              !['conditions', 'variants'].includes(section)
            }
          />
        ))}
        {isNothingFound && <p className="side-hint">Nothing found.</p>}
        <LibraryList contentsOf={(file) => <LibraryContents {...{ file, narrowing }} />} />
      </div>
    </div>
  );
}
