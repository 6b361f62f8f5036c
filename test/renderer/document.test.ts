import { beforeEach, expect, test } from 'vitest';
import { ProjectDocument } from '../../renderer/core/document/document.js';
import { HEADER } from '../support/brains.js';

let document;
const undo = () => document.undo();
const redo = () => document.redo();
const rename = (name) => document.edit((draft) => (draft.name = name));
const nameAfter = (step) => (step(), document.project.name);

beforeEach(() => {
  document = new ProjectDocument({ project: { ...HEADER, name: 'start' } });
});

test('undo and redo walk the edits, and undoing to the saved project leaves nothing unsaved', () => {
  ['one', 'one', 'two'].forEach(rename);
  expect(document.isUnsaved).toBe(true);
  expect([undo, undo, undo].map(nameAfter)).toEqual(['one', 'start', 'start']);
  expect(document.isUnsaved).toBe(false);
  expect([redo, () => rename('other'), redo].map(nameAfter)).toEqual(['one', 'other', 'other']);
});

test('a gesture is one undo step', () => {
  const gesture = document.beginGesture();
  ['a', 'b', 'c'].forEach(rename);
  gesture.end();
  rename('later');
  expect([undo, undo].map(nameAfter)).toEqual(['c', 'start']);
});

test('a cancelled gesture leaves no trace, not even on redo', () => {
  rename('undone');
  undo();
  const gesture = document.beginGesture();
  rename('dragged');
  expect([() => gesture.cancel(), redo].map(nameAfter)).toEqual(['start', 'undone']);
});

test('a gesture that was overtaken cannot cancel the later one', () => {
  const first = document.beginGesture();
  rename('typed');
  document.beginGesture();
  rename('dragged');
  expect([() => first.cancel(), undo].map(nameAfter)).toEqual(['dragged', 'typed']);
});
