import { beforeEach, expect, test } from 'vitest';
import {
  currentProject,
  edit,
  Gesture,
  isUnsaved,
  openDocument,
  redo,
  undo,
  useDocument,
} from '../../renderer/core/document/document.js';
import { HEADER } from '../support/brains.js';

const rename = (name) => edit((draft) => (draft.name = name));
const nameAfter = (step) => (step(), currentProject().name);

beforeEach(() => openDocument({ ...HEADER, name: 'start' }, undefined));

test('undo and redo walk the edits, and undoing to the saved project leaves nothing unsaved', () => {
  ['one', 'one', 'two'].forEach(rename);
  expect(isUnsaved(useDocument.getState())).toBe(true);
  expect([undo, undo, undo].map(nameAfter)).toEqual(['one', 'start', 'start']);
  expect(isUnsaved(useDocument.getState())).toBe(false);
  expect([redo, () => rename('other'), redo].map(nameAfter)).toEqual(['one', 'other', 'other']);
});

test('a gesture is one undo step', () => {
  const gesture = Gesture.begin();
  ['a', 'b', 'c'].forEach(rename);
  gesture.end();
  rename('later');
  expect([undo, undo].map(nameAfter)).toEqual(['c', 'start']);
});

test('a cancelled gesture leaves no trace, not even on redo', () => {
  rename('undone');
  undo();
  const gesture = Gesture.begin();
  rename('dragged');
  expect([() => gesture.cancel(), redo].map(nameAfter)).toEqual(['start', 'undone']);
});

test('a gesture that was overtaken cannot cancel the later one', () => {
  const first = Gesture.begin();
  rename('typed');
  Gesture.begin();
  rename('dragged');
  expect([() => first.cancel(), undo].map(nameAfter)).toEqual(['dragged', 'typed']);
});
