import { expect, test } from 'vitest';
import {
  clearRange,
  pasteRange,
  rangeText,
} from '../../renderer/features/tuning/variants/clipboard.js';
import { afterKey } from '../../renderer/features/tuning/variants/range.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { findNumber } from '../../schemas/numbers/rows.js';
import { answer, editorWith } from '../support/editor.js';
import { COMBAT } from '../support/libraries.js';
import { finish, openedStudio } from '../support/studio-editor.js';
import { tunedProject } from '../support/tuned.js';

const NAMES = ['decision.fight.attack.weight', 'curve.hurt.midpoint', 'key.health.default'];
const ALL = { anchor: [2, 2], active: [0, 0] };
const at = (...spot) => ({ anchor: spot, active: spot });

function setUp() {
  const editor = editorWith(tunedProject());
  const table = {
    rows: NAMES.map((name) => findNumber(editor.project, name)),
    columns: [undefined, 'brute', 'elite'],
  };
  return {
    editor,
    table,
    start: editor.project,
    text: (mark?) => rangeText(editor.project, table, ALL, mark),
  };
}

test("a range is copied as a sheet has it, in the system's notation, and pastes back unchanged", () => {
  const { editor, table, start, text } = setUp();
  expect(text('.')).toBe('1.125\t2\t\n0.375\t\t\n1\t\t1\n');
  expect(text(',')).toBe('1,125\t2\t\n0,375\t\t\n1\t\t1\n');
  for (const mark of ['.', ',']) pasteRange(editor, table, at(0, 0), text(mark));
  expect(editor.project).toBe(start);
});

test('a block goes from the first cell, one value fills the range, and each is one undo step', () => {
  const { editor, table, start, text } = setUp();
  pasteRange(editor, table, at(0, 1), '\t0,5\r\n40%\t\r\n');
  expect(text('.')).toBe('1.125\t\t0.5\n0.375\t0.4\t\n1\t\t1\n');
  pasteRange(editor, table, { anchor: [1, 2], active: [2, 1] }, '0.25');
  expect(text('.')).toBe('1.125\t\t0.5\n0.375\t0.25\t0.25\n1\t0.25\t0.25\n');
  clearRange(editor, table, ALL);
  expect(text('.')).toBe('1.125\t\t\n0.375\t\t\n1\t\t\n');
  for (let step = 0; step < 3; step++) editor.document.undo();
  expect(editor.project).toBe(start);
});

test('a wrong cell, or a block that does not fit, changes nothing', () => {
  const { editor, table, start } = setUp();
  pasteRange(editor, table, at(0, 1), '3\n40');
  expect(useDialog.getState().open.request.details).toEqual([
    expect.stringMatching(/^Curve Hurt: Midpoint in Brute: .*write 40%/),
  ]);
  pasteRange(editor, table, at(2, 2), '1\t1');
  expect(useDialog.getState().open.request.message).toContain('1 row and 2 columns');
  expect(editor.project).toBe(start);
});

test('keys move and extend the range within the table', () => {
  const { table } = setUp();
  expect(afterKey(table, at(0, 0), 'ArrowUp')).toEqual(at(0, 0));
  expect(afterKey(table, at(0, 1), 'ArrowDown', { isFar: true, extend: true })).toEqual({
    anchor: [0, 1],
    active: [2, 1],
  });
  expect(afterKey(table, at(1, 1), 'a', { isFar: true })).toEqual(ALL);
  expect(afterKey(table, at(1, 1), 'z', { isFar: true })).toBeUndefined();
});

test('while a library is missing, no sheet goes out or in', async () => {
  const { editor } = await openedStudio({ [COMBAT]: undefined });
  const text = 'number,base\ncurve.hurt.to,0.2';
  editor.host.pickSheet = async () => ({ name: 'a.csv', path: 'a.csv', text });
  for (const id of ['sheet.export', 'sheet.apply']) {
    const [{ message }] = await Promise.all([answer(undefined), finish(editor, id)]);
    expect(message).toContain(`The library ${COMBAT} cannot be used`);
  }
});
