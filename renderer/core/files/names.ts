import type { LocatedProblem } from '../../../schemas/files/locate.js';
import type { DocumentState } from '../document/document.js';
import type { Editor } from '../editor/editor.js';

export function documentName({ file, history }: DocumentState): string {
  return file?.name ?? history.present.name ?? 'Untitled';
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
