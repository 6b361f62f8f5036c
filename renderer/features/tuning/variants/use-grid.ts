/** The table's selection, and what the mouse, the keys and the clipboard do with it. */
import {
  useEffect,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import { cellRefusal } from '../../../../schemas/numbers/cells.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { warn } from '../../../ui/notices.js';
import { clearRange, pasteRange, rangeText } from './clipboard.js';
import { afterKey, cornersOf, within, type CellRange, type Spot, type Table } from './range.js';

export interface Grid {
  selected: CellRange | undefined;
  tableProps: ComponentProps<'table'>;
  cellProps: (spot: Spot) => ComponentProps<'td'> & { onTyped?: (byKey: boolean) => void };
}

export const ACTIVE_CELL = 'active-number';

const FIRST: CellRange = { anchor: [0, 0], active: [0, 0] };

/** The shortcuts come as the system's own events, which go to the page and not to what has the focus. */
function useClipboard(
  element: RefObject<HTMLElement | null>,
  table: Table,
  selected?: CellRange,
): void {
  const editor = useEditor();
  useEffect(() => {
    const ended = new AbortController();
    function handle(event: ClipboardEvent): void {
      const { clipboardData, type } = event;
      if (!clipboardData || !selected || document.activeElement !== element.current) return;
      event.preventDefault();
      if (type === 'paste')
        return pasteRange(editor, table, selected, clipboardData.getData('text/plain'));
      clipboardData.setData('text/plain', rangeText(editor.project, table, selected));
      if (type === 'cut') clearRange(editor, table, selected);
    }
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, handle, { signal: ended.signal });
    return () => ended.abort();
  });
}

/** `chosen` may lie outside a table that has shrunk since. */
export function useGrid(
  table: Table,
  chosen: CellRange | undefined,
  select: (range: CellRange) => void,
): Grid {
  const editor = useEditor();
  const element = useRef<HTMLTableElement>(null);
  const [isTyping, setIsTyping] = useState(false);
  const [isDragging, lastKey] = [useRef(false), useRef('')];
  const selected =
    chosen && table.rows.length > 0
      ? { anchor: within(table, chosen.anchor), active: within(table, chosen.active) }
      : undefined;
  useClipboard(element, table, selected);

  function startTyping([row, column]: Spot): void {
    const cell = { row: table.rows[row]!, variant: table.columns[column] };
    const refusal = cellRefusal({ ...cell, row: { ...cell.row, rule: undefined }, value: 0 });
    if (refusal) return warn(refusal);
    // At once, so that the key which was pressed goes into the field.
    flushSync(() => setIsTyping(true));
  }

  function onTyped(byKey: boolean): void {
    setIsTyping(false);
    if (!byKey) return;
    element.current?.focus({ preventScroll: true });
    if (lastKey.current === 'Enter') select(afterKey(table, selected!, 'ArrowDown')!);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey: extend, altKey } = event;
    const isFar = event.ctrlKey || event.metaKey;
    if (event.target !== element.current || !selected || altKey) return;
    if (!isFar && /^[\d.,+-]$/.test(key)) return startTyping(selected.active);
    const next = afterKey(table, selected, key, { isFar, extend });
    if (next) select(next);
    else if (isFar) return;
    else if (key === 'Enter' || key === 'F2') startTyping(selected.active);
    else if (key === 'Delete' || key === 'Backspace') clearRange(editor, table, selected);
    else return;
    event.preventDefault();
  }

  function cellProps(spot: Spot): ReturnType<Grid['cellProps']> {
    const [first, last] = selected ? cornersOf(selected) : [];
    const isActive = spot.every((at, axis) => at === selected?.active[axis]);
    if (isActive && isTyping) return { id: ACTIVE_CELL, onTyped };
    const reach = (extend: boolean): void =>
      select({ anchor: (extend && selected?.anchor) || spot, active: spot });
    return {
      id: isActive ? ACTIVE_CELL : undefined,
      'aria-selected': spot.every(
        (at, axis) => first && last && at >= first[axis]! && at <= last[axis]!,
      ),
      onMouseDown(event) {
        if (event.button !== 0) return;
        event.preventDefault();
        element.current?.focus({ preventScroll: true });
        // A field that has scrolled out of the table is gone without a word.
        setIsTyping(false);
        isDragging.current = true;
        addEventListener('mouseup', () => (isDragging.current = false), { once: true });
        reach(event.shiftKey);
      },
      onMouseEnter: () => isDragging.current && reach(true),
      onDoubleClick: () => startTyping(spot),
    };
  }

  const tableProps: Grid['tableProps'] = {
    ref: element,
    role: 'grid',
    tabIndex: 0,
    'aria-multiselectable': true,
    onKeyDown,
    onKeyDownCapture: ({ key }) => (lastKey.current = key),
    onFocus: ({ target }) =>
      !selected && target === element.current && target.matches(':focus-visible') && select(FIRST),
  };
  return { selected, tableProps, cellProps };
}
