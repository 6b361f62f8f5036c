import { Download, Upload } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { cellValue } from '../../../../schemas/numbers/cells.js';
import type { NumberRow } from '../../../../schemas/numbers/row.js';
import { allNumbers } from '../../../../schemas/numbers/rows.js';
import { librariesOf } from '../../../../schemas/numbers/sheet.js';
import { CommandButton } from '../../../core/commands/CommandControls.js';
import { useEditor, useEditorStore, useProject } from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import { TickBox } from '../../../ui/TickBox.js';
import { rowTitle, useColumns } from './columns.js';
import { NumberTable } from './NumberTable.js';
import type { CellRange } from './range.js';
import './variants.css';

const filterStore = editorStore(() => ({ query: '', onlyChanged: false }));

export function VariantsPanel(): ReactElement {
  const editor = useEditor();
  const [project, columns] = [useProject(), useColumns()];
  const { query, onlyChanged } = useEditorStore(filterStore);
  /** The `kept` rows stay until the filter changes, so that none slips away under an edit. */
  const [chosen, setChosen] = useState<{ range: CellRange; kept: Set<string> }>();
  const all = useMemo(() => allNumbers(project), [project]);
  const matching = useMemo(() => {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    const textOf = (row: NumberRow): string =>
      [rowTitle(row), row.name, ...librariesOf(editor.document.joined, row)]
        .join(' ')
        .toLowerCase();
    return words.length === 0
      ? all
      : all.filter((row) => words.every((word) => textOf(row).includes(word)));
  }, [editor, all, query]);
  const shown = useMemo(() => {
    const isChanged = (row: NumberRow): boolean =>
      columns.slice(1).some((variant) => cellValue(project, { row, variant }) !== undefined);
    return new Set(matching.filter((row) => !row.isIdle && (!onlyChanged || isChanged(row))));
  }, [matching, onlyChanged, project, columns]);
  const rows = matching.filter((row) => shown.has(row) || chosen?.kept.has(row.name));

  const onSelect = (range: CellRange): void =>
    setChosen({ range, kept: new Set(rows.map(({ name }) => name)) });
  function filter(change: Partial<{ query: string; onlyChanged: boolean }>): void {
    setChosen(undefined);
    filterStore(editor).setState(change);
  }
  const whenEmpty = all.every(({ isIdle }) => isIdle)
    ? 'Every number that can be tuned is listed here, with a column for each variant, such as a brute or a coward.'
    : query === ''
      ? 'No variant changes a number yet.'
      : 'No number matches.';
  return (
    <>
      <div className="numbers-bar">
        <input
          className="input"
          type="search"
          aria-label="Filter numbers"
          placeholder="Filter numbers"
          spellCheck={false}
          value={query}
          onChange={({ target }) => filter({ query: target.value })}
        />
        <TickBox
          label="Only changed"
          help="Only the numbers that some variant changes"
          isOn={onlyChanged}
          onChange={(isOn) => filter({ onlyChanged: isOn })}
        />
        <CommandButton id="sheet.export" icon={Download} />
        <CommandButton id="sheet.apply" icon={Upload} />
      </div>
      <NumberTable {...{ rows, columns, onSelect, whenEmpty }} chosen={chosen?.range} />
    </>
  );
}
