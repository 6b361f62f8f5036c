import clsx from 'clsx';
import { ChevronRight, Plus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { useEditor, useEditorStore } from '../../../core/editor/hooks.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { IconButton } from '../../../ui/Buttons.js';
import { declareIn } from './declare-in.js';
import { Entries } from './Entries.js';
import { folderTarget } from './folder-drag.js';
import { foldKey, listViewStore, setFolded } from './list-view.js';
import type { Narrowing } from './narrowing.js';

export const HEADING_HEIGHT = 26;

interface SectionListProps {
  section: NamedSection;
  names: string[];
  narrowing: Narrowing;
  hasHint: boolean;
  /** Its heading waits at the foot of the panel while its list is beyond, above this many others. */
  waitsAbove: number | undefined;
}

export function SectionList(props: SectionListProps): ReactElement {
  const { section, names, narrowing, hasHint, waitsAbove } = props;
  const editor = useEditor();
  const { title, noun, help } = SECTIONS[section];
  const isFolded = useEditorStore(listViewStore, ({ folded }) => folded.has(foldKey(section)));
  const isOpen = !isFolded || narrowing.isSearching;
  const [heading, body] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];

  /** A heading that waits at the foot leads to its list. Any other folds it. */
  function choose(): void {
    const gap =
      body.current!.getBoundingClientRect().top - heading.current!.getBoundingClientRect().bottom;
    const isWaiting = gap > 1;
    flushSync(() => setFolded(editor, foldKey(section), isOpen && !isWaiting));
    if (isWaiting) body.current!.scrollIntoView({ block: 'start' });
  }
  function add(): void {
    listViewStore(editor).setState({ query: '' });
    setFolded(editor, foldKey(section), false);
    void declareIn(editor, section);
  }
  return (
    <>
      <header
        ref={heading}
        className={clsx('section-head', { waits: waitsAbove !== undefined })}
        style={{ height: HEADING_HEIGHT, bottom: (waitsAbove ?? 0) * HEADING_HEIGHT }}
        {...folderTarget(editor, section, undefined)}
      >
        <h3>
          <button
            className="caption"
            aria-label={`Section ${title}`}
            aria-expanded={isOpen}
            title={help}
            onClick={choose}
          >
            <ChevronRight size={12} />
            {title}
            <span className="entry-value">{narrowing.kept(section, names).length}</span>
          </button>
        </h3>
        {/* A situation is saved from the chart. */}
        {section !== 'situations' && <IconButton icon={Plus} label={`Add ${noun}`} onClick={add} />}
      </header>
      <div ref={body} className="section-body" style={{ scrollMarginTop: HEADING_HEIGHT }}>
        {isOpen && <Entries {...{ section, names, narrowing }} />}
        {isOpen && hasHint && <p className="side-hint">{help}</p>}
      </div>
    </>
  );
}
