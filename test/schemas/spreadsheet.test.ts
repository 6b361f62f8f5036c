import { expect, test } from 'vitest';
import { toCsv, toTabbedText } from '../../schemas/files/spreadsheet.js';

const ROW = ['=1+1', ' @cmd', '-2', 'a;=b', 'say "hi",\nnow', -2];

test('in a CSV no name can become a formula, and numbers stay numbers', () => {
  expect(toCsv([ROW])).toBe(`\ufeff"'=1+1","' @cmd","'-2","a;=b","say ""hi"",\nnow",-2\r\n`);
});

test('copied text keeps one cell for each name', () => {
  expect(toTabbedText([ROW, ['a\t=b']])).toBe("'=1+1\t' @cmd\t'-2\ta;=b\tsay ”hi”, now\t-2\na =b");
});

test('a control character neither cuts a sheet short nor hides a formula', () => {
  const row = ['a\0b\uFFFFc\ud800', '\0=1+1'];
  expect(toCsv([row])).toBe(`\ufeff"a b c ","' =1+1"\r\n`);
  expect(toTabbedText([row])).toBe("a b c \t' =1+1");
});
