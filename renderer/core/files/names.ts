import type { LocatedProblem } from '../../../schemas/files/locate.js';
import { OWN, type SourceFile } from '../../../schemas/libraries/source-files.js';
import type { DocumentState } from '../document/document.js';
import type { Editor } from '../editor/editor.js';

export function documentName({ file, history }: DocumentState): string {
  return file?.name ?? history.present.name ?? 'Untitled';
}

export function nameOfFile({ document }: Editor, { path, name }: SourceFile): string {
  return path === OWN ? documentName(document.state) : name;
}

const MOST_NAMED = 4;

/** Such as "a.json, b.json and c.json". */
export function listFiles(editor: Editor, files: SourceFile[]): string {
  const names = files.map((file) => nameOfFile(editor, file));
  if (names.length > MOST_NAMED) names.push(`${names.splice(MOST_NAMED - 1).length} other files`);
  return new Intl.ListFormat('en-GB').format(names);
}

export function baseName(editor: Editor): string {
  const { file, history } = editor.document.state;
  const fromName = history.present.name?.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  return file?.name.replace(/(\.switchpoint)?\.json$/i, '') || fromName || 'untitled';
}

export function describeInText({ line, column, message }: LocatedProblem): string {
  return `Line ${line}, column ${column}: ${message}`;
}

export function describeTime(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
